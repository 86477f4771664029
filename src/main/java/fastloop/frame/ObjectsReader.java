package fastloop.frame;

import fastloop.geometry.Look;
import fastloop.geometry.Picture;
import fastloop.geometry.Surface;
import fastloop.source.SourceText;
import fastloop.source.YamlNode.Sequence;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/** Reads {@code objects} and {@code qualifiers}. */
final class ObjectsReader {
  /** Three rows of three. */
  private static final List<String> HOTSPOTS =
      List.of(
          "top-left",
          "top-center",
          "top-right",
          "center-left",
          "center",
          "center-right",
          "bottom-left",
          "bottom-center",
          "bottom-right");

  private static final List<String> MASKS = List.of("pixels", "box");
  private static final NumberReader.Point TOP_LEFT = new NumberReader.Point(0, 0);

  private final PictureReader pictures;

  ObjectsReader(PictureReader pictures) {
    this.pictures = pictures;
  }

  List<ObjectDeclaration> objects(Given objects, Path file) {
    return objects.names().stream().map(named -> object(named, file)).toList();
  }

  static List<Qualifier> qualifiers(Given qualifiers) {
    return qualifiers.names().stream()
        .map(
            named ->
                new Qualifier(
                    named.name(), ValuesReader.read(named.fields(Form.QUALIFIER), "values")))
        .toList();
  }

  private ObjectDeclaration object(Given.Named named, Path file) {
    Fields fields = named.fields(Form.OBJECT);
    return new ObjectDeclaration(
        named.name(),
        look(fields, file),
        ValuesReader.read(fields, "values"),
        names(fields, "is"),
        names(fields, "parts"),
        LayoutReader.surface(fields).orElse(Surface.NONE));
  }

  private Look look(Fields fields, Path file) {
    Picture picture = pictures.read(fields, file);
    NumberReader.Point hotspot =
        fields.get("hotspot").flatMap(given -> hotspot(given, picture)).orElse(TOP_LEFT);
    boolean boxMask =
        fields.get("mask").flatMap(mask -> mask.choice(MASKS)).equals(Optional.of("box"));
    return picture.width() == 0
        ? Look.NONE
        : new Look(picture, (int) hotspot.x(), (int) hotspot.y(), boxMask);
  }

  private static Optional<NumberReader.Point> hotspot(Given given, Picture picture) {
    if (given.node() instanceof Sequence) {
      return NumberReader.wholePoint(given);
    }
    return given
        .choice(HOTSPOTS)
        .map(HOTSPOTS::indexOf)
        .map(
            i ->
                new NumberReader.Point(
                    along(picture.width(), i % 3), along(picture.height(), i / 3)));
  }

  private static int along(int length, int third) {
    return switch (third) {
      case 0 -> 0;
      case 1 -> length / 2;
      default -> length - 1;
    };
  }

  static List<SourceText> names(Fields fields, String key) {
    return fields.each(key).stream()
        .flatMap(names -> names.oneOrMore().stream())
        .flatMap(name -> name.text("a name").stream())
        .toList();
  }
}
