package fastloop.lang.tiled;

import static fastloop.lang.source.Printable.quote;

import fastloop.lang.source.Diagnostics;
import fastloop.lang.source.Names;
import fastloop.lang.source.SourceText;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Reads custom properties, with the types and the default values that the project gives. */
final class PropertyReader {
  private static final int MOST = 1000;
  private static final int MOST_LEVELS = 50;
  private static final Pattern ID_OR_COLOR = Pattern.compile("[1-9]\\d*|#\\p{XDigit}{8}");

  /**
   * One property as Tiled lists it.
   *
   * @param isWhole whether its class is known, so that no member is left for another to give
   */
  private record Listed(String name, boolean isWhole, List<Property> members) {}

  /**
   * A property, a member or an item.
   *
   * @param declared the member of the class, which alone has the type in JSON
   */
  private record Node(Element element, @Nullable Element declared, boolean isDefault) {
    String attribute(String name) {
      return declared == null || element.filled(name).isPresent()
          ? element.text(name)
          : declared.text(name);
    }

    boolean isClass() {
      return attribute("type").equals("class") || element.child("properties").isPresent();
    }
  }

  private final Project project;
  private final MapLimits limits;
  private final Diagnostics diagnostics;
  private final SuspectedTypos suspectedTypos = new SuspectedTypos();
  private final IdentityHashMap<Element, List<Listed>> known = new IdentityHashMap<>();

  PropertyReader(Project project, MapLimits limits, Diagnostics diagnostics) {
    this.project = project;
    this.limits = limits;
    this.diagnostics = diagnostics;
  }

  /**
   * The properties of an element, then of its template and its tile if any, and then of its class.
   */
  List<Property> of(List<Element> sources) {
    List<Property> all = new ArrayList<>();
    Set<String> whole = new HashSet<>();
    sources.forEach(source -> addAll(listed(source, false), whole, all));
    classOf(sources).ifPresent(type -> addAll(listed(type, true), whole, all));
    return all;
  }

  /** The properties that are written in the element itself. */
  List<Property> own(Element owner) {
    return listed(owner, false).stream()
        .flatMap(listed -> listed.members.stream())
        .filter(property -> !property.isDefault())
        .toList();
  }

  boolean hasDefaults() {
    return !project.isEmpty();
  }

  private static void addAll(List<Listed> properties, Set<String> whole, List<Property> all) {
    for (Listed listed : properties) {
      if (!whole.contains(listed.name)) {
        all.addAll(listed.members);
      }
      if (listed.isWhole) {
        whole.add(listed.name);
      }
    }
  }

  /**
   * An object that inherits its tile's class can use a class that is meant for objects or for
   * tiles.
   */
  private Optional<Element> classOf(List<Element> sources) {
    for (Element source : sources) {
      String name = source.className().map(SourceText::text).orElse(null);
      if (name != null) {
        return project.find(name, use(sources.get(0))).or(() -> project.find(name, use(source)));
      }
    }
    return Optional.empty();
  }

  private static String use(Element element) {
    return LayerTree.isLayer(element) ? "layer" : element.tag;
  }

  private List<Listed> listed(Element owner, boolean isDefault) {
    return owner.children("properties").isEmpty()
        ? List.of()
        : known.computeIfAbsent(owner, unused -> list(owner, isDefault));
  }

  private List<Listed> list(Element owner, boolean isDefault) {
    List<Listed> all = new ArrayList<>();
    int count = 0;
    for (Element property : writtenIn(owner)) {
      Node node = new Node(property, null, isDefault);
      List<Property> members = new ArrayList<>();
      add(node, 0, members);
      count += members.size();
      MapLimits.check(count <= MOST, property.place, "1,000 properties of one thing", "use fewer");
      all.add(new Listed(property.text("name"), typeOf(node).isPresent(), members));
    }
    return all;
  }

  private static List<Element> writtenIn(Element owner) {
    return owner.children("properties").stream()
        .flatMap(properties -> properties.children("property").stream())
        .toList();
  }

  private void add(Node node, int level, List<Property> all) {
    if (node.isClass()) {
      members(node, level).forEach(member -> add(member, level + 1, all));
    } else {
      node.element.filled("name").ifPresent(name -> all.add(read(name, node, level)));
    }
  }

  private Optional<Element> typeOf(Node node) {
    return node.isClass()
        ? project.find(node.attribute("propertytype"), "property")
        : Optional.empty();
  }

  /** Tiled saves only the members that were set. */
  private List<Node> members(Node node, int level) {
    Element holder = node.element;
    Optional<Element> type = typeOf(node);
    Map<String, Node> members = new LinkedHashMap<>();
    for (Element declared : type.map(PropertyReader::writtenIn).orElse(List.of())) {
      limits.takeElement(holder.place);
      members.put(declared.text("name"), new Node(declared, declared, true));
    }
    for (Element member : writtenIn(holder)) {
      Node usual = members.get(member.text("name"));
      members.put(
          member.text("name"),
          new Node(member, usual == null ? null : usual.declared, node.isDefault));
      if (type.isEmpty() && member.flag(JsonElements.UNTYPED, false)) {
        warnIfAmbiguous(node, member);
      }
    }
    MapLimits.check(
        level < MOST_LEVELS, holder.place, "50 levels of classes", "let no class hold itself");
    return List.copyOf(members.values());
  }

  private void warnIfAmbiguous(Node holder, Element member) {
    if (ID_OR_COLOR.matcher(member.text("value")).matches()) {
      warnOfUnknownClass(holder, "an object or a colour in it is read as a plain number or text");
    }
  }

  private void warnOfUnknownClass(Node node, String loss) {
    String name = node.attribute("propertytype");
    if (!name.isEmpty() && suspectedTypos.isNew(name)) {
      diagnostics.warning(
          node.element.place,
          "no Tiled project has the class " + quote(name) + ", so " + loss,
          "keep the .tiled-project file in the map's folder, or in a folder above");
    }
  }

  private Property read(SourceText name, Node node, int level) {
    Element element = node.element;
    SourceText text =
        element.get("value").orElseGet(() -> SourceText.at(element.place, element.content()));
    Property.Type type =
        switch (node.attribute("type")) {
          case "int", "float", "bool" -> Property.Type.NUMBER;
          case "object" -> Property.Type.REFERENCE;
          case "list" -> Property.Type.LIST;
          default -> element.child("item").isPresent() ? Property.Type.LIST : Property.Type.TEXT;
        };
    List<Property> items = new ArrayList<>(0);
    addItems(name, node, level, items);
    return new Property(
        name,
        Names.key(name.text()),
        node.attribute("type").equals("color") ? withAlphaLast(text) : text,
        type,
        items,
        node.isDefault);
  }

  private void addItems(SourceText name, Node list, int level, List<Property> items) {
    for (Element item : list.element.children("item")) {
      addItem(name, new Node(item, null, list.isDefault), level + 1, items);
    }
  }

  /** A sheet's list holds only numbers and texts, so a nested list or class is flattened. */
  private void addItem(SourceText name, Node node, int level, List<Property> items) {
    if (node.isClass()) {
      if (typeOf(node).isEmpty()) {
        warnOfUnknownClass(node, "this list lacks the members that were not set");
      }
      members(node, level).forEach(member -> addItem(name, member, level + 1, items));
      return;
    }
    if (node.isDefault) {
      limits.takeElement(node.element.place);
    }
    Property item = read(name, node, level);
    items.addAll(item.type() == Property.Type.LIST ? item.items() : List.of(item));
  }

  private static SourceText withAlphaLast(SourceText color) {
    return Element.argb(color.text())
        .map(argb -> String.format(Locale.ROOT, "#%08x", Integer.rotateLeft(argb, Byte.SIZE)))
        .map(text -> SourceText.at(color.place(), text.replaceFirst("ff$", "")))
        .orElse(color);
  }
}
