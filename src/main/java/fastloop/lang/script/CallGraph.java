package fastloop.lang.script;

import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Stream;

/**
 * Which sentences run which routines. A routine is a loop, a function or a signal, and is known by
 * its number.
 */
public final class CallGraph {
  /**
   * A sentence, or a part of a sentence, that runs a routine.
   *
   * @param event has the sentence among its own conditions and actions
   * @param from the routine that the event is in, or {@link Event#NO_ROUTINE}
   */
  public record Caller(Expr.Call call, Event event, int from) {}

  private final Map<Integer, List<Event>> handlers = new HashMap<>();
  private final Map<Integer, List<Caller>> callers = new HashMap<>();
  private final Map<Integer, Set<Integer>> callees = new HashMap<>();
  private final Map<Integer, Set<Selector>> named = new HashMap<>();

  /** The events are the top-level events of a frame, those of its functions included. */
  public CallGraph(List<Event> events) {
    for (Event event : events) {
      if (event.routine() != Event.NO_ROUTINE) {
        handlers.computeIfAbsent(event.routine(), unused -> new ArrayList<>()).add(event);
      }
      add(event, event.routine());
    }
  }

  private void add(Event event, int from) {
    if (from != Event.NO_ROUTINE) {
      event.named().forEach(named.computeIfAbsent(from, unused -> new LinkedHashSet<>())::add);
    }
    Consumer<Expr.Call> sentence = whole -> whole.visit(part -> add(part, event, from));
    event.conditions().forEach(condition -> condition.calls().forEach(sentence));
    event.actions().forEach(action -> action.calls().forEach(sentence));
    event.children().forEach(child -> add(child, from));
    event.otherwise().forEach(action -> action.calls().forEach(sentence));
  }

  private void add(Expr part, Event event, int from) {
    if (part instanceof Expr.Call call && call.runsEvents()) {
      callers
          .computeIfAbsent(call.routine(), unused -> new ArrayList<>())
          .add(new Caller(call, event, from));
      callees.computeIfAbsent(from, unused -> new LinkedHashSet<>()).add(call.routine());
    }
  }

  /** The top-level events of a routine, in sheet order. */
  public List<Event> handlers(int routine) {
    return handlers.getOrDefault(routine, List.of());
  }

  /** In the order in which they would run. */
  public List<Caller> callers(int routine) {
    return callers.getOrDefault(routine, List.of());
  }

  /** The objects that a routine's own events name. */
  public Set<Selector> named(int routine) {
    return named.getOrDefault(routine, Set.of());
  }

  /** The given routines and all that they run, nearest first, by way of followed routines only. */
  public List<Integer> reachedFrom(Collection<Integer> routines, Predicate<Integer> followed) {
    Set<Integer> seen = new LinkedHashSet<>(routines);
    List<Integer> reached = new ArrayList<>(seen);
    for (int i = 0; i < reached.size(); i++) {
      for (int callee : callees.getOrDefault(reached.get(i), Set.of())) {
        if (followed.test(callee) && seen.add(callee)) {
          reached.add(callee);
        }
      }
    }
    return reached;
  }

  /** Every part of these sentences, and of all the sentences that they run, nearest first. */
  public List<Expr> partsOf(Stream<? extends Expr> sentences) {
    return partsOf(sentences, Event::callsWithDescendants);
  }

  /** The same, taking only some sentences from each top-level event that is run. */
  public List<Expr> partsOf(
      Stream<? extends Expr> sentences, Function<Event, Stream<Expr.Call>> taken) {
    List<Expr> parts = new ArrayList<>();
    sentences.forEachOrdered(sentence -> sentence.visit(parts::add));
    Set<Integer> followed = new HashSet<>();
    for (int i = 0; i < parts.size(); i++) {
      if (parts.get(i) instanceof Expr.Call call
          && call.runsEvents()
          && followed.add(call.routine())) {
        handlers(call.routine()).stream().flatMap(taken).forEach(it -> it.visit(parts::add));
      }
    }
    return parts;
  }
}
