package fastloop.lang.tiled;

import static fastloop.lang.source.Printable.quote;

import fastloop.lang.source.Diagnostics;
import fastloop.lang.source.Names;
import fastloop.lang.source.SourceText;
import fastloop.runtime.geometry.Surface;
import java.util.Comparator;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Reads whether a layer, tile or object is an obstacle, a platform, a ladder or none of them. */
final class Surfaces {
  private static final String CHOICES = "obstacle, platform, ladder or none";
  private static final Map<String, Surface> WORDS =
      new TreeMap<>(
          Map.of(
              "obstacle", Surface.OBSTACLE,
              "obstacles", Surface.OBSTACLE,
              "solid", Surface.OBSTACLE,
              "platform", Surface.PLATFORM,
              "platforms", Surface.PLATFORM,
              "ladder", Surface.LADDER,
              "ladders", Surface.LADDER,
              "none", Surface.NONE));

  /** The properties whose value may name a surface. */
  private static final List<String> KEYS =
      List.of("type", "backdrop", "collision", "collides", "collide", "collidable");

  private final PropertyReader properties;
  private final MapLimits limits;
  private final Diagnostics diagnostics;
  private final SuspectedTypos suspectedTypos = new SuspectedTypos();
  private final IdentityHashMap<Element, Optional<Surface>> known = new IdentityHashMap<>();

  Surfaces(PropertyReader properties, MapLimits limits, Diagnostics diagnostics) {
    this.properties = properties;
    this.limits = limits;
    this.diagnostics = diagnostics;
  }

  static boolean isKey(String key) {
    return KEYS.contains(key) || WORDS.containsKey(key);
  }

  /**
   * The surface from the element's properties, or else its class's name, or else the class's
   * defaults.
   */
  Optional<Surface> of(Element element) {
    return written(element).or(() -> byDefault(List.of(element)));
  }

  /**
   * The same for an object. Empty if only its tile names a surface, since the tile goes before the
   * defaults.
   */
  Optional<Surface> of(MapObject object, Optional<Element> tile) {
    return object
        .sources()
        .flatMap(source -> written(source).stream())
        .findFirst()
        .or(
            () ->
                tile.flatMap(this::written).isPresent()
                    ? Optional.empty()
                    : byDefault(Stream.concat(object.sources(), tile.stream()).toList()));
  }

  private Optional<Surface> written(Element element) {
    return known.computeIfAbsent(
        element,
        unused ->
            strongest(properties.own(element).stream())
                .or(() -> element.className().flatMap(this::ofClass)));
  }

  private Optional<Surface> byDefault(List<Element> sources) {
    if (!properties.hasDefaults()) {
      return Optional.empty();
    }
    List<Property> all = properties.of(sources);
    limits.takeProperties(all, sources.get(0).place);
    Set<String> keys = new HashSet<>();
    all.stream().filter(it -> !it.isDefault()).forEach(it -> keys.add(it.key()));
    return strongest(all.stream().filter(it -> keys.add(it.key()) && !it.isUnset()));
  }

  /** Platform and ladder come after obstacle, so "solid" with "platform" is a platform. */
  private Optional<Surface> strongest(Stream<Property> all) {
    return all.flatMap(property -> said(property).stream())
        .max(Comparator.comparing((Surface it) -> it != Surface.NONE).thenComparing(it -> it));
  }

  private Optional<Surface> said(Property property) {
    String key = property.key();
    SourceText text = property.text();
    String word = Names.key(text.text());
    if (!isKey(key)) {
      if (suspectedTypos.isNew("property " + key)) {
        warnIfNearKey(property);
      }
      return Optional.empty();
    }
    Boolean flag = flag(word);
    if (flag != null && !key.equals("type")) {
      Surface named = WORDS.getOrDefault(key, Surface.OBSTACLE);
      // "ladder: false" does not say which surface is meant.
      return flag
          ? Optional.of(named)
          : Optional.of(Surface.NONE).filter(unused -> named == Surface.OBSTACLE);
    } else if (WORDS.containsKey(word)) {
      return Optional.of(WORDS.get(word));
    } else if (word.isEmpty() && WORDS.containsKey(key)) {
      return Optional.of(WORDS.get(key));
    }
    Optional<String> meant =
        nearest(word)
            .or(
                () ->
                    Names.nearest(word, List.of("true", "false"))
                        .filter(it -> !key.equals("type")));
    if (meant.isPresent()) {
      diagnostics.error(
          text.place(),
          quote(text.text()) + " is not " + CHOICES,
          "did you mean " + quote(meant.get()) + "?");
    } else if (!word.isEmpty() && suspectedTypos.isNew("value " + word)) {
      diagnostics.warning(
          text.place(),
          quote(text.text()) + " is not " + CHOICES + ", so it changes no collision",
          "write one of those, or rename the property " + quote(property.name().text()));
    }
    return Optional.empty();
  }

  private static @Nullable Boolean flag(String word) {
    return switch (word) {
      case "true", "yes", "1" -> true;
      case "false", "no", "0" -> false;
      default -> null;
    };
  }

  private void warnIfNearKey(Property property) {
    // Many words are nearly "type", so a slip for "type" is suspected only if the value is a
    // surface.
    List<String> keys =
        WORDS.containsKey(Names.key(property.text().text()))
            ? KEYS
            : List.of("obstacle", "platform", "ladder", "collision", "collides");
    Names.nearest(property.key(), keys)
        .ifPresent(
            meant ->
                diagnostics.warning(
                    property.name().place(),
                    "the property " + quote(property.name().text()) + " changes no collision",
                    "did you mean " + quote(meant) + "?"));
  }

  private Optional<Surface> ofClass(SourceText name) {
    String word = Names.key(name.text());
    if (!WORDS.containsKey(word) && suspectedTypos.isNew("class " + word)) {
      nearest(word)
          .ifPresent(
              meant ->
                  diagnostics.warning(
                      name.place(),
                      "the class " + quote(name.text()) + " changes no collision",
                      "did you mean " + quote(meant) + "?"));
    }
    return Optional.ofNullable(WORDS.get(word));
  }

  /** "Zone" and "bone" are words of their own, and no slips for "none". */
  private static Optional<String> nearest(String word) {
    return Names.nearest(word, WORDS.keySet())
        .filter(meant -> !meant.equals("none") || word.startsWith("n"));
  }
}
