package fastloop.lang.frame;

import fastloop.lang.assets.RoundedBox;
import fastloop.lang.source.FileFinder;
import fastloop.lang.source.YamlNode;
import fastloop.lang.text.Fonts;
import fastloop.runtime.display.FontFile;
import fastloop.runtime.display.ObjectGraphics;
import fastloop.runtime.display.TextOrCounter;
import fastloop.runtime.display.TextStyle;
import fastloop.runtime.geometry.Insets;
import fastloop.runtime.geometry.Picture;
import fastloop.runtime.geometry.Shape;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Reads an object that is a text or a counter. */
final class TextOrCounterReader {
  private static final int WHITE = 0xFFFFFFFF;
  private static final double USUAL_SIZE = 16;
  private static final int MAX_DIGITS = 20;
  private static final List<String> BORDER = List.of("border", "border width");
  private static final List<String> TEXT_STYLE =
      MappingKeys.TEXT_STYLE.stream().map(MappingKeys.Field::key).toList();

  /** The text or the counter, and the box behind it. */
  private record Parts(Picture box, TextOrCounter face) {}

  private final FileFinder finder;
  private final PictureReader pictures;
  private final Fields fields;
  private final Path file;

  TextOrCounterReader(FileFinder finder, PictureReader pictures, Fields fields, Path file) {
    this.finder = finder;
    this.pictures = pictures;
    this.fields = fields;
    this.file = file;
  }

  /** Whether the keys are those of a text or of digits. */
  static boolean isWritten(Fields fields) {
    return fields.has("counter")
        ? fields.get("counter").map(YamlValue::node).orElseThrow() instanceof YamlNode.Scalar word
            && word.text().equalsIgnoreCase("digits")
        : fields.has("text") && fields.form().field("border").isPresent();
  }

  /** Refuses the keys of texts and counters, for an object that is neither. */
  static void refuseItsKeys(Fields fields) {
    String problem = "is for a text or a counter";
    String fix = "add text: \"\", counter: digits or counter: bar; or delete it";
    refuseTextStyle(fields, problem, fix);
    fields.refuseAll(List.of("digits", "grows", "background"), problem, fix);
  }

  private static void refuseTextStyle(Fields fields, String problem, String fix) {
    fields.refuseAll(
        BORDER, "is for the box of a text", "write \"outline\" in place of \"border\"");
    fields.refuseAll(TEXT_STYLE.stream().filter(it -> !BORDER.contains(it)).toList(), problem, fix);
  }

  /** The object's own image is its box, in the colour of its background. */
  ObjectGraphics read(ImageSettings imageSettings, Optional<Shape> hitbox) {
    fields.refuseAll(
        List.of("sprite", "animations", "mask"),
        "cannot go with a text or a counter",
        "declare two objects, and list one in the other's \"parts\"");
    Optional<String> counter =
        fields.get("counter").flatMap(it -> it.choice(List.of("digits", "bar")));
    if (fields.has("counter") && counter.isEmpty()) {
      return new ObjectGraphics(
          ObjectGraphics.NONE.still(),
          Map.of(),
          null,
          new TextOrCounter.Bar(Picture.EMPTY, TextOrCounter.Growth.RIGHT));
    }
    Parts parts = counter.equals(Optional.of("bar")) ? bar(imageSettings) : written(imageSettings);
    return new ObjectGraphics(
        imageSettings.allSolid().pose(parts.box, 1), Map.of(), hitbox.orElse(null), parts.face);
  }

  /** The corners and the outline of a bar are those of its whole box, however full that is. */
  private Parts bar(ImageSettings imageSettings) {
    refuseTextStyle(fields, "cannot go with a bar", "delete it");
    fields.refuseAll(List.of("digits"), "cannot go with a bar", "delete it");
    if (!PictureReader.hasLook(fields) && !fields.has("color")) {
      fields.lacks("a look for its full bar: size, image or pixels", "size");
    }
    TextOrCounter.Growth growth =
        fields
            .get("grows")
            .flatMap(it -> it.choice(TextOrCounter.Growth.class))
            .orElse(TextOrCounter.Growth.RIGHT);
    Picture full = imageSettings.sliced(pictures.read(fields, imageSettings, file));
    int background = color("background");
    Optional<RoundedBox> shape =
        full.width() > 0 && PictureReader.isShape(fields)
            ? PictureReader.shape(fields, imageSettings)
            : Optional.empty();
    return new Parts(
        shape
            .map(it -> pictures.paint(it.withColor(background)))
            .orElse(Picture.box(full.width(), full.height(), background)),
        new TextOrCounter.Bar(
            full.slices() == null ? shape.map(RoundedBox::inside).orElse(full) : full, growth));
  }

  private Parts written(ImageSettings imageSettings) {
    Picture box = textBox(imageSettings);
    fields.refuseAll(
        List.of("outline width"),
        "cannot go with text or digits, whose outline follows the font size",
        "for a line round the box, write \"border\" and \"border width\"");
    fields.refuseAll(List.of("grows"), "is for a bar", "write counter: bar, or delete it");
    if (!fields.has("size")) {
      fields.refuseAll(
          List.of("background", "hotspot", "wrap", "padding", "corners", "border", NineSlice.KEY),
          "needs a box",
          "add a size, as in size: [200, 40]; without one, \"align\" and \"vertical align\" place"
              + " the text");
    }
    if (!fields.has("counter")) {
      fields.refuseAll(
          List.of("digits"), "is for a counter", "write counter: digits instead of \"text\"");
      return new Parts(box, new TextOrCounter.Words(style(imageSettings)));
    }
    fields.refuseAll(List.of("markup"), "cannot go with digits", "delete it");
    double digits =
        fields.get("digits").flatMap(it -> NumberReader.whole(it, 1, MAX_DIGITS)).orElse(1.0);
    return new Parts(box, new TextOrCounter.Digits(style(imageSettings), (int) digits));
  }

  private Picture textBox(ImageSettings imageSettings) {
    if (fields.has(NineSlice.KEY) && !PictureReader.isShape(fields)) {
      fields.refuseAll(
          List.of("corners", "border", "border width"),
          "cannot go with a picture for a box",
          "draw it into the picture, or delete it");
      if (!fields.has("pixels")) {
        fields.refuseAll(List.of("background"), "cannot go with a picture for a box", "delete it");
      }
      PictureReader.refuseSeveralKinds(fields);
      int color = fields.has("background") ? color("background") : ImageSettings.GREY;
      return pictures.unchecked(fields, imageSettings.withColor(color), file);
    }
    fields.refuseAll(
        List.of("image", "aseprite", "transparent", "pixels", "palette"),
        "cannot go with text or digits",
        "to stretch a picture behind the text, add a size and a \"nine slice\"; or declare two objects, and list one in the other's \"parts\"");
    fields.refuseAll(
        List.of("circle"),
        "cannot go with text or digits",
        "give it a square size, and \"corners\" of half that");
    imageSettings.boxStyle().refuseLoneWidth(fields, "border");
    return size()
        .map(it -> pictures.paint(imageSettings.boxStyle().box(it, color("background"))))
        .orElse(Picture.EMPTY);
  }

  private Optional<NumberReader.Size> size() {
    return fields.get("size").flatMap(it -> NumberReader.size(it, "make it smaller"));
  }

  private Insets padding() {
    Insets padding = fields.get("padding").flatMap(NumberReader::insets).orElse(Insets.NONE);
    if (size()
        .filter(it -> padding.across() >= it.width() || padding.down() >= it.height())
        .isPresent()) {
      fields.refuse(
          "padding",
          "this padding leaves no room for the text",
          "make it smaller, or the \"size\" larger");
    }
    return padding;
  }

  private int lineSpacing() {
    double pixels =
        fields
            .get("line spacing")
            .flatMap(it -> NumberReader.between(it, -TextStyle.MAX_SIZE, TextStyle.MAX_SIZE))
            .orElse(0.0);
    if (pixels != Math.rint(pixels)) {
      fields.refuse(
          "line spacing",
          "\"line spacing\" is a whole number of pixels, not a multiple of a line's height",
          "write the pixels to add between lines, as in line spacing: 4");
    }
    return (int) pixels;
  }

  private TextStyle style(ImageSettings imageSettings) {
    return new TextStyle(
        fields.get("font").flatMap(this::font).orElse(null),
        fields.get("fallback fonts").stream()
            .flatMap(it -> it.oneOrMore().stream())
            .flatMap(it -> font(it).stream())
            .toList(),
        fields
            .get("font size")
            .flatMap(it -> NumberReader.between(it, 1, TextStyle.MAX_SIZE))
            .orElse(USUAL_SIZE),
        flag("bold", false),
        imageSettings.colorOr(WHITE),
        color("outline"),
        share("align", List.of("left", "center", "right")),
        share("vertical align", List.of("top", "center", "bottom")),
        flag("wrap", fields.has("size") && !fields.has("counter")),
        flag("smooth", true),
        padding(),
        lineSpacing(),
        flag("markup", false));
  }

  private Optional<FontFile> font(YamlValue given) {
    return given
        .text("the path of a font file")
        .flatMap(path -> finder.find(path, file))
        .flatMap(found -> Fonts.read(found, given.place(), given.diagnostics()));
  }

  private boolean flag(String key, boolean usual) {
    return fields.get(key).flatMap(YamlValue::flag).orElse(usual);
  }

  private int color(String key) {
    return fields.get(key).flatMap(ColorReader::read).orElse(0);
  }

  /** 0, 0.5 or 1, for the first, second or third word. */
  private double share(String key, List<String> words) {
    return fields.get(key).flatMap(it -> it.choice(words)).map(words::indexOf).orElse(0) / 2.0;
  }
}
