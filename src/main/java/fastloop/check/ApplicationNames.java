package fastloop.check;

import fastloop.source.Diagnostics;
import fastloop.syntax.Speller;
import java.util.Map;

/** The names of keys and frames. */
final class ApplicationNames {
  private ApplicationNames() {}

  static Map<Class<?>, NameResolver> resolvers(Speller speller, Diagnostics diagnostics) {
    return Map.of();
  }
}
