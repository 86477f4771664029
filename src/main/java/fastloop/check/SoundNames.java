package fastloop.check;

import fastloop.source.Diagnostics;
import java.util.Map;

/** The paths of sounds. */
final class SoundNames {
  private SoundNames() {}

  static Map<Class<?>, NameResolver> resolvers(Diagnostics diagnostics) {
    return Map.of();
  }
}
