package fastloop.check;

import fastloop.frame.Frame;
import fastloop.source.Diagnostics;
import fastloop.syntax.Speller;
import java.util.Map;

/** The names of animations and layers. */
final class DisplayNames {
  private DisplayNames() {}

  static Map<Class<?>, NameResolver> resolvers(
      Frame frame, Cast cast, Speller speller, Diagnostics diagnostics) {
    return Map.of();
  }
}
