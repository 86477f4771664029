package fastloop.lang.tiled;

import static fastloop.lang.source.Printable.quote;

import fastloop.lang.source.Diagnostics;
import fastloop.lang.source.Names;
import fastloop.lang.source.SourceText;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/**
 * Tells which Tiled classes are declared objects, and warns once of each class that is spelt nearly
 * like an object.
 */
final class Classes {
  private final Set<String> names;
  private final Map<String, Integer> byKey = new HashMap<>();
  private final SuspectedTypos suspectedTypos = new SuspectedTypos();
  private final Diagnostics diagnostics;

  Classes(Map<String, Integer> objects, Diagnostics diagnostics) {
    this.diagnostics = diagnostics;
    names = objects.keySet();
    objects.forEach((name, instances) -> byKey.put(Names.key(name), instances));
  }

  /**
   * How many instances a map's object of that class makes, parts included; 0 for an undeclared
   * class.
   */
  int instancesOf(SourceText className) {
    String key = Names.key(className.text());
    int instances = byKey.getOrDefault(key, 0);
    if (instances == 0 && !Surfaces.isKey(key) && suspectedTypos.isNew(key)) {
      Names.nearest(key, names)
          .ifPresent(
              meant ->
                  diagnostics.warning(
                      className.place(),
                      "no object is called "
                          + quote(className.text())
                          + ", so this class makes no instance",
                      "did you mean " + quote(meant) + "?"));
    }
    return instances;
  }

  /**
   * A painted tile's class, if the class makes the tile an instance; "platform" only names a
   * surface.
   */
  Optional<SourceText> paintedAs(TileRef tile) {
    return tile.described()
        .flatMap(Element::className)
        .filter(name -> !Surfaces.isKey(Names.key(name.text())) && instancesOf(name) > 0);
  }

  /** Warns if a map's object with no class has a declared object's name. */
  void warnIfObject(SourceText name) {
    String key = Names.key(name.text());
    if (byKey.containsKey(key) && suspectedTypos.isNew(key)) {
      diagnostics.warning(
          name.place(),
          quote(name.text()) + " is only this object's name, so it makes no instance",
          "write it in the object's Class, which older versions of Tiled call Type");
    }
  }
}
