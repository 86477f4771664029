package fastloop.lang.check;

import fastloop.lang.frame.Frame;
import fastloop.lang.frame.ObjectDeclaration;
import fastloop.lang.frame.Placement;
import fastloop.lang.frame.RecordsDeclaration;
import fastloop.lang.frame.ValueDeclaration;
import fastloop.lang.script.Event;
import fastloop.lang.script.EventLocals;
import fastloop.lang.script.Expr;
import fastloop.lang.script.Routine;
import fastloop.lang.script.Script;
import fastloop.lang.script.Selector;
import fastloop.lang.script.Variable;
import fastloop.lang.selection.ReachedSentence;
import fastloop.lang.selection.SelectionSurvey;
import fastloop.lang.source.Names;
import fastloop.lang.source.Place;
import fastloop.lang.vocabulary.Slot;
import fastloop.runtime.sentences.Effect;
import fastloop.runtime.sentences.Role;
import fastloop.runtime.sentences.SentenceForm;
import fastloop.runtime.value.DictionaryValue;
import fastloop.runtime.value.GridValue;
import fastloop.runtime.value.RecordTable;
import fastloop.runtime.value.ValueSet;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The texts in a frame that an object may come to show, or an expression to give, be it through
 * values or functions.
 */
public final class WrittenTexts {
  private sealed interface Source {}

  /** A text as it stands in a file. */
  public record Written(String text, Place place) implements Source {
    /** Where a part stands that starts at an index of the text; or else where the text does. */
    public Place placeOf(String part, int index) {
      int at = place.text().indexOf(part, index);
      at = at < 0 ? place.text().indexOf(part) : at;
      return at < 0
          ? place
          : new Place(place.file(), place.start() + at, place.start() + at + part.length());
    }
  }

  /**
   * What happens to a text on its way, from what says most of the shown text to what says least.
   */
  public enum Passage {
    WHOLE,
    CUT,
    JOINED,
    ALTERED;

    Passage or(Passage other) {
      return compareTo(other) >= 0 ? this : other;
    }

    /** A text that is cut was complete as it was written, whatever its parts are joined to. */
    Passage then(Passage later) {
      return this == WHOLE || later == ALTERED ? later : this;
    }
  }

  private record Flow(Source from, Passage passage) {}

  private record Column(String table, String field) implements Source {}

  private record Shown(String object) implements Source {}

  private record Global(String key) implements Source {}

  private record Field(String object, String key) implements Source {}

  private record Local(int routine, String name, int slot) implements Source {}

  private record Result(int routine) implements Source {}

  private final Script script;
  private final Map<Source, List<Flow>> sources = new HashMap<>();

  public WrittenTexts(Frame frame, Script script, SelectionSurvey selections) {
    this.script = script;
    for (RecordsDeclaration records : frame.records()) {
      String table = records.table().name();
      records.cells().forEach(it -> note(new Column(table, Names.key(it.name().text())), it));
    }
    frame.globals().forEach(it -> note(new Global(Names.key(it.name().text())), it));
    for (ObjectDeclaration object : frame.objects()) {
      String key = Names.key(object.name().text());
      note(new Shown(key), object.initialAppearance().text(), object.textPlace());
      noteFields(key, object.values());
      object.among(frame.qualifiers()).forEach(qualifier -> noteFields(key, qualifier.values()));
    }
    for (Placement instance : frame.instances()) {
      String key = Names.key(instance.object().text());
      Place place = instance.appearance().places().getOrDefault("text", instance.object().place());
      note(new Shown(key), instance.appearance().initialAppearance().text(), place);
      noteFields(key, instance.values());
    }
    selections.actions().forEach(this::note);
    for (Event top : script.events()) {
      top.withDescendants().forEach(event -> noteLocals(event, top.routine()));
    }
  }

  private void noteLocals(Event event, int routine) {
    for (ValueSet.Entry local : event.locals().own().entries()) {
      note(new Local(routine, local.name(), local.slot()), local.first(), event.place());
    }
    for (EventLocals.LoopName name : event.locals().loopNames()) {
      Source holder = new Local(routine, name.local().name(), name.local().slot());
      flow(name.loop().argument(Slot.Kind.EXPRESSION), holder, routine, name.loop().place());
    }
  }

  /** Each text, with the most that may happen to it. */
  public Map<Written, Passage> shownBy(String object) {
    return reaching(List.of(new Flow(new Shown(Names.key(object)), Passage.WHOLE)));
  }

  /** The texts that reach an expression only as they were written. */
  public List<Written> givenWholeBy(Expr text, int routine, Place place) {
    return reaching(flowsOf(text, Passage.WHOLE, routine, place).toList()).entrySet().stream()
        .filter(it -> it.getValue() == Passage.WHOLE)
        .map(Map.Entry::getKey)
        .toList();
  }

  private Map<Written, Passage> reaching(List<Flow> ends) {
    Map<Written, Passage> found = new LinkedHashMap<>();
    Set<Flow> seen = new HashSet<>();
    Deque<Flow> left = new ArrayDeque<>(ends);
    while (!left.isEmpty()) {
      Flow next = left.remove();
      if (next.from instanceof Written written) {
        found.merge(written, next.passage, Passage::or);
      } else if (seen.add(next)) {
        for (Flow flow : sources.getOrDefault(next.from, List.of())) {
          left.add(new Flow(flow.from, flow.passage.then(next.passage)));
        }
      }
    }
    return found;
  }

  private void add(Source holder, Source from, Passage passage) {
    sources.computeIfAbsent(holder, unused -> new ArrayList<>()).add(new Flow(from, passage));
  }

  private void noteFields(String object, List<ValueDeclaration> values) {
    values.forEach(it -> note(new Field(object, Names.key(it.name().text())), it));
  }

  private void note(Source holder, ValueDeclaration value) {
    note(holder, value.first(), value.firstPlace());
  }

  private void note(Source holder, @Nullable Object value, Place place) {
    textsIn(value).forEach(text -> add(holder, new Written(text, place), Passage.WHOLE));
  }

  public static Stream<String> textsIn(@Nullable Object value) {
    if (value instanceof List<?> items) {
      return items.stream().flatMap(WrittenTexts::textsIn);
    } else if (value instanceof DictionaryValue dictionary) {
      return textsIn(List.copyOf(dictionary.toMap().values()));
    } else if (value instanceof GridValue grid) {
      return textsIn(grid.toRows());
    }
    return value instanceof String text ? Stream.of(text) : Stream.empty();
  }

  private void note(ReachedSentence.AtAction step) {
    Expr.Call call = step.action().call();
    List<Source> holders = List.of();
    if (call.has(Effect.USES_SHOWN_TEXT)) {
      holders = shown(call);
    } else if (call.form() == SentenceForm.RETURN) {
      holders = List.of(new Result(step.routine()));
    } else if (call.declaration().indexOf(Slot.Kind.VALUE) >= 0) {
      holders = holders(step.action().changed().orElseThrow(), step.routine());
    }
    for (Source holder : holders) {
      call.arguments().forEach(argument -> flow(argument, holder, step.routine(), step.place()));
    }
    call.visit(
        part -> {
          if (part instanceof Expr.Call inner && inner.form() == SentenceForm.CALL) {
            noteArguments(inner, step);
          }
        });
  }

  /** A call's last arguments are those of the function. */
  private void noteArguments(Expr.Call call, ReachedSentence.AtAction step) {
    Routine routine = script.routines().get(call.routine());
    List<Variable.Local> parameters = routine == null ? List.of() : routine.parameters();
    int first = call.arguments().size() - parameters.size();
    for (int i = 0; i < parameters.size(); i++) {
      Source parameter =
          new Local(call.routine(), parameters.get(i).name(), parameters.get(i).slot());
      flow(call.arguments().get(first + i), parameter, step.routine(), step.place());
    }
  }

  private void flow(Expr from, Source holder, int routine, Place place) {
    flowsOf(from, Passage.WHOLE, routine, place).forEach(it -> add(holder, it.from, it.passage));
  }

  private static Stream<Flow> flowsOf(Expr from, Passage passage, int routine, Place place) {
    List<Source> direct = List.of();
    if (from.type() == double.class || from.type() == boolean.class) {
      return Stream.empty();
    } else if (from instanceof Expr.Constant constant) {
      direct = textsIn(constant.value()).<Source>map(it -> new Written(it, place)).toList();
    } else if (from instanceof Expr.Read read) {
      direct = holders(read, routine);
    } else if (from instanceof Expr.Call call) {
      if (call.form() == SentenceForm.CALL) {
        direct = List.of(new Result(call.routine()));
      } else if (call.form() == SentenceForm.RECORD_FIELD) {
        String field = (String) ((Expr.Constant) call.arguments().get(0)).value();
        RecordTable table = (RecordTable) ((Expr.Constant) call.arguments().get(1)).value();
        direct = List.of(new Column(table.name(), Names.key(field)));
      } else if (call.has(Effect.USES_SHOWN_TEXT)) {
        direct = shown(call);
      } else {
        // The key of an item is no part of the item.
        return call.arguments().stream()
            .filter(it -> !readsAnItem(call) || it.type() != String.class)
            .flatMap(it -> flowsOf(it, through(call, it).then(passage), routine, place));
      }
    }
    return direct.stream().map(it -> new Flow(it, passage));
  }

  private static Passage through(Expr.Call call, Expr argument) {
    if (call.declaration().role() == Role.OPERATOR) {
      return Passage.JOINED;
    }
    if (call.has(Effect.CUTS_TEXT) && argument.equals(call.arguments().get(0))) {
      return Passage.CUT;
    }
    return readsAnItem(call) ? Passage.WHOLE : Passage.ALTERED;
  }

  private static boolean readsAnItem(Expr.Call call) {
    return call.has(Effect.INDEXES_LIST)
        || call.has(Effect.NEEDS_ITEM)
        || call.has(Effect.TAKES_KEY);
  }

  private static List<Source> shown(Expr.Call call) {
    Selector subject = ((Expr.Picked) call.arguments().get(0)).selector();
    return subject.members().stream().<Source>map(it -> new Shown(Names.key(it.name()))).toList();
  }

  private static List<Source> holders(Expr.Read read, int routine) {
    Selector owner = read.owner();
    if (read.variable() instanceof Variable.Global global) {
      return List.of(new Global(global.key()));
    } else if (read.variable() instanceof Variable.Local local) {
      return List.of(new Local(routine, local.name(), local.slot()));
    } else if (read.variable() instanceof Variable.Field field && owner != null) {
      return owner.members().stream()
          .<Source>map(member -> new Field(Names.key(member.name()), field.key()))
          .toList();
    }
    return List.of();
  }
}
