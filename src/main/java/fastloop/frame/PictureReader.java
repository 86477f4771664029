package fastloop.frame;

import static fastloop.source.Printable.quote;

import fastloop.assets.Images;
import fastloop.geometry.Picture;
import fastloop.source.FileFinder;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/** Reads the keys of a look: a box, an image, or rows of characters. */
final class PictureReader {
  static final List<String> KINDS = List.of("image", "pixels", "size");

  private final FileFinder finder;
  private final Images images;

  PictureReader(FileFinder finder, Images images) {
    this.finder = finder;
    this.images = images;
  }

  static boolean hasLook(Fields fields) {
    return KINDS.stream().anyMatch(fields::has);
  }

  /** The picture, which is empty if there is no look or a faulty one. */
  Picture read(Fields fields, Manner manner, Path file) {
    refuseMixtures(fields);
    int color = manner.colorOr(Manner.GREY);
    Optional<Picture> picture;
    if (fields.has("image")) {
      picture = fields.get("image").flatMap(image -> image(image, file));
    } else if (fields.has("pixels")) {
      picture = fields.get("pixels").flatMap(rows -> PixelsReader.read(rows, manner));
    } else {
      picture =
          fields
              .get("size")
              .flatMap(size -> NumberReader.size(size, "make it smaller, or use several boxes"))
              .map(size -> Picture.box(size.width(), size.height(), color));
    }
    return picture.orElse(Picture.EMPTY);
  }

  Optional<Picture> image(Given given, Path file) {
    return given
        .text("the path of an image")
        .flatMap(path -> finder.find(path, file))
        .flatMap(found -> images.read(found, given.place()));
  }

  private static void refuseMixtures(Fields fields) {
    List<String> kinds = KINDS.stream().filter(fields::has).toList();
    for (int i = 1; i < kinds.size(); i++) {
      fields.refuse(
          kinds.get(i),
          quote(kinds.get(i)) + " cannot go with " + quote(kinds.get(0)),
          "a look is one of size (a box), image or pixels; the last two have their own size");
    }
    if (kinds.isEmpty()) {
      fields.refuse("color", "\"color\" has nothing to fill", "add a size, as in size: [32, 32]");
    } else if (kinds.equals(List.of("image"))) {
      fields.refuse("color", "\"color\" cannot go with \"image\"", "an image has its own colours");
    }
    if (!fields.has("pixels")) {
      fields.refuse("palette", "\"palette\" needs \"pixels\"", "add rows of pixels, or delete it");
    }
  }
}
