package fastloop.compile;

import fastloop.script.Action;
import fastloop.script.Event;
import fastloop.script.Expr;
import fastloop.script.Routine;
import fastloop.script.Script;
import fastloop.source.Names;
import fastloop.vocabulary.Form;
import fastloop.world.Memory;
import fastloop.world.Pairing;
import fastloop.world.Renumbering;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;

/**
 * Knows the memories and continuations of a program by what their events say, and not by their
 * lines or numbers, so that they can be found again after an edit.
 */
public final class Landmarks {
  /**
   * The rest of an event after a Wait.
   *
   * @param shape how its tables are laid out, which code that takes over must agree on
   * @param loops those whose indexes it keeps
   */
  record Continuation(Event event, Action waitAction, String shape, List<Integer> loops) {}

  private final Script script;
  private final List<Continuation> continuations;

  Landmarks(Script script, List<Continuation> continuations) {
    this.script = script;
    this.continuations = continuations;
  }

  /** From this program's numbers to another's. */
  public Renumbering to(Landmarks other) {
    if (other == this) {
      return new Renumbering(it -> it, it -> it, this::loopsOf);
    }
    IdentityHashMap<Event, Pairing.Mark> own = events();
    IdentityHashMap<Event, Pairing.Mark> others = other.events();
    int[] memories = Pairing.of(memories(own), other.memories(others));
    List<Pairing.Mark> before = continuations(own);
    List<Pairing.Mark> after = other.continuations(others);
    int[] waits = Pairing.of(before, after);
    // An event may be compiled several times to one effect, and fewer times after the edit.
    Arrays.setAll(
        waits, it -> waits[it] == Pairing.NONE ? after.indexOf(before.get(it)) : waits[it]);
    return new Renumbering(it -> memories[it], it -> waits[it], other::loopsOf);
  }

  private int[] loopsOf(int continuation) {
    return continuations.get(continuation).loops.stream().mapToInt(Integer::intValue).toArray();
  }

  /** An event stays itself while its conditions, and those of its parents, say the same. */
  private IdentityHashMap<Event, Pairing.Mark> events() {
    IdentityHashMap<Event, Pairing.Mark> marks = new IdentityHashMap<>();
    script.events().forEach(event -> mark(event, caller(event), marks));
    script.probes().forEach(probe -> mark(probe.event(), "probe", marks));
    return marks;
  }

  private static void mark(Event event, Object parent, IdentityHashMap<Event, Pairing.Mark> marks) {
    Object loose =
        List.of(parent, said(event.conditions().stream().flatMap(it -> it.calls().stream())));
    Object exact = List.of(loose, said(event.withDescendants().flatMap(Event::calls)));
    marks.put(event, new Pairing.Mark(exact, loose));
    event.children().forEach(child -> mark(child, loose, marks));
  }

  /** A wait in a function keeps its locals by slot, so they are part of what it is known by. */
  private Object caller(Event event) {
    Expr.Call trigger = event.trigger();
    if (trigger == null || trigger.arguments().isEmpty()) {
      return trigger == null ? "" : trigger.form();
    }
    Routine routine = script.routines().get(trigger.routine());
    return List.of(nameOf(trigger.routine()), routine == null ? "" : routine.locals().layout());
  }

  private String nameOf(int routine) {
    return Names.key(script.blueprint().loops().get(routine));
  }

  private static List<String> said(Stream<Expr.Call> calls) {
    return calls.map(call -> Names.key(call.place().text())).toList();
  }

  private List<Pairing.Mark> memories(IdentityHashMap<Event, Pairing.Mark> events) {
    List<Pairing.Mark> marks = new ArrayList<>();
    script.blueprint().memories().forEach(kind -> marks.add(new Pairing.Mark(kind, kind)));
    events.forEach(
        (event, mark) -> {
          List<Expr.Handle> handles = memoriesOf(event);
          for (int i = 0; i < handles.size(); i++) {
            Expr.Handle handle = handles.get(i);
            marks.set(handle.number(), within(mark, List.of(i, handle.type())));
          }
        });
    return marks;
  }

  private static List<Expr.Handle> memoriesOf(Event event) {
    List<Expr.Handle> handles = new ArrayList<>();
    for (Expr.Call call : event.calls().toList()) {
      call.visit(
          part -> {
            if (part instanceof Expr.Handle handle
                && Memory.class.isAssignableFrom(handle.type())) {
              handles.add(handle);
            }
          });
    }
    return handles;
  }

  private List<Pairing.Mark> continuations(IdentityHashMap<Event, Pairing.Mark> events) {
    return continuations.stream()
        .map(
            it ->
                within(
                    Objects.requireNonNull(events.get(it.event)),
                    List.of(
                        waitsIn(it.event.actions()).indexOf(it.waitAction),
                        waitsIn(it.event.otherwise()).indexOf(it.waitAction),
                        it.shape,
                        it.loops.stream().map(this::nameOf).toList())))
        .toList();
  }

  private static List<Action> waitsIn(List<Action> actions) {
    return actions.stream().filter(action -> action.call().form() == Form.WAIT).toList();
  }

  private static Pairing.Mark within(Pairing.Mark event, Object detail) {
    return new Pairing.Mark(List.of(event.exact(), detail), List.of(event.loose(), detail));
  }
}
