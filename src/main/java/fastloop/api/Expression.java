package fastloop.api;

import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Makes a method that gives a {@code double} or a {@code String} a function. See {@link Game#load}
 * for the parameters.
 */
@Retention(RetentionPolicy.RUNTIME)
@Target(ElementType.METHOD)
public @interface Expression {
  /** How sheets write it, with a name in braces for each parameter: {@code "Double({n})"}. */
  String value();
}
