package fastloop.check;

import fastloop.script.Expr;
import fastloop.sound.Library;
import fastloop.sound.Sound;
import fastloop.source.Diagnostics;
import fastloop.source.FileFinder;
import java.util.Map;

/** The paths of sounds. */
final class SoundNames {
  private SoundNames() {}

  static Map<Class<?>, NameResolver> resolvers(Diagnostics diagnostics) {
    FileFinder finder = new FileFinder(diagnostics);
    return Map.of(
        Sound.class,
        (name, unused) ->
            finder
                .find(name.text(), name.place())
                .flatMap(file -> Library.SHARED.read(file, name.text(), name.place(), diagnostics))
                .map(Expr.Constant::new));
  }
}
