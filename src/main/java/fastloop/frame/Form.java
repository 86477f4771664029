package fastloop.frame;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** The keys that one kind of mapping may have; {@code what} is its name in messages. */
record Form(String what, List<Field> fields) {
  /** A key, with an example of its value as it would be written. */
  record Field(String key, String example) {}

  private static final List<Field> LOOK =
      List.of(
          new Field("size", "[32, 32]"),
          new Field("color", "\"#e04040\""),
          new Field("image", "../sprites/hero.png"),
          new Field("pixels", "[.x., xxx]"),
          new Field("palette", "{r: \"#e04040\", w: \"#fff\"}"));

  private static final Field AT = new Field("at", "[320, 240]");
  private static final Field VALUES = new Field("values", "{HP: 3, Awake: true}");
  private static final Field EVENTS = new Field("events", "[{if: Always, then: Add 1 to Score}]");

  static final Form FILE =
      of(
          "a frame or sheet",
          new Field("include", "[../eventsheets/platform.yaml]"),
          new Field("globals", "{Score: 0, Name: \"Ana\", Paused: false}"),
          new Field("qualifiers", "{Enemy: {values: {HP: 3}}}"),
          new Field("objects", "{Hero: {size: [32, 32]}}"),
          new Field("players", "{Player 1: {left: A, right: D}}"),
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
          new Field("fullscreen", "true"),
          new Field("rate", "60"),
          new Field("background", "\"#1b2030\""));

  static final Form OBJECT =
      of(
              "an object",
              new Field("hotspot", "bottom-center"),
              new Field("mask", "box"),
              VALUES,
              new Field("is", "[Enemy]"),
              new Field("type", "obstacle"),
              new Field("parts", "[Detector]"))
          .withLook();

  static final Form QUALIFIER = of("a qualifier", VALUES);

  static final Form BACKDROP = of("a backdrop", AT, new Field("type", "platform")).withLook();

  static final Form INSTANCE = of("an instance", new Field("object", "Hero"), AT, VALUES);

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

  List<String> keys() {
    return fields.stream().map(Field::key).toList();
  }

  Optional<Field> field(String key) {
    return fields.stream().filter(field -> field.key().equals(key)).findFirst();
  }

  private static Form of(String what, Field... fields) {
    return new Form(what, List.of(fields));
  }

  private Form withLook() {
    return new Form(what, Stream.concat(LOOK.stream(), fields.stream()).toList());
  }
}
