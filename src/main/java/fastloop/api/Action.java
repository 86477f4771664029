package fastloop.api;

import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Makes a {@code void} method an action. A first {@link Instance} that the wording does not name is
 * its subject, as in {@code (Hero) Say "hi"}. See {@link Game#load} for the parameters.
 */
@Retention(RetentionPolicy.RUNTIME)
@Target(ElementType.METHOD)
public @interface Action {
  /** How sheets write it, with a name in braces for each parameter: {@code "Say {text}"}. */
  String value();
}
