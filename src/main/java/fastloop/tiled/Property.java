package fastloop.tiled;

import fastloop.source.Names;
import fastloop.source.SourceText;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/**
 * A custom property. The members of a class count as properties of their own.
 *
 * @param text a colour is written as sheets write it, with its alpha last
 * @param isReference whether the text is the id of an object
 * @param items those of a list
 */
public record Property(
    SourceText name, String key, SourceText text, boolean isReference, List<String> items) {
  private static final int MOST = 1000;

  static List<Property> of(Element owner) {
    List<Property> all = new ArrayList<>();
    for (Element properties : owner.children("properties")) {
      for (Element property : properties.children("property")) {
        if (property.text("type").equals("class") || property.child("properties").isPresent()) {
          all.addAll(of(property));
        } else {
          property.filled("name").ifPresent(name -> all.add(read(name, property)));
        }
        Quota.check(
            all.size() <= MOST, property.place, "1,000 properties of one thing", "use fewer");
      }
    }
    return all;
  }

  private static Property read(SourceText name, Element property) {
    return new Property(
        name,
        Names.key(name.text()),
        value(property),
        property.text("type").equals("object"),
        property.children("item").stream().map(item -> value(item).text()).toList());
  }

  private static SourceText value(Element property) {
    SourceText value =
        property.get("value").orElseGet(() -> SourceText.at(property.place, property.content()));
    return Element.argb(property.text("type").equals("color") ? value.text() : "")
        .map(argb -> String.format(Locale.ROOT, "#%08x", Integer.rotateLeft(argb, Byte.SIZE)))
        .map(color -> SourceText.at(value.place(), color.replaceFirst("ff$", "")))
        .orElse(value);
  }

  /** The number or flag that a text spells; Tiled's properties are text unless told otherwise. */
  public static Optional<Double> number(String text) {
    return switch (text.strip().toLowerCase(Locale.ROOT)) {
      case "true" -> Optional.of(1.0);
      case "false" -> Optional.of(0.0);
      default -> Element.parse(text);
    };
  }

  /** Whether it is one of those that say what a tile is to those that touch it. */
  public boolean isAboutSurface() {
    return Surfaces.isKey(key);
  }
}
