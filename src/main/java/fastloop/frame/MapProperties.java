package fastloop.frame;

import static fastloop.source.Printable.quote;

import fastloop.source.Diagnostics;
import fastloop.source.Names;
import fastloop.source.Place;
import fastloop.source.SourceText;
import fastloop.source.YamlNode;
import fastloop.tiled.Marker;
import fastloop.tiled.Point;
import fastloop.tiled.Property;
import fastloop.tiled.Route;
import fastloop.tiled.TiledMap;
import fastloop.world.Limits;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Turns the properties of a map's objects into their instances' values, paths and looks. */
final class MapProperties {
  private static final String STRETCH = "stretch";
  private static final List<String> OTHER_NAMES =
      Stream.concat(Form.DEBUT.stream().map(Form.Field::key), Stream.of(Marker.PATH, STRETCH))
          .toList();
  private static final Pattern BUILT_IN = Pattern.compile("angle|[xy] scale|alterable value [a-z]");

  private final List<Qualifier> qualifiers;
  private final LayersReader layers;
  private final Diagnostics diagnostics;
  private final Map<String, Route> routesById = new HashMap<>();
  private final Map<String, List<Route>> routesByName = new LinkedHashMap<>();
  private final Map<String, Marker> markersById = new HashMap<>();
  private final IdentityHashMap<Route, List<List<Double>>> coordinates = new IdentityHashMap<>();
  private final Map<String, Map<String, Value>> declared = new HashMap<>();
  private final Set<List<String>> warned = new HashSet<>();
  private long pathPoints;

  MapProperties(
      TiledMap map, List<Qualifier> qualifiers, LayersReader layers, Diagnostics diagnostics) {
    this.qualifiers = qualifiers;
    this.layers = layers;
    this.diagnostics = diagnostics;
    for (Route route : map.routes()) {
      routesById.put(Integer.toString(route.id()), route);
      routesByName.computeIfAbsent(Names.key(route.name()), it -> new ArrayList<>()).add(route);
    }
    map.markers().forEach(marker -> markersById.put(Integer.toString(marker.id()), marker));
  }

  Sorted sort(Marker marker, ObjectDeclaration object) {
    Sorted sorted = new Sorted(object, marker.object().place());
    Set<String> seen = new HashSet<>();
    for (Property property : marker.properties()) {
      if (seen.add(property.key()) && !sorted.take(property)) {
        warnOfLoss(property, sorted);
      }
    }
    marker.inherited().stream().filter(it -> seen.add(it.key())).forEach(sorted::takeShared);
    marker.route().ifPresent(sorted::follow);
    marker.name().ifPresent(sorted::name);
    return sorted;
  }

  private void warnOfLoss(Property property, Sorted sorted) {
    String name = property.name().text();
    if (!property.isAboutSurface() && warned.add(List.of(sorted.object, property.key()))) {
      List<String> known =
          Stream.concat(
                  sorted.usual.values().stream().map(it -> it.name().text()), OTHER_NAMES.stream())
              .toList();
      diagnostics.warning(
          property.name().place(),
          quote(sorted.object) + " has no value called " + quote(name) + ", so this is left out",
          Names.suggest(name, known, "declare it in the object's \"values\""));
    }
  }

  /** By their keys, an object's own values and those that its qualifiers give it. */
  private Map<String, Value> valuesOf(ObjectDeclaration object) {
    Map<String, Value> all = new LinkedHashMap<>();
    Stream.concat(
            object.values().stream(), object.among(qualifiers).flatMap(it -> it.values().stream()))
        .forEach(value -> all.putIfAbsent(Names.key(value.name().text()), value));
    return all;
  }

  /** What the properties of one marker say. */
  final class Sorted {
    private final String object;
    private final Place place;
    private final Map<String, Value> usual;
    private final Map<String, Value> values = new LinkedHashMap<>();
    private final List<YamlNode.Entry> shown = new ArrayList<>();
    private boolean stretches;

    private Sorted(ObjectDeclaration declaration, Place place) {
      this.place = place;
      object = declaration.name().text();
      usual = declared.computeIfAbsent(object, unused -> valuesOf(declaration));
    }

    /** False if the instance has no use for it. */
    private boolean take(Property property) {
      String key = property.key();
      String text = property.text().text().strip();
      if (property.isReference() && routesById.containsKey(text) && !usual.containsKey(key)) {
        followNamed(property, List.of(routesById.get(text)));
      } else if (usual.containsKey(key) || BUILT_IN.matcher(key).matches()) {
        Object first = usual.containsKey(key) ? usual.get(key).first() : 0.0;
        convert(property, first)
            .ifPresent(
                it -> values.put(key, new Value(property.name(), it, property.text().place())));
      } else if (key.equals(Marker.PATH)) {
        if (!text.isEmpty() && !(property.isReference() && text.equals("0"))) {
          followNamed(property, routesByName.getOrDefault(Names.key(text), List.of()));
        }
      } else if (key.equals(STRETCH)) {
        stretches = number(property).orElse(0.0) != 0;
      } else if (OTHER_NAMES.contains(key)) {
        show(property);
      } else {
        return false;
      }
      return true;
    }

    /** A layer's property is for those of its instances that have such a value. */
    private void takeShared(Property property) {
      String key = property.key();
      if (usual.containsKey(key)
          || key.equals(STRETCH)
          || (key.equals(Marker.PATH) && isFollower())) {
        take(property);
      }
    }

    /** Has it read as the same key of an entry under {@code instances} is. */
    private void show(Property property) {
      SourceText key = SourceText.at(property.name().place(), property.key());
      SourceText text = property.text();
      YamlNode.Style style =
          property.key().equals("text") ? YamlNode.Style.QUOTED : YamlNode.Style.PLAIN;
      shown.add(
          new YamlNode.Entry(
              new YamlNode.Scalar(key.place(), key, YamlNode.Style.PLAIN),
              new YamlNode.Scalar(text.place(), text, style)));
    }

    private Optional<?> convert(Property property, Object kind) {
      String text = property.text().text();
      if (text.codePointCount(0, text.length()) > Limits.TEXT_LENGTH) {
        diagnostics.error(
            property.text().place(),
            "this text is longer than the limit of 1 million characters",
            "shorten it");
        return Optional.empty();
      } else if (kind instanceof String) {
        return Optional.of(text);
      } else if (kind instanceof List) {
        Stream<String> items =
            property.items().isEmpty() && !text.isBlank()
                ? Stream.of(text.split(",", -1)).map(String::strip)
                : property.items().stream();
        return Optional.of(
            items.map(it -> Property.number(it).map(Object.class::cast).orElse(it)).toList());
      }
      return property.isReference() ? Optional.of(fixed(property)) : number(property);
    }

    private double fixed(Property reference) {
      String id = reference.text().text().strip();
      Marker target = id.equals("0") ? null : markersById.get(id);
      if (target == null && !id.equals("0")) {
        diagnostics.warning(
            reference.text().place(),
            "the object that this points to is no instance, so the value is 0",
            "give that object the name of a declared object as its class");
      }
      return target == null ? 0 : target.fixed();
    }

    private Optional<Double> number(Property property) {
      SourceText text = property.text();
      Optional<Double> number = Property.number(text.text());
      if (number.isEmpty()) {
        diagnostics.error(
            text.place(),
            quote(property.name().text()) + " holds a number, but this is " + quote(text.text()),
            "write a number such as 2.5, with a point, or true or false");
      }
      return number;
    }

    private boolean isFollower() {
      return Stream.of("pathx", "pathy")
          .allMatch(key -> usual.containsKey(key) && usual.get(key).first() instanceof List);
    }

    private void followNamed(Property property, List<Route> found) {
      SourceText text = property.text();
      if (found.size() > 1) {
        diagnostics.error(
            text.place(),
            "several paths are called " + quote(text.text()),
            "rename one, or make this a property of the type object");
      } else if (found.isEmpty()) {
        List<String> names = routesByName.values().stream().map(it -> it.get(0).name()).toList();
        diagnostics.error(
            text.place(),
            quote(text.text()) + " is no polyline or polygon of this map",
            Names.suggest(text.text(), names, "draw one, and write its name here"));
      } else if (isFollower()) {
        follow(found.get(0));
      } else {
        diagnostics.warning(
            text.place(),
            quote(object) + " cannot follow a path, so this is left out",
            "include std:path, and give the object \"is: [Follower]\"");
      }
    }

    private void follow(Route route) {
      pathPoints += isFollower() ? route.points().size() : 0;
      if (pathPoints > Limits.LIST_ITEMS) {
        diagnostics.error(
            place,
            "this goes past the limit of 1 million points on the paths of a map's instances",
            "use fewer points, or fewer followers");
      } else if (isFollower()) {
        List<List<Double>> lists =
            coordinates.computeIfAbsent(
                route,
                unused ->
                    List.of(
                        route.points().stream().map(Point::x).toList(),
                        route.points().stream().map(Point::y).toList()));
        offer("PathX", lists.get(0));
        offer("PathY", lists.get(1));
        if (route.isClosed()) {
          offer("PathLoops", 1.0);
        }
      }
    }

    private void name(SourceText name) {
      offer("Name", name.text());
    }

    /** Sets a value that the object has in that kind, unless a property does. */
    private void offer(String name, Object first) {
      Value value = usual.get(Names.key(name));
      if (value != null
          && (first instanceof List
              ? value.first() instanceof List
              : first.getClass().isInstance(value.first()))) {
        values.putIfAbsent(Names.key(name), new Value(SourceText.at(place, name), first, place));
      }
    }

    boolean stretches() {
      return stretches;
    }

    /** What a built-in value starts as, so far. */
    double number(String name, double otherwise) {
      String key = Names.key(name);
      Value value = values.getOrDefault(key, usual.get(key));
      return value != null && value.first() instanceof Double number ? number : otherwise;
    }

    void setBuiltIn(String name, double number, double otherwise, Place at) {
      if (number != number(name, otherwise)) {
        values.put(Names.key(name), new Value(SourceText.at(at, name), number, at));
      }
    }

    List<Value> values() {
      return List.copyOf(values.values());
    }

    Entrance entrance() {
      Given given = new Given(new YamlNode.Mapping(place, shown), "an instance", "", diagnostics);
      return Entrance.read(given.fields(Form.INSTANCE).orElseThrow(), layers);
    }
  }
}
