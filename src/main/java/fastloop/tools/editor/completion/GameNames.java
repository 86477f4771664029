package fastloop.tools.editor.completion;

import fastloop.lang.frame.Frame;
import fastloop.lang.frame.FunctionDeclaration;
import fastloop.lang.frame.ObjectDeclaration;
import fastloop.lang.frame.QualifierDeclaration;
import fastloop.lang.frame.RecordsDeclaration;
import fastloop.lang.frame.ValueDeclaration;
import fastloop.lang.game.AnalysedFrame;
import fastloop.lang.source.Mentions;
import fastloop.lang.source.Names;
import fastloop.lang.source.Nesting;
import fastloop.lang.source.Place;
import fastloop.lang.source.SourceText;
import fastloop.lang.source.StandardSheets;
import fastloop.lang.source.Symbol;
import fastloop.lang.syntax.Lexicon;
import fastloop.lang.syntax.NameSet;
import fastloop.lang.vocabulary.Declaration;
import fastloop.lang.vocabulary.Vocabulary;
import fastloop.lang.vocabulary.Wording;
import fastloop.runtime.display.Layer;
import fastloop.runtime.display.ParticleKind;
import fastloop.runtime.geometry.TileGrid;
import fastloop.runtime.input.Bindings;
import fastloop.runtime.sentences.Animating;
import fastloop.runtime.sentences.Effect;
import fastloop.runtime.sentences.Role;
import fastloop.runtime.sentences.SentenceForm;
import fastloop.runtime.value.Kind;
import fastloop.runtime.value.RecordTable;
import fastloop.tools.editor.Cursor;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What a frame declares, as lists to offer. */
final class GameNames {
  /**
   * A value that sentences can name.
   *
   * @param type as a slot has it; {@code Object} if that is not known
   * @param declared where, to find the comment on the value
   */
  record Value(String name, Class<?> type, @Nullable Place declared) {
    static Value of(ValueDeclaration value) {
      return new Value(
          value.name().text(), Kind.of(value.first()).javaType(), value.name().place());
    }

    boolean isStandard() {
      return declared != null && StandardSheets.holds(declared);
    }

    boolean fits(Class<?> wanted) {
      return type == Object.class || wanted.isAssignableFrom(type);
    }
  }

  /** An object, which is its own only member, or a qualifier. */
  record Holder(
      String name,
      boolean isQualifier,
      boolean isPart,
      List<ObjectDeclaration> members,
      List<Value> values) {
    List<String> animations() {
      return members.stream()
          .flatMap(it -> it.graphics().animationNames().stream())
          .distinct()
          .toList();
    }

    boolean has(String value) {
      String key = Names.key(value);
      return values.stream().anyMatch(it -> Names.key(it.name).equals(key));
    }

    /** As the checker has it, one member that can is enough. */
    boolean canUse(Declaration sentence) {
      if (sentence.has(Effect.USES_COUNTER)) {
        return members.stream().anyMatch(it -> it.graphics().isCounter());
      } else if (sentence.has(Effect.USES_SHOWN_TEXT) || sentence.has(Effect.REVEALS_TEXT)) {
        return members.stream().anyMatch(it -> it.graphics().isText());
      } else if (sentence.method().getDeclaringClass() == Animating.class) {
        return members.stream().anyMatch(it -> !it.graphics().animationNames().isEmpty());
      }
      return isPart || sentence.form() != SentenceForm.PIN;
    }
  }

  private static final List<String> ALTERABLE_VALUES =
      IntStream.rangeClosed('A', 'Z').mapToObj(it -> "Alterable Value " + (char) it).toList();

  private final Optional<Frame> frame;
  private final Mentions mentions;
  private final Cursor cursor;
  private final Map<String, Holder> holders = new LinkedHashMap<>();
  private @Nullable List<Mentions.Mention> mentioned;

  GameNames(Optional<AnalysedFrame> analysed, Cursor cursor) {
    this.cursor = cursor;
    frame = analysed.flatMap(AnalysedFrame::frame);
    mentions = analysed.map(it -> it.analysis().mentions()).orElseGet(Mentions::new);
    frame.ifPresent(this::addHolders);
  }

  private void addHolders(Frame declared) {
    Set<String> parts =
        Stream.concat(
                declared.objects().stream().flatMap(it -> it.parts().stream()),
                declared.qualifiers().stream().flatMap(it -> it.parts().stream()))
            .map(it -> Names.key(it.text()))
            .collect(Collectors.toSet());
    Map<String, Holder> qualifiers = new LinkedHashMap<>();
    for (QualifierDeclaration qualifier : declared.qualifiers()) {
      qualifier(qualifiers, qualifier.name())
          .values
          .addAll(qualifier.values().stream().map(Value::of).toList());
    }
    // The game's own objects stand before those of standard sheets.
    for (ObjectDeclaration object : ownFirst(declared.objects(), ObjectDeclaration::name)) {
      List<Value> values = new ArrayList<>(object.values().stream().map(Value::of).toList());
      for (SourceText name : object.qualifiers()) {
        if (isBeingTyped(name.place())) {
          continue;
        }
        values.addAll(qualifier(qualifiers, name).values);
        qualifier(qualifiers, name).members.add(object);
      }
      String key = Names.key(object.name().text());
      holders.put(
          key,
          new Holder(object.name().text(), false, parts.contains(key), List.of(object), values));
    }
    qualifiers.values().forEach(this::addSharedValues);
    qualifiers.values().stream()
        .sorted(Comparator.comparing(it -> it.members.isEmpty()))
        .forEach(it -> holders.putIfAbsent(Names.key(it.name), it));
  }

  /** Qualifiers, loops and timers come to be by being named, so half a name would offer itself. */
  private boolean isBeingTyped(Place place) {
    return place.line() == cursor.line() + 1 && cursor.document().holds(place);
  }

  private static Holder qualifier(Map<String, Holder> qualifiers, SourceText name) {
    return qualifiers.computeIfAbsent(
        Names.key(name.text()),
        unused -> new Holder(name.text(), true, false, new ArrayList<>(), new ArrayList<>()));
  }

  /** A qualifier also has the values that all its members have. */
  private void addSharedValues(Holder qualifier) {
    List<Holder> members =
        qualifier.members.stream().flatMap(it -> holder(it.name().text()).stream()).toList();
    for (Value value : members.isEmpty() ? List.<Value>of() : members.get(0).values) {
      if (!qualifier.has(value.name) && members.stream().allMatch(it -> it.has(value.name))) {
        qualifier.values.add(value);
      }
    }
  }

  private static <T> List<T> ownFirst(List<T> declared, Function<T, SourceText> name) {
    return declared.stream()
        .sorted(Comparator.comparing(it -> StandardSheets.holds(name.apply(it).place())))
        .toList();
  }

  private <T> List<T> declared(Function<Frame, List<T>> part) {
    return frame.map(part).orElse(List.of());
  }

  Collection<Holder> holders() {
    return holders.values();
  }

  Optional<Holder> holder(String name) {
    return Optional.ofNullable(holders.get(Names.key(name)));
  }

  List<Value> globals() {
    return ownFirst(declared(Frame::globals), ValueDeclaration::name).stream()
        .map(Value::of)
        .toList();
  }

  List<FunctionDeclaration> functions() {
    return ownFirst(declared(Frame::functions), FunctionDeclaration::name);
  }

  List<RecordTable> records() {
    return declared(Frame::records).stream().map(RecordsDeclaration::table).toList();
  }

  Stream<RecordTable> recordsCalled(String name) {
    return records().stream().filter(it -> Names.key(it.name()).equals(Names.key(name)));
  }

  /** The keys that a field of a table may hold, if the field is one of the table's links. */
  List<String> linkedKeys(String table, String field) {
    return declared(Frame::records).stream()
        .filter(it -> Names.key(it.name().text()).equals(Names.key(table)))
        .flatMap(it -> Stream.ofNullable(it.links().get(Names.key(field))))
        .flatMap(target -> recordsCalled(target.text()))
        .flatMap(it -> it.keys().stream())
        .toList();
  }

  List<String> players() {
    return declared(Frame::players).stream().map(Bindings::player).toList();
  }

  List<String> layers() {
    return declared(it -> it.viewSettings().layers()).stream().map(Layer::name).toList();
  }

  List<String> tileLayers() {
    Set<Integer> numbers =
        declared(it -> it.viewSettings().scenery().grids()).stream()
            .map(TileGrid::layer)
            .collect(Collectors.toSet());
    return declared(it -> it.viewSettings().layers()).stream()
        .filter(it -> numbers.contains(it.number()))
        .map(Layer::name)
        .toList();
  }

  List<String> particles() {
    return declared(it -> it.viewSettings().particles()).stream().map(ParticleKind::name).toList();
  }

  /** The names that sentences and groups declare by using them, such as those of loops. */
  List<String> mentioned(Symbol.Sort sort) {
    if (mentioned == null) {
      mentioned = mentions.all();
    }
    return mentioned.stream()
        .filter(it -> it.symbol().sort() == sort && !isBeingTyped(it.place()))
        .sorted(Comparator.comparing(it -> StandardSheets.holds(it.place())))
        .map(Mentions.Mention::symbol)
        .distinct()
        .map(Symbol::name)
        .toList();
  }

  Lexicon lexicon(List<Value> locals) {
    List<String> tables = records().stream().map(RecordTable::name).toList();
    Stream<String> declared =
        Stream.of(
                locals.stream(),
                globals().stream(),
                holders().stream().flatMap(it -> it.values.stream()))
            .flatMap(it -> it.map(Value::name));
    Stream<String> builtIn =
        Vocabulary.STANDARD.declarations().stream()
            .filter(it -> it.role() == Role.VALUE)
            .flatMap(it -> it.wordings().stream().map(Wording::text));
    return new Lexicon(
        new NameSet(holders().stream().map(Holder::name).toList()),
        new NameSet(
            Stream.of(declared, builtIn, ALTERABLE_VALUES.stream(), tables.stream())
                .flatMap(it -> it)
                .distinct()
                .toList()),
        new NameSet(Stream.concat(players().stream(), Stream.of("First player")).toList()),
        new NameSet(functions().stream().map(it -> it.name().text()).toList()),
        new NameSet(tables),
        new NameSet(records().stream().flatMap(it -> it.fields().stream()).toList()));
  }

  /** The comment that ends a declaration's line, or else the comment right above that line. */
  static String commentOn(@Nullable Place declared) {
    if (declared == null) {
      return "";
    }
    String text = declared.file().text();
    String rest =
        text.substring(
            declared.end(), Math.max(declared.end(), text.indexOf('\n', declared.end())));
    int hash = Nesting.indexOutsideQuotes(rest, " #");
    if (hash >= 0) {
      return rest.substring(hash + 2).strip();
    }
    String comment = "";
    int end = text.lastIndexOf('\n', declared.start());
    while (end > 0) {
      int start = text.lastIndexOf('\n', end - 1);
      String line = text.substring(start + 1, end).strip();
      if (!line.startsWith("#") || line.startsWith("# --")) {
        break;
      }
      comment = line.substring(1) + comment;
      end = start;
    }
    return comment.strip();
  }
}
