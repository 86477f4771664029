package fastloop.tools.editor.completion;

import fastloop.lang.source.Symbol;
import fastloop.lang.vocabulary.Declaration;
import fastloop.lang.vocabulary.Slot;
import fastloop.runtime.display.AnimationName;
import fastloop.runtime.display.Layer;
import fastloop.runtime.display.ParticleName;
import fastloop.runtime.display.Tint;
import fastloop.runtime.input.Control;
import fastloop.runtime.input.ControlName;
import fastloop.runtime.input.Key;
import fastloop.runtime.input.KeySet;
import fastloop.runtime.names.FrameSearch;
import fastloop.runtime.names.MemberObject;
import fastloop.runtime.sentences.Effect;
import fastloop.runtime.sentences.SentenceForm;
import fastloop.runtime.sentences.Signal;
import fastloop.runtime.sound.Sound;
import fastloop.runtime.value.Container;
import fastloop.runtime.value.RecordTable;
import fastloop.runtime.world.Easing;
import fastloop.runtime.world.Exit;
import fastloop.runtime.world.Group;
import fastloop.runtime.world.Loop;
import fastloop.runtime.world.Timer;
import fastloop.tools.editor.completion.Candidate.Description;
import fastloop.tools.editor.completion.Completion.Sort;
import fastloop.tools.editor.completion.GameNames.Holder;
import fastloop.tools.editor.completion.GameNames.Value;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What each kind of slot takes: as a blank in a whole sentence, and as names to choose from. */
final class Blanks {
  /** Games write colours in figures, so these are found by their names. */
  private static final List<String> COLOURS =
      List.of(
          "white #ffffff",
          "black #000000",
          "red #e04040",
          "orange #f09030",
          "yellow #f0d040",
          "green #40b050",
          "blue #4080e0",
          "purple #9050d0",
          "pink #f080b0",
          "brown #805030",
          "grey #808080");

  private static final Pattern BARE_NAME = Pattern.compile("\\p{L}[\\p{L}\\p{Nd}_ ]*");

  /** The names that a slot takes. A text has {@code quoted} names. */
  record Choices(List<Candidate> names, boolean quoted) {}

  private final GameNames names;
  private final Surroundings around;
  private final NearbyFiles files;
  private final Map<Class<?>, List<Candidate>> namesByType = new HashMap<>();

  Blanks(GameNames names, Surroundings around, NearbyFiles files) {
    this.names = names;
    this.around = around;
    this.files = files;
  }

  static List<Candidate> colours() {
    return COLOURS.stream()
        .map(it -> it.split(" "))
        .map(
            it ->
                new Candidate(it[1], Sort.COLOUR, Template.of(it[1]), new Description(it[0]))
                    .foundBy(List.of(it[1], it[0]), List.of()))
        .toList();
  }

  static List<Candidate> controls() {
    return Candidate.names(
        Stream.of(Control.values()).map(Control::toString).toList(), Sort.WORD, "control");
  }

  static List<Candidate> keys() {
    return Candidate.names(Key.names(), Sort.NAME, "key");
  }

  static List<Candidate> objects(Collection<Holder> holders) {
    return holders.stream()
        .map(
            it ->
                new Candidate(
                    it.name(),
                    Sort.OBJECT,
                    Template.of(it.name()),
                    new Description(it.isQualifier() ? "qualifier" : "object")))
        .toList();
  }

  /** An object's or a player's name, in quotes only if it needs them. */
  static String spelt(String name) {
    return BARE_NAME.matcher(name).matches() ? name : "\"" + inQuotes(name) + "\"";
  }

  static String inQuotes(String text) {
    return text.replace("\"", "\"\"");
  }

  /** The objects that a slot takes. A sentence's own object comes last, as the least likely. */
  List<Holder> holders(Declaration sentence, Slot slot, @Nullable Holder own) {
    boolean isCreated =
        sentence.form() == SentenceForm.CREATE && slot.kind() == Slot.Kind.POPULATION;
    boolean isQualifier = slot.name().equals("qualifier");
    return around.holders().stream()
        .filter(
            it -> isQualifier ? it.isQualifier() : !isCreated || !(it.isQualifier() || it.isPart()))
        .filter(it -> it.canUse(sentence))
        .sorted(
            Comparator.comparing(
                it ->
                    (own != null && it.name().equals(own.name()))
                        || (isCreated && around.isNamed(it))))
        .toList();
  }

  /** Empty for a slot that takes objects, values or any expression. */
  Optional<Choices> choices(Declaration sentence, Slot slot, @Nullable Holder own) {
    if (slot.kind() == Slot.Kind.CHOICE) {
      return Optional.of(
          new Choices(Candidate.names(slot.choices().keySet(), Sort.WORD, slot.name()), false));
    } else if (slot.type() == ControlName.class) {
      return Optional.of(new Choices(controls(), false));
    } else if (slot.type() == AnimationName.class) {
      Stream<Holder> holders = own == null ? around.holders().stream() : Stream.of(own);
      return quoted(holders.flatMap(it -> it.animations().stream()), "animation");
    } else if (slot.type() == MemberObject.class) {
      Stream<Holder> qualifiers =
          own != null && own.isQualifier()
              ? Stream.of(own)
              : around.holders().stream().filter(Holder::isQualifier);
      return quoted(
          qualifiers.flatMap(it -> it.members().stream()).map(it -> it.name().text()), "object");
    } else if (slot.type() == Layer.class && sentence.has(Effect.USES_TILES)) {
      return quoted(names.tileLayers().stream(), "layer of tiles");
    } else if (slot.kind() == Slot.Kind.NAME) {
      return Optional.of(
          new Choices(namesByType.computeIfAbsent(slot.type(), this::namesOf), true));
    } else if (sentence.has(Effect.NAMES_EASING) && slot.name().equals("easing")) {
      return quoted(Easing.names().stream(), "easing");
    }
    return Optional.empty();
  }

  private static Optional<Choices> quoted(Stream<String> names, String detail) {
    return Optional.of(
        new Choices(Candidate.names(names.distinct().toList(), Sort.NAME, detail), true));
  }

  private List<Candidate> namesOf(Class<?> type) {
    Map<Class<?>, Supplier<List<Candidate>>> lists =
        Map.ofEntries(
            Map.entry(Group.class, () -> mentioned(Symbol.Sort.GROUP)),
            Map.entry(Loop.class, () -> mentioned(Symbol.Sort.LOOP)),
            Map.entry(Signal.class, () -> mentioned(Symbol.Sort.SIGNAL)),
            Map.entry(Timer.class, () -> mentioned(Symbol.Sort.TIMER)),
            Map.entry(Layer.class, () -> Candidate.names(names.layers(), Sort.NAME, "layer")),
            Map.entry(
                ParticleName.class,
                () -> Candidate.names(names.particles(), Sort.NAME, "particles")),
            Map.entry(KeySet.class, Blanks::keys),
            Map.entry(Tint.class, Blanks::colours),
            Map.entry(
                Sound.class,
                () -> Candidate.names(files.matching(NearbyFiles.SOUNDS), Sort.FILE, "sound")),
            Map.entry(Exit.class, this::frames),
            Map.entry(FrameSearch.class, this::frames));
    return lists.getOrDefault(type, List::of).get();
  }

  private List<Candidate> mentioned(Symbol.Sort sort) {
    return Candidate.names(names.mentioned(sort), Sort.NAME, sort.name().toLowerCase(Locale.ROOT));
  }

  private List<Candidate> frames() {
    return Candidate.names(files.sheets(true), Sort.FILE, "frame");
  }

  /** How a slot is shown in a list. */
  static String label(Slot slot) {
    return switch (slot.kind()) {
      case OBJECT, POPULATION, PLAYER -> slot.name();
      case SUBJECT -> "object";
      case NAME -> slot.type() == ControlName.class ? "CONTROL" : "\"" + slot.name() + "\"";
      default -> slot.name().toUpperCase(Locale.ROOT);
    };
  }

  /** Without the brackets round an object or a player. */
  Template blank(Declaration sentence, Slot slot, @Nullable Holder own) {
    Choices choices = choices(sentence, slot, own).orElse(null);
    if (choices != null) {
      Template blank =
          Template.choice(slot.name(), choices.names.stream().map(Candidate::label).toList());
      return choices.quoted ? blank.map(Blanks::inQuotes).between("\"", "\"") : blank;
    }
    return switch (slot.kind()) {
      case OBJECT, POPULATION, SUBJECT -> choiceOf(label(slot), holders(sentence, slot, own));
      case PLAYER ->
          Template.choice("player", names.players().stream().map(Blanks::spelt).toList());
      case DURATION ->
          Template.blank("1")
              .then(" ")
              .then(Template.choice("seconds", List.of("seconds", "ticks")));
      case VALUE -> Template.choice(slot.name(), values(slot.type(), own));
      case NEW_NAME -> Template.blank(slot.name());
      default ->
          sentence.has(Effect.COMPARES)
              ? compared(sentence, slot, own)
              : ofType(slot.name(), slot.type(), own);
    };
  }

  /** A newcomer compares a value with a number, and "a" and "b" would not say so. */
  private Template compared(Declaration sentence, Slot slot, @Nullable Holder own) {
    return slot.equals(sentence.slots().get(0))
        ? Template.choice("value", values(slot.type(), own))
        : ofType(nameOf(slot.type()), slot.type(), own);
  }

  static String nameOf(Class<?> type) {
    return type == String.class ? "text" : type == double.class ? "number" : "other";
  }

  /** A blank for an expression. */
  Template ofType(String name, Class<?> type, @Nullable Holder own) {
    if (type == RecordTable.class) {
      return Template.choice(name, names.records().stream().map(RecordTable::name).toList());
    } else if (type == String.class) {
      return Template.blank(name).between("\"", "\"");
    }
    return Container.isType(type) ? Template.choice(name, values(type, own)) : Template.blank(name);
  }

  /**
   * If the game has too many objects for a list, only those that the conditions name are listed.
   */
  Template choiceOf(String name, List<Holder> holders) {
    Template all = Template.choice(name, holders.stream().map(it -> spelt(it.name())).toList());
    return all.parts().get(0).choices().isEmpty()
        ? Template.choice(
            name, holders.stream().filter(around::isNamed).map(it -> spelt(it.name())).toList())
        : all;
  }

  private List<String> values(Class<?> type, @Nullable Holder own) {
    List<Value> bare = new ArrayList<>(around.locals());
    bare.addAll(own == null ? List.of() : own.values());
    bare.addAll(names.globals());
    Stream<String> owned =
        around.named().stream()
            .filter(unused -> own == null)
            .flatMap(
                holder ->
                    holder.values().stream()
                        .filter(it -> it.fits(type))
                        .map(it -> it.name() + "(" + spelt(holder.name()) + ")"));
    return Stream.concat(bare.stream().filter(it -> it.fits(type)).map(Value::name), owned)
        .distinct()
        .toList();
  }
}
