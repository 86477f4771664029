package fastloop.frame;

import fastloop.geometry.Backdrop;
import fastloop.geometry.Look;
import fastloop.geometry.Picture;
import fastloop.geometry.Surface;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** Reads {@code backdrops} and {@code instances}: what stands where when the frame starts. */
final class LayoutReader {
  private static final List<String> SURFACES =
      Stream.of(Surface.values()).map(surface -> surface.name().toLowerCase(Locale.ROOT)).toList();

  private final PictureReader pictures;

  /** Tiles of one image share a look, and so a mask. */
  private final Map<Picture, Look> looks = new HashMap<>();

  LayoutReader(PictureReader pictures) {
    this.pictures = pictures;
  }

  List<Backdrop> backdrops(Given backdrops, Path file) {
    return items(backdrops, Form.BACKDROP)
        .flatMap(fields -> backdrop(fields, file).stream())
        .toList();
  }

  static List<Placement> instances(Given instances) {
    return items(instances, Form.INSTANCE).flatMap(fields -> instance(fields).stream()).toList();
  }

  private static Stream<Fields> items(Given list, Form form) {
    return list.list().stream().flatMap(item -> item.fields(form).stream());
  }

  private Optional<Backdrop> backdrop(Fields fields, Path file) {
    if (!PictureReader.hasLook(fields) && !fields.has("color")) {
      fields.lacks("a look: size, image or pixels", "size");
    }
    Look look =
        looks.computeIfAbsent(
            pictures.read(fields, file), picture -> new Look(picture, 0, 0, false));
    Surface surface = surface(fields).orElse(Surface.OBSTACLE);
    return fields
        .required("at")
        .flatMap(NumberReader::point)
        .map(at -> new Backdrop(look, (int) Math.floor(at.x()), (int) Math.floor(at.y()), surface));
  }

  static Optional<Surface> surface(Fields fields) {
    return fields
        .get("type")
        .flatMap(type -> type.choice(SURFACES))
        .map(word -> Surface.valueOf(word.toUpperCase(Locale.ROOT)));
  }

  private static Optional<Placement> instance(Fields fields) {
    NumberReader.Point at =
        fields.required("at").flatMap(NumberReader::point).orElse(new NumberReader.Point(0, 0));
    List<Value> values = ValuesReader.read(fields, "values");
    return fields
        .required("object")
        .flatMap(object -> object.text("an object's name"))
        .map(name -> new Placement(name, at.x(), at.y(), values));
  }
}
