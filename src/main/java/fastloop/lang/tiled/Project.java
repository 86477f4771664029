package fastloop.lang.tiled;

import static fastloop.lang.source.Printable.quote;

import fastloop.lang.source.BadJson;
import fastloop.lang.source.Diagnostics;
import fastloop.lang.source.FileFinder;
import fastloop.lang.source.JsonFile;
import fastloop.lang.source.JsonNode;
import fastloop.lang.source.Place;
import fastloop.lang.source.RealPath;
import fastloop.lang.source.SourceText;
import fastloop.lang.source.TextFiles;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;

/**
 * The classes of the Tiled project that a map is in. A map does not name its project, so the
 * nearest folder with a project file counts. The project becomes a file of the game only once a
 * class is used.
 */
final class Project {
  private static final List<String> ENDINGS = List.of(".tiled-project");

  /** A class, and what it is used as: a property, map, layer, object, tile or tileset. */
  private record Key(String name, String use) {}

  /**
   * A class as one project defines it.
   *
   * @param text the members as they are written
   */
  private record Definition(Element members, String text, SourceText project) {}

  private final FileFinder finder;
  private final Path map;
  private final MapLimits limits;
  private final Diagnostics diagnostics;
  private final Map<Key, List<Definition>> classes = new HashMap<>();
  private final Map<Key, Element> used = new HashMap<>();

  /** A finder that reports no errors, and does not note its files as the game's. */
  private final FileFinder scout;

  /** For a map that is named at a place in the file {@code from}. */
  Project(
      Path map,
      Path from,
      Place place,
      FileFinder finder,
      MapLimits limits,
      Diagnostics diagnostics) {
    this.map = map;
    this.finder = finder;
    scout = finder.silent();
    this.limits = limits;
    this.diagnostics = diagnostics;
    Path frame = RealPath.of(from);
    Path folder = RealPath.of(map.toAbsolutePath().resolveSibling(""));
    List<String> found = List.of();
    boolean isInGame = true;
    for (int above = 0; found.isEmpty() && finder.reaches(map, above); above++) {
      found = finder.search(map, above, ENDINGS, isInGame);
      isInGame &= !frame.startsWith(folder);
      folder = folder.resolveSibling("");
    }
    found.forEach(path -> read(SourceText.at(place, path)));
  }

  boolean isEmpty() {
    return classes.isEmpty();
  }

  /** An element whose properties are the members of the class, with their default values. */
  Optional<Element> find(String name, String use) {
    Key key = new Key(name, use);
    return Optional.ofNullable(classes.get(key))
        .map(all -> used.computeIfAbsent(key, unused -> agreed(name, all)));
  }

  private Element agreed(String name, List<Definition> all) {
    Definition first = all.get(0);
    for (Definition other : all) {
      if (!other.project.equals(first.project) && !other.text.equals(first.text)) {
        throw new BadMap(
            other.members.place,
            quote(first.project.text()) + " has other members for the class " + quote(name),
            "keep only the project that you use in this folder");
      }
    }
    finder.find(first.project, map);
    return first.members;
  }

  private void read(SourceText project) {
    Path path =
        scout.find(project, map).or(() -> finder.find(project, map)).orElseThrow(BadMap::reported);
    diagnostics.files().note(path);
    try {
      JsonNode root =
          JsonFile.read(finder.workspace(), path, project.place(), diagnostics)
              .orElseThrow(BadMap::reported);
      for (JsonNode type : items(root, "propertyTypes")) {
        if (type.get("type").filter(it -> it.text().equals("class")).isPresent()) {
          // Before Tiled 1.9, a class was only for properties.
          List<String> uses =
              type.get("useAs").isEmpty()
                  ? List.of("property")
                  : items(type, "useAs").stream().map(JsonNode::text).toList();
          define(type, "members", uses, path, project);
        }
      }
      root.get("objectTypesFile")
          .map(JsonNode::source)
          .filter(types -> !types.text().isBlank())
          .ifPresent(types -> readObjectTypes(types, path, project));
    } catch (BadJson mistake) {
      diagnostics.add(mistake.diagnostic());
      throw BadMap.reported();
    }
  }

  /** Before Tiled 1.9, objects and tiles had their defaults in a file that need not exist. */
  private void readObjectTypes(SourceText written, Path from, SourceText project) {
    if (scout.find(written, from).isEmpty()) {
      return;
    }
    finder.find(project, map);
    Path path = finder.find(written, from).orElseThrow(BadMap::reported);
    List<String> uses = List.of("object", "tile");
    if (written.text().toLowerCase(Locale.ROOT).endsWith(".json")) {
      JsonFile.read(finder.workspace(), path, written.place(), diagnostics)
          .orElseThrow(BadMap::reported)
          .items()
          .forEach(type -> define(type, "properties", uses, path, project));
      return;
    }
    Element root =
        TextFiles.read(finder.workspace(), path, written.place(), diagnostics)
            .map(source -> new XmlElements(source, path, limits).root())
            .orElseThrow(BadMap::reported);
    for (Element type : root.children("objecttype")) {
      Element properties = new Element("properties", type.place, path);
      for (Element property : type.children("property")) {
        property.get("default").ifPresent(it -> property.set("value", it.text(), it.place()));
        properties.add(property);
      }
      type.add(properties);
      add(type.text("name"), uses, new Definition(type, type.place.toString(), project));
    }
  }

  private void define(JsonNode type, String key, List<String> uses, Path path, SourceText project) {
    Element members = new Element("class", type.place(), path);
    type.get(key).ifPresent(list -> members.add(new JsonElements(path, limits).properties(list)));
    String text = type.get(key).map(list -> list.place().text()).orElse("");
    add(type.required("name").text(), uses, new Definition(members, text, project));
  }

  private void add(String name, List<String> uses, Definition definition) {
    for (String use : uses) {
      limits.takeElement(definition.members.place);
      classes.computeIfAbsent(new Key(name, use), unused -> new ArrayList<>()).add(definition);
    }
  }

  private static List<JsonNode> items(JsonNode owner, String key) {
    return owner.get(key).map(JsonNode::items).orElse(List.of());
  }
}
