package fastloop.frame;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * The keys that one kind of mapping may have.
 *
 * @param what its name in messages
 * @param strays what to tell someone who writes a key here that belongs elsewhere
 */
public record Form(String what, List<Field> fields, Map<String, String> strays) {
  public Form(String what, List<Field> fields) {
    this(what, fields, Map.of());
  }

  /** A key, with an example of its value as it would be written. */
  public record Field(String key, String example) {}

  private static final List<Field> LOOK =
      List.of(
          new Field("size", "[32, 32]"),
          new Field("color", "\"#e04040\""),
          new Field("image", "../sprites/hero.png"),
          new Field("pixels", "[.x., xxx]"),
          new Field("palette", "{r: \"#e04040\", w: \"#fff\"}"));

  private static final List<Field> POINTS =
      List.of(new Field("hotspot", "bottom-center"), new Field("action point", "[14, 6]"));

  private static final List<Field> COSTUME =
      List.of(
          new Field("mask", "box"),
          new Field("hitbox", "[-6, -23, 12, 24]"),
          new Field("animations", "{Walk: {strip: walk.png, frames: 4}}"));

  static final List<Field> LETTERING =
      List.of(
          new Field("font", "../fonts/title.ttf"),
          new Field("font size", "16"),
          new Field("bold", "true"),
          new Field("outline", "\"#000\""),
          new Field("align", "center"),
          new Field("vertical align", "center"),
          new Field("wrap", "false"),
          new Field("smooth", "false"));

  private static final List<Field> FACE =
      List.of(
          new Field("counter", "bar"),
          new Field("digits", "5"),
          new Field("grows", "up"),
          new Field("background", "\"#202020\""));

  private static final Field LAYER_NAME = new Field("layer", "Sky");
  private static final Field VISIBLE = new Field("visible", "false");

  static final List<Field> DEBUT =
      List.of(
          LAYER_NAME,
          new Field("order", "1"),
          VISIBLE,
          new Field("opacity", "0.5"),
          new Field("tint", "\"#ff8080\""),
          new Field("animation", "Walk"),
          new Field("text", "\"Game over\""),
          new Field("value", "3"),
          new Field("minimum", "0"),
          new Field("maximum", "10"));

  private static final Field AT = new Field("at", "[320, 240]");
  private static final Field VALUES = new Field("values", "{HP: 3, Awake: true}");
  private static final Field EVENTS = new Field("events", "[{if: Always, then: Add 1 to Score}]");

  public static final Form FILE =
      of(
          "a frame or sheet",
          new Field("include", "[../eventsheets/platform.yaml]"),
          new Field("globals", "{Score: 0, Name: \"Ana\", Paused: false}"),
          new Field("qualifiers", "{Enemy: {values: {HP: 3}}}"),
          new Field("objects", "{Hero: {size: [32, 32]}}"),
          new Field("players", "{Player 1: {left: A, right: D}}"),
          new Field("layers", "{Sky: {parallax: 0.5}, Main: {}, HUD: {pinned: true}}"),
          new Field("backdrops", "[{at: [0, 448], size: [640, 32]}]"),
          new Field("instances", "[{object: Hero, at: [320, 240]}]"),
          EVENTS,
          new Field(
              "functions",
              "{Double: {parameters: {N: 0}, result: 0, events: [then: Return N * 2]}}"),
          new Field("saved", "[Best]"),
          new Field("title", "My game"),
          new Field("size", "[640, 480]"),
          new Field("window", "[320, 240]"),
          new Field("zoom", "2"),
          new Field("fullscreen", "true"),
          new Field("rate", "60"),
          new Field("background", "\"#1b2030\""));

  static final Form OBJECT =
      of(
              "an object",
              VALUES,
              new Field("is", "[Enemy]"),
              new Field("type", "obstacle"),
              new Field("parts", "[Detector]"),
              new Field("sprite", "../sprites/hero.yaml"))
          .withLook()
          .with(POINTS)
          .with(COSTUME)
          .with(DEBUT)
          .with(LETTERING)
          .with(FACE);

  static final Form SPRITE = of("a sprite").withLook().with(POINTS).with(COSTUME);

  static final Form ANIMATION =
      of(
              "an animation",
              new Field("strip", "walk.png"),
              new Field("frames", "4"),
              new Field("cell", "[16, 16]"),
              new Field("images", "[walk1.png, walk2.png]"),
              new Field("speed", "10"),
              new Field("loop", "false"))
          .withLook()
          .with(POINTS);

  static final Form POSE =
      of("an image of an animation", new Field("hold", "2")).withLook().with(POINTS);

  static final Form LAYER =
      of(
          "a layer",
          new Field("parallax", "[0.5, 1]"),
          new Field("pinned", "true"),
          new Field("wrap", "[640, 0]"),
          VISIBLE);

  static final Form QUALIFIER = of("a qualifier", VALUES, new Field("parts", "[Health bar]"));

  static final Form BACKDROP =
      of(
              "a backdrop",
              AT,
              new Field("type", "platform"),
              LAYER_NAME,
              new Field("tiled", "[640, 64]"))
          .withLook();

  static final Form INSTANCE =
      of("an instance", new Field("object", "Hero"), AT, VALUES).with(DEBUT);

  static final Form EVENT =
      of(
          "an event",
          new Field("if", "Score > 10"),
          new Field("then", "Add 1 to Score"),
          new Field("else", "Set Score to 0"),
          EVENTS);

  static final Form GROUP =
      of(
          "a group",
          new Field("group", "Movement"),
          new Field("active", "false"),
          new Field("runs when paused", "true"),
          EVENTS);

  static final Form INCLUSION =
      of("an include among events", new Field("include", "../eventsheets/hud.yaml"));

  static final Form FUNCTION =
      of(
          "a function",
          new Field("parameters", "{Amount: 0}"),
          new Field("locals", "{Sum: 0}"),
          new Field("result", "0"),
          EVENTS);

  public List<String> keys() {
    return fields.stream().map(Field::key).toList();
  }

  Optional<Field> field(String key) {
    return fields.stream().filter(field -> field.key().equals(key)).findFirst();
  }

  private static Form of(String what, Field... fields) {
    return new Form(what, List.of(fields));
  }

  private Form with(List<Field> more) {
    List<Field> all = new ArrayList<>(fields);
    all.addAll(more);
    return new Form(what, List.copyOf(all));
  }

  private Form withLook() {
    return new Form(what, Stream.concat(LOOK.stream(), fields.stream()).toList());
  }
}
