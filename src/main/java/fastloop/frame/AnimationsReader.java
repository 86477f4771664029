package fastloop.frame;

import fastloop.display.Animation;
import fastloop.display.AnimationName;
import fastloop.display.Pose;
import fastloop.geometry.Picture;
import fastloop.source.YamlNode;
import fastloop.source.YamlNode.Mapping;
import fastloop.source.YamlNode.Scalar;
import fastloop.source.YamlNode.Sequence;
import java.nio.file.Path;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;

/** Reads {@code animations}. */
final class AnimationsReader {
  private static final double USUAL_SPEED = 10;
  private static final double MAX_SPEED = 1e6;
  private static final double MIN_HOLD = 0.001;
  private static final double MAX_HOLD = 1e6;

  private final PictureReader pictures;
  private final Path file;

  AnimationsReader(PictureReader pictures, Path file) {
    this.pictures = pictures;
    this.file = file;
  }

  Map<AnimationName, Animation> read(List<Given> mappings, Manner manner) {
    Map<AnimationName, Animation> animations = new LinkedHashMap<>();
    for (Given mapping : mappings) {
      for (Given.Named named : mapping.names()) {
        animations.put(AnimationName.of(named.name().text()), animation(named, manner));
      }
    }
    return Collections.unmodifiableMap(animations);
  }

  private Animation animation(Given.Named named, Manner outer) {
    Fields fields = named.fields(Form.ANIMATION);
    Manner manner = Manner.of(fields).over(outer);
    Optional<Strip> strip = strip(fields, manner);
    List<Pose> poses = List.of();
    if (fields.has("images")) {
      Given images = fields.get("images").orElseThrow();
      poses = images.oneOrMore().stream().map(image -> pose(image, strip, manner)).toList();
      if (poses.isEmpty()) {
        images.mustBe("a list of at least one image");
      }
    } else if (strip.isPresent()) {
      poses =
          IntStream.range(0, strip.get().count())
              .mapToObj(cell -> manner.pose(strip.get().cell(cell), 1))
              .toList();
    } else if (named.value().node() instanceof Mapping || named.value().node().isNull()) {
      fields.lacks("a strip, images or pixels", "strip");
    }
    return new Animation(
        named.name().text(),
        // A faulty animation still declares its name.
        poses.isEmpty() ? List.of(manner.pose(Picture.EMPTY, 1)) : poses,
        fields
            .get("speed")
            .flatMap(it -> NumberReader.between(it, 0, MAX_SPEED))
            .orElse(USUAL_SPEED),
        fields.get("loop").flatMap(Given::flag).orElse(true));
  }

  private Optional<Strip> strip(Fields fields, Manner manner) {
    if (fields.has("strip")) {
      fields.refuseAll(
          PictureReader.KINDS,
          "cannot go with \"strip\"",
          "for the size of each image, write \"cell\"");
      Optional<Picture> whole = fields.get("strip").flatMap(path -> pictures.image(path, file));
      return Optional.of(Strip.cut(whole.orElse(Picture.EMPTY), fields));
    } else if (PictureReader.hasLook(fields)) {
      return Optional.of(Strip.cut(pictures.read(fields, manner, file), fields));
    }
    fields.refuseAll(
        List.of("frames", "cell"), "has nothing to cut", "add a \"strip\", or delete it");
    return Optional.empty();
  }

  /** An item of {@code images}: a path, rows of pixels, a number in the strip, or keys. */
  private Pose pose(Given given, Optional<Strip> strip, Manner outer) {
    YamlNode node = given.node();
    if (!(node instanceof Mapping)) {
      boolean isRows =
          node instanceof Sequence || ((Scalar) node).style() == YamlNode.Style.LITERAL;
      Optional<Picture> picture = isRows ? PixelsReader.read(given, outer) : image(given, strip);
      return outer.pose(picture.orElse(Picture.EMPTY), 1);
    }
    Fields fields = given.fields(Form.POSE).orElseThrow();
    Manner manner = Manner.of(fields).over(outer);
    if (!PictureReader.hasLook(fields)) {
      fields.lacks("a look: size, image or pixels", "image");
    }
    Picture picture =
        fields
            .get("image")
            .filter(AnimationsReader::isNumber)
            .map(number -> image(number, strip).orElse(Picture.EMPTY))
            .orElseGet(() -> pictures.read(fields, manner, file));
    return manner.pose(
        picture,
        fields.get("hold").flatMap(it -> NumberReader.between(it, MIN_HOLD, MAX_HOLD)).orElse(1.0));
  }

  private Optional<Picture> image(Given given, Optional<Strip> strip) {
    if (!isNumber(given)) {
      return pictures.image(given, file);
    } else if (strip.isEmpty()) {
      given.error(
          "a number picks an image of a strip, but there is none",
          "add a \"strip\", or give the path of an image");
    }
    return strip.flatMap(it -> it.pick(given));
  }

  private static boolean isNumber(Given given) {
    return Literals.number(given.node()).isPresent();
  }
}
