package fastloop.lang.frame;

import static fastloop.lang.frame.ValueShape.either;
import static fastloop.lang.frame.ValueShape.listOf;
import static fastloop.lang.frame.ValueShape.oneOrMore;
import static fastloop.lang.frame.ValueShape.words;

import fastloop.runtime.display.BlendMode;
import fastloop.runtime.display.TextOrCounter;
import fastloop.runtime.geometry.Surface;
import fastloop.runtime.input.Control;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * The keys that one kind of mapping may have.
 *
 * @param what its name in messages
 * @param strays what to tell someone who writes a key here that belongs elsewhere
 */
public record MappingKeys(String what, List<Field> fields, Map<String, String> strays)
    implements ValueShape {
  public MappingKeys(String what, List<Field> fields) {
    this(what, fields, Map.of());
  }

  /** A key, with an example of its value as it would be written, and help for editors to show. */
  public record Field(String key, String example, ValueShape takes, String help) {}

  private static final ValueShape SPOT = either(new ValueShape.Words(ImageSettings.SPOTS), PAIR);
  private static final ValueShape INSETS = either(NUMBER, PAIR, new ValueShape.Items(NUMBER, 4));
  private static final ValueShape SURFACE = words(Surface.values());
  private static final ValueShape CONTROLS =
      new Named(TEXTS, Stream.of(Control.values()).map(Control::toString).toList());

  private static final List<Field> LOOK =
      List.of(
          new Field("size", "[32, 32]", PAIR, "Width and height of a filled box."),
          new Field("circle", "16", NUMBER, "The radius of a filled circle."),
          new Field("color", "\"#e04040\"", COLOR, "The colour of the box, pixels or text."),
          new Field("image", "../sprites/hero.png", TEXT, "The path of an image."),
          new Field(
              "aseprite",
              "../sprites/hero.json",
              TEXT,
              "The path of the JSON of a sprite sheet from Aseprite."),
          new Field(
              "transparent",
              "\"#ff00ff\"",
              COLOR,
              "The colour that is clear in the look's images."),
          new Field("pixels", "[.x., xxx]", TEXTS, "Rows of characters; a dot is empty."),
          new Field(
              "palette",
              "{r: \"#e04040\", w: \"#fff\"}",
              new Named(COLOR),
              "A colour for each character."),
          new Field("corners", "6", NUMBER, "The radius of a box's round corners."),
          new Field("outline", "\"#000\"", COLOR, "A line around a box, a circle or letters."),
          new Field("outline width", "2", NUMBER, "In pixels, inward from the edge."),
          new Field("smooth", "false", FLAG, "Soft edges for curves and letters."),
          new Field(
              "nine slice", "4", INSETS, "How far in the corners reach, which keep their size."));

  private static final List<Field> POINTS =
      List.of(
          new Field("hotspot", "bottom-center", SPOT, "The pixel that stands at X and Y."),
          new Field("action point", "[14, 6]", SPOT, "Where shots and effects start."));

  static final MappingKeys POSE =
      of(
              "an image of an animation",
              new Field("hold", "2", NUMBER, "Shows it so many times as long."))
          .withLook()
          .with(POINTS);

  static final MappingKeys ANIMATION =
      of(
              "an animation",
              new Field("strip", "walk.png", TEXT, "An image to cut into equal cells."),
              new Field("frames", "4", NUMBER, "How many cells lie side by side."),
              new Field("cell", "[16, 16]", PAIR, "Width and height of a cell."),
              new Field("margin", "1", either(NUMBER, PAIR), "Pixels around all the cells."),
              new Field("spacing", "2", either(NUMBER, PAIR), "Pixels between two cells."),
              new Field(
                  "images",
                  "[walk1.png, walk2.png]",
                  oneOrMore(either(TEXTS, POSE)),
                  "Paths, cell numbers or pixels."),
              new Field("speed", "10", NUMBER, "Images a second."),
              new Field("loop", "false", FLAG, "Whether it starts again at its end."))
          .withLook()
          .with(POINTS);

  private static final List<Field> GRAPHICS =
      List.of(
          new Field("mask", "box", new ValueShape.Words(ImageSettings.MASKS), "What is solid."),
          new Field(
              "hitbox",
              "[-6, -23, 12, 24]",
              new ValueShape.Items(NUMBER, 4),
              "A mask, from the hotspot."),
          new Field(
              "animations",
              "{Walk: {strip: walk.png, frames: 4}}",
              new Named(ANIMATION),
              "By name; the first is shown at the start."));

  static final List<Field> TEXT_STYLE =
      List.of(
          new Field("font", "../fonts/title.ttf", TEXT, "The path of a TTF or OTF file."),
          new Field(
              "fallback fonts",
              "[../fonts/emoji.ttf]",
              oneOrMore(TEXT),
              "For the letters that the font lacks."),
          new Field("font size", "16", NUMBER, "In pixels."),
          new Field("bold", "true", FLAG, "Thicker letters."),
          new Field("align", "center", words("left", "center", "right"), "Across."),
          new Field("vertical align", "center", words("top", "center", "bottom"), "Downward."),
          new Field("wrap", "false", FLAG, "Breaks lines to fit the box."),
          new Field("padding", "8", INSETS, "Pixels between the box's edge and the text."),
          new Field("line spacing", "4", NUMBER, "Pixels added between lines."),
          new Field("markup", "true", FLAG, "Reads [color=#fc0]words[/color] in the text."),
          new Field("border", "\"#fff\"", COLOR, "A line around a text's box."),
          new Field("border width", "2", NUMBER, "In pixels, inward from the edge."));

  private static final List<Field> FACE =
      List.of(
          new Field("counter", "bar", words("digits", "bar"), "Makes it a counter."),
          new Field("digits", "5", NUMBER, "Pads with zeros to this many."),
          new Field(
              "grows", "up", words(TextOrCounter.Growth.values()), "The way that a bar fills."),
          new Field("background", "\"#202020\"", COLOR, "Behind the text or bar."));

  private static final Field LAYER_NAME =
      new Field("layer", "Sky", TEXT, "The layer that it is drawn on.");
  private static final Field VISIBLE =
      new Field("visible", "false", FLAG, "Whether it is drawn at first.");

  private static final Field BLEND =
      new Field("blend", "add", words(BlendMode.values()), "Brightens or darkens what is behind.");

  static final List<Field> APPEARANCE =
      List.of(
          LAYER_NAME,
          new Field("order", "1", NUMBER, "Higher is in front, within its layer."),
          VISIBLE,
          new Field("opacity", "0.5", NUMBER, "From 0 to 1."),
          new Field("tint", "\"#ff8080\"", COLOR, "Multiplies its colours."),
          BLEND,
          new Field("animation", "Walk", TEXT, "The one that it starts with."),
          new Field("text", "\"Game over\"", TEXT, "What a text object says."),
          new Field("visible characters", "0", NUMBER, "How much of its text is drawn at first."),
          new Field("value", "3", NUMBER, "A counter's first value."),
          new Field("minimum", "0", NUMBER, "A counter's lowest value."),
          new Field("maximum", "10", NUMBER, "A counter's highest value."));

  private static final Field AT =
      new Field("at", "[320, 240]", PAIR, "An instance's hotspot, or a backdrop's top left.");
  private static final Field VALUES =
      new Field("values", "{HP: 3, Awake: true}", FIRST_VALUES, "Its alterable values.");
  private static final Field EVENTS =
      new Field(
          "events",
          "[{if: Always, then: Add 1 to Score}]",
          listOf(new ValueShape.Later(() -> MappingKeys.EVENT)),
          "Events that run inside this.");

  private static final Field ENTRIES =
      new Field(
          "events",
          EVENTS.example(),
          listOf(
              either(
                  new ValueShape.Later(() -> MappingKeys.EVENT),
                  new ValueShape.Later(() -> MappingKeys.GROUP),
                  new ValueShape.Later(() -> MappingKeys.INCLUSION))),
          "Events and groups, which run from top to bottom on every tick.");

  static final MappingKeys OBJECT =
      of(
              "an object",
              VALUES,
              new Field("is", "[Enemy]", TEXTS, "Its qualifiers."),
              new Field("type", "obstacle", SURFACE, "Makes it collide as a backdrop does."),
              new Field("parts", "[Detector]", TEXTS, "Objects that each instance owns."),
              new Field("sprite", "../sprites/hero.yaml", TEXT, "A YAML file with its look."))
          .withLook()
          .with(POINTS)
          .with(GRAPHICS)
          .with(APPEARANCE)
          .with(TEXT_STYLE)
          .with(FACE);

  public static final MappingKeys SPRITE = of("a sprite").withLook().with(POINTS).with(GRAPHICS);

  static final MappingKeys LAYER =
      of(
          "a layer",
          new Field("parallax", "[0.5, 1]", either(NUMBER, PAIR), "Its share of the scrolling."),
          new Field("pinned", "true", FLAG, "Stays still in the window."),
          new Field("on top", "true", FLAG, "Lies in front of the layers of all other files."),
          new Field("wrap", "[640, 0]", PAIR, "Repeats after so many pixels; 0 is never."),
          BLEND,
          VISIBLE);

  static final MappingKeys QUALIFIER =
      of(
          "a qualifier",
          VALUES,
          new Field("parts", "[Health bar]", TEXTS, "Objects that each member owns."));

  static final MappingKeys BACKDROP =
      of(
              "a backdrop",
              AT,
              new Field("type", "platform", SURFACE, "How it collides."),
              LAYER_NAME,
              new Field("tiled", "[640, 64]", PAIR, "An area to fill with the look."))
          .withLook();

  static final MappingKeys INSTANCE =
      of(
              "an instance",
              new Field("object", "Hero", TEXT, "The object that it is one of."),
              AT,
              VALUES)
          .with(APPEARANCE);

  static final MappingKeys LEGEND_ENTRY =
      of(
              "an entry of a legend",
              new Field("type", "obstacle", SURFACE, "How the tile collides; by default, none."),
              new Field("mask", "box", new ValueShape.Words(ImageSettings.MASKS), "What is solid."),
              new Field("stretch", "true", FLAG, "Scales the picture to fill the cell."),
              new Field("offset", "[0, -12]", PAIR, "Moves the picture from the bottom left."),
              new Field("class", "wall", TEXT, "What TileClass$ gives."),
              new Field("properties", "{damage: 2}", new Named(TEXT), "What TileProperty gives."),
              new Field("object", "Hero", TEXT, "Places an instance in the cell."),
              VALUES)
          .withLook()
          .with(APPEARANCE);
  static final MappingKeys TEXT_MAP =
      of(
          "a map",
          new Field("cell", "[16, 16]", either(NUMBER, PAIR), "Width and height of a cell."),
          new Field(
              "legend",
              "{\"#\": {color: \"#556677\", type: obstacle}, P: Hero}",
              new Named(oneOrMore(either(TEXT, LEGEND_ENTRY))),
              "For each character a look, an object, or a list of those."),
          new Field(
              "rows", "[\"#.P#\", \"####\"]", TEXTS, "The cells; a dot or a space is empty."));
  static final MappingKeys EVENT =
      of(
              "an event",
              new Field("if", "Score > 10", SENTENCES, "Conditions, which all have to hold."),
              new Field(
                  "else if",
                  "Score > 5",
                  SENTENCES,
                  "In place of if: for what the events above did not take."),
              new Field("then", "Add 1 to Score", SENTENCES, "Actions, in order."),
              new Field("else", "Set Score to 0", SENTENCES, "Actions for what did not pass."),
              new Field(
                  "locals", "{Sum: 0}", FIRST_VALUES, "Values that start afresh with the event."),
              EVENTS)
          .withStrays("write \"else if\"", "elif", "elsif", "else when", "otherwise if");

  static final MappingKeys GROUP =
      of(
          "a group",
          new Field("group", "Movement", TEXT, "The group's name."),
          new Field("active", "false", FLAG, "Whether it runs at first."),
          new Field("runs when paused", "true", FLAG, "Goes on while the game is paused."),
          ENTRIES);

  static final MappingKeys INCLUSION =
      of(
          "an include among events",
          new Field("include", "../eventsheets/hud.yaml", TEXTS, "Sheets whose events run here."));

  static final MappingKeys FUNCTION =
      of(
          "a function",
          new Field("parameters", "{Amount: 0}", FIRST_VALUES, "What a call gives it."),
          new Field("locals", "{Sum: 0}", FIRST_VALUES, "Values that last for one call."),
          new Field("result", "0", FIRST_VALUE, "What it gives if nothing is returned."),
          new Field(
              "creates",
              "Bat",
              TEXTS,
              "Objects of which a call leaves just what it created selected."),
          new Field(
              "links",
              "{Room: Rooms}",
              new Named(TEXT),
              "For each parameter that takes a key of records, their table."),
          EVENTS);

  static final MappingKeys RECORDS_FORM =
      of(
          "the defaults of a table",
          new Field("fields", "{Damage: 1}", FIRST_VALUES, "What a record that omits them has."),
          new Field(
              "links",
              "[Next]",
              either(TEXTS, new Named(TEXT)),
              "The fields that hold keys of the same table, or for each such field its table."));

  static final MappingKeys DEFAULTS =
      of(
          "the defaults",
          new Field("objects", "{Cursor: {size: [8, 8]}}", new Named(OBJECT), "Objects, by name."),
          new Field(
              "records",
              "{Weapons: {fields: {Damage: 1}}}",
              new Named(RECORDS_FORM),
              "Tables of records, by name."));

  public static final MappingKeys FILE =
      of(
          "a frame or sheet",
          new Field("include", "[../eventsheets/platform.yaml]", TEXTS, "Sheets to load first."),
          new Field(
              "globals",
              "{Score: 0, Name: \"Ana\", Paused: false}",
              FIRST_VALUES,
              "Values that all frames share."),
          new Field(
              "records",
              "{Weapons: {sword: {Damage: 3}, bow: {Damage: 2}}}",
              new Named(new Named(FIRST_VALUES)),
              "Tables of read-only rows with the same fields."),
          new Field(
              "qualifiers",
              "{Enemy: {values: {HP: 3}}}",
              new Named(QUALIFIER),
              "Groups of objects."),
          new Field(
              "objects",
              "{Hero: {size: [32, 32]}}",
              new Named(OBJECT),
              "The kinds of thing, by name."),
          new Field(
              "defaults",
              "{objects: {Cursor: {size: [8, 8]}}}",
              DEFAULTS,
              "What another file may declare again, with just the keys that differ."),
          new Field(
              "particles",
              "{Sparks: {speed: [1, 3]}}",
              new Named(new ValueShape.Later(() -> ParticleKeys.FORM)),
              "What Emit starts, by name."),
          new Field(
              "players",
              "{Player 1: {left: A, right: D}}",
              new Named(CONTROLS),
              "Players and their keys."),
          new Field(
              "touch",
              "{fire 1: Jump, Escape: Pause, down: false}",
              either(FLAG, new Named(TEXT, TouchReader.NAMES)),
              "A web page's touch controls: a label or false for a control or key, swipes: true in place of the pad, buttons: false for only the buttons named, or false for none."),
          new Field(
              "layers",
              "{Sky: {parallax: 0.5}, Main: {}, HUD: {pinned: true}}",
              new Named(LAYER),
              "From back to front."),
          new Field(
              "backdrops",
              "[{at: [0, 448], size: [640, 32]}]",
              listOf(BACKDROP),
              "Ground and scenery."),
          new Field(
              "instances",
              "[{object: Hero, at: [320, 240]}]",
              listOf(INSTANCE),
              "What is there at the start."),
          ENTRIES,
          new Field(
              "functions",
              "{Double: {parameters: {N: 0}, result: 0, events: [then: Return N * 2]}}",
              new Named(FUNCTION),
              "Events that can be called by name."),
          new Field(
              "files", "[level*.yaml]", TEXTS, "The frames and sounds whose names are worked out."),
          new Field("saved", "[Best]", TEXTS, "The globals that are kept between runs."),
          new Field("title", "My game", TEXT, "The window's title."),
          new Field(
              "map",
              "../maps/level.tmx",
              either(TEXT, TEXT_MAP),
              "A Tiled map or world, or a level drawn as text."),
          new Field("size", "[640, 480]", PAIR, "Width and height of the frame."),
          new Field("window", "[320, 240]", PAIR, "How much of the frame is shown."),
          new Field("zoom", "2", NUMBER, "The camera's first zoom."),
          new Field("fullscreen", "true", FLAG, "Starts in full screen."),
          new Field("persistent", "true", FLAG, "The frame goes on as it was left."),
          new Field("rate", "60", NUMBER, "Ticks a second."),
          new Field("background", "\"#1b2030\"", COLOR, "Behind everything."));

  public List<String> keys() {
    return fields.stream().map(Field::key).toList();
  }

  Optional<Field> field(String key) {
    return fields.stream().filter(field -> field.key().equals(key)).findFirst();
  }

  private static MappingKeys of(String what, Field... fields) {
    return new MappingKeys(what, List.of(fields));
  }

  private MappingKeys with(List<Field> more) {
    List<Field> all = new ArrayList<>(fields);
    all.addAll(more);
    return new MappingKeys(what, List.copyOf(all));
  }

  private MappingKeys withStrays(String fix, String... keys) {
    return new MappingKeys(
        what, fields, Stream.of(keys).collect(Collectors.toMap(key -> key, key -> fix)));
  }

  private MappingKeys withLook() {
    return new MappingKeys(what, Stream.concat(LOOK.stream(), fields.stream()).toList());
  }
}
