package fastloop.api;

import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Makes a {@code boolean} method a condition. It picks the instances for which it is true. See
 * {@link Game#load} for the parameters.
 */
@Retention(RetentionPolicy.RUNTIME)
@Target(ElementType.METHOD)
public @interface Condition {
  /**
   * How sheets write it, with a name in braces for each parameter: {@code "{unit} is near {x}"}.
   */
  String value();
}
