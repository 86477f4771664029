package fastloop.lang.frame;

import fastloop.lang.source.FileFinder;
import fastloop.lang.source.YamlFile;
import fastloop.lang.source.YamlNode;
import fastloop.runtime.display.Animation;
import fastloop.runtime.display.AnimationImage;
import fastloop.runtime.display.AnimationName;
import fastloop.runtime.display.ObjectGraphics;
import fastloop.runtime.geometry.Look;
import fastloop.runtime.geometry.Picture;
import fastloop.runtime.geometry.Shape;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** Reads what an object looks like, from its own keys or from its sprite's file. */
final class GraphicsReader {
  private record SpriteFile(Fields fields, Path path) {}

  private final FileFinder finder;
  private final PictureReader pictures;
  private final Map<Path, Optional<SpriteFile>> spriteFiles = new HashMap<>();

  GraphicsReader(FileFinder finder, PictureReader pictures) {
    this.finder = finder;
    this.pictures = pictures;
  }

  ObjectGraphics read(Fields object, Path file, AnimationMentions names) {
    ImageSettings imageSettings = ImageSettings.of(object);
    Optional<Shape> hitbox = hitbox(object);
    if (object.has("text") || object.has("counter")) {
      return new TextOrCounterReader(finder, pictures, object, file).read(imageSettings, hitbox);
    }
    TextOrCounterReader.refuseItsKeys(object);
    return pictures.readLooksOf(
        object, () -> ownOrSprites(object, imageSettings, hitbox, file, names));
  }

  private ObjectGraphics ownOrSprites(
      Fields object,
      ImageSettings imageSettings,
      Optional<Shape> hitbox,
      Path file,
      AnimationMentions names) {
    if (!object.has("sprite")) {
      return graphics(object, imageSettings, hitbox, file, names);
    }
    object.refuseAll(
        Stream.concat(PictureReader.kindsIn(object).stream(), Stream.of("animations")).toList(),
        "cannot go with \"sprite\"",
        "move it into the sprite's file");
    return object
        .get("sprite")
        .flatMap(path -> spriteFile(path, file))
        .map(
            sprite ->
                graphics(
                    sprite.fields,
                    imageSettings.over(ImageSettings.of(sprite.fields)),
                    hitbox.or(() -> hitbox(sprite.fields)),
                    sprite.path,
                    names))
        .orElse(ObjectGraphics.FAULTY);
  }

  ObjectGraphics graphics(
      Fields fields,
      ImageSettings imageSettings,
      Optional<Shape> hitbox,
      Path file,
      AnimationMentions names) {
    if (!fields.has("animations") && !fields.has("aseprite")) {
      AnimationImage still = imageSettings.pose(pictures.read(fields, imageSettings, file), 1);
      return new ObjectGraphics(still, Map.of(), hitbox.orElse(null), null);
    }
    if (fields.has("animations")) {
      fields.refuseAll(
          PictureReader.kindsIn(fields).stream().filter(it -> !it.equals("aseprite")).toList(),
          "cannot go with \"animations\"",
          "make it an animation of one image, such as Idle; the first is shown at the start");
    } else {
      PictureReader.refuseMixtures(fields);
    }
    Map<AnimationName, Animation> animations =
        new AnimationsReader(pictures, file, names).read(fields, imageSettings);
    AnimationImage first =
        animations.values().stream()
            .map(animation -> animation.images().get(0))
            .findFirst()
            .orElse(ObjectGraphics.NONE.still());
    boolean isFaulty =
        fields.has("aseprite") && pictures.tags(fields, imageSettings, file).isEmpty();
    return new ObjectGraphics(first, animations, hitbox.orElse(null), null, isFaulty);
  }

  private Optional<SpriteFile> spriteFile(YamlValue given, Path from) {
    Optional<Path> found =
        given
            .text("the path of a sprite's YAML file")
            .flatMap(path -> finder.find(path, from))
            .filter(path -> ArtFile.mayBeSprite(path, given));
    return found.flatMap(
        path -> spriteFiles.computeIfAbsent(path.normalize(), unused -> open(path, given)));
  }

  private Optional<SpriteFile> open(Path path, YamlValue namedBy) {
    Optional<YamlNode> written =
        YamlFile.read(finder.workspace(), path, namedBy.place(), namedBy.diagnostics());
    if (written.filter(YamlNode::isBlank).isPresent()) {
      namedBy
          .diagnostics()
          .warning(
              namedBy.place(),
              "this sprite's file is empty, so the object has no picture",
              "save the file in your editor; it needs a look, such as \"pixels\" or \"image\"");
    }
    return written
        .filter(root -> isNoSheet(root, namedBy))
        .map(root -> new YamlValue(root, "a sprite", "image: hero.png", namedBy.diagnostics()))
        .flatMap(root -> root.fields(MappingKeys.SPRITE))
        .map(fields -> new SpriteFile(fields, path));
  }

  /**
   * JSON is YAML too, so an Aseprite sheet that is named as a sprite's file parses without an
   * error.
   */
  private static boolean isNoSheet(YamlNode root, YamlValue namedBy) {
    boolean isSheet =
        root instanceof YamlNode.Mapping mapping
            && mapping.entries().stream().anyMatch(entry -> entry.key().text().equals("meta"));
    if (isSheet) {
      namedBy.error(
          "\"sprite\" names a YAML file, but this is a sprite sheet", "write \"aseprite\" instead");
    }
    return !isSheet;
  }

  private static Optional<Shape> hitbox(Fields fields) {
    if (fields.has("hitbox")) {
      fields.refuse("mask", "\"mask\" cannot go with \"hitbox\"", "the hitbox is the mask");
    }
    return fields
        .get("hitbox")
        .flatMap(NumberReader::box)
        .map(
            box -> {
              Picture area = Picture.box(box.size().width(), box.size().height(), 0);
              return new Look(area, -box.x(), -box.y(), true).shape();
            });
  }
}
