package fastloop.lang.script;

import fastloop.runtime.sentences.Effect;
import fastloop.runtime.sentences.SentenceForm;
import fastloop.runtime.world.Group;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;

/** Finds the waits that end a pause, and so must not stand still in that pause. */
public final class HitStops {

  private final CallGraph calls;
  private final List<Event> topEvents;
  private final Set<Expr.Call> idleActivations = new LinkedHashSet<>();
  private boolean onlyWaitsEndPauses;
  private final Set<CheckedAction> endingWaits = Collections.newSetFromMap(new IdentityHashMap<>());
  private final Map<Integer, Boolean> leavesPausedByRoutine = new HashMap<>();
  private final Set<Integer> runAfterPause = new HashSet<>();
  private final Deque<Integer> unwalked = new ArrayDeque<>();

  public HitStops(Script script) {
    topEvents = script.events();
    calls = script.calls();
    List<Expr.Call> actions =
        script.events().stream()
            .flatMap(Event::withDescendants)
            .flatMap(Event::allActions)
            .map(CheckedAction::call)
            .toList();
    if (actions.stream().noneMatch(it -> it.has(Effect.PAUSES))
        || actions.stream().noneMatch(it -> it.form() == SentenceForm.WAIT)) {
      return;
    }
    Stream<Event> awake = topEvents.stream().filter(Event::runsWhenPaused);
    List<Expr> inPause = calls.partsOf(awake.flatMap(Event::callsWithDescendants));
    onlyWaitsEndPauses = !hasAny(inPause, Effect.RESUMES) && !hasAny(inPause, Effect.LEAVES_FRAME);
    script.events().forEach(event -> walk(List.of(event), false));
    script.routines().keySet().forEach(routine -> walk(calls.handlers(routine), false));
    while (!unwalked.isEmpty()) {
      walk(calls.handlers(unwalked.remove()), true);
    }
  }

  public boolean endsAPause(CheckedAction wait) {
    return endingWaits.contains(wait);
  }

  /** Whether no group that runs when paused resumes the game or leaves the frame. */
  public boolean onlyWaitsEndPauses() {
    return onlyWaitsEndPauses;
  }

  /**
   * Each {@code Activate group} after a pause and a wait whose group would resume the game, if only
   * that group ran when paused.
   */
  public List<Expr.Call> idleActivations() {
    return List.copyOf(idleActivations);
  }

  /** Gives whether the events, or what led to them, may have paused the game. */
  private boolean walk(List<Event> events, boolean pausedBefore) {
    boolean paused = pausedBefore;
    for (Event event : events) {
      boolean afterThen = walk(event.actions(), event.children(), paused);
      paused = walk(event.otherwise(), List.of(), paused) || afterThen;
    }
    return paused;
  }

  private boolean walk(List<CheckedAction> actions, List<Event> children, boolean pausedBefore) {
    boolean paused = pausedBefore;
    for (int i = 0; i < actions.size(); i++) {
      Expr.Call call = actions.get(i).call();
      if (call.form() == SentenceForm.WAIT) {
        List<CheckedAction> rest = actions.subList(i + 1, actions.size());
        if (resumes(rest, children) || (paused && leavesTheFrame(rest, children))) {
          endingWaits.add(actions.get(i));
        } else if (paused) {
          noteIdleActivations(rest, children);
        }
      } else if (call.runsEvents()) {
        if (paused && runAfterPause.add(call.routine())) {
          unwalked.add(call.routine());
        }
        paused |= leavesPaused(call);
      } else {
        paused = call.has(Effect.PAUSES) || (paused && !call.has(Effect.RESUMES));
      }
    }
    return walk(children, paused);
  }

  private boolean leavesPaused(Expr.Call call) {
    return leavesPausedByRoutine.computeIfAbsent(
        call.routine(),
        unused -> {
          List<Expr> parts = calls.partsOf(Stream.of(call));
          return hasAny(parts, Effect.PAUSES) && !hasAny(parts, Effect.RESUMES);
        });
  }

  private boolean resumes(List<CheckedAction> actions, List<Event> children) {
    return hasAny(runInPause(untilPause(actions, children), HitStops::untilPause), Effect.RESUMES);
  }

  private void noteIdleActivations(List<CheckedAction> actions, List<Event> children) {
    for (Expr part : runInPause(untilPause(actions, children), HitStops::untilPause)) {
      if (part instanceof Expr.Call call && call.has(Effect.ACTIVATES_GROUP)) {
        Stream<Expr.Call> activated = activatedBy(call).flatMap(HitStops::untilPause);
        if (hasAny(calls.partsOf(activated, HitStops::untilPause), Effect.RESUMES)) {
          idleActivations.add(call);
        }
      }
    }
  }

  /** The parts of the sentences, of what they call, and of what they activate to run in a pause. */
  private List<Expr> runInPause(
      Stream<Expr.Call> sentences, Function<Event, Stream<Expr.Call>> taken) {
    List<Expr> parts = new ArrayList<>(calls.partsOf(sentences, taken));
    Set<Event> followed = Collections.newSetFromMap(new IdentityHashMap<>());
    for (int i = 0; i < parts.size(); i++) {
      if (parts.get(i) instanceof Expr.Call call && call.has(Effect.ACTIVATES_GROUP)) {
        Stream<Event> awake = activatedBy(call).filter(Event::runsWhenPaused).filter(followed::add);
        parts.addAll(calls.partsOf(awake.flatMap(taken), taken));
      }
    }
    return parts;
  }

  /** The group's events, less those that run only when called. */
  private Stream<Event> activatedBy(Expr.Call activation) {
    return topEvents.stream()
        .filter(event -> event.trigger() == null)
        .filter(
            event ->
                event.groups().stream()
                    .anyMatch(
                        group ->
                            activation.arguments().contains(new Expr.Handle(Group.class, group))));
  }

  private boolean leavesTheFrame(List<CheckedAction> actions, List<Event> children) {
    Stream<Expr.Call> below = children.stream().flatMap(Event::callsWithDescendants);
    return hasAny(
        runInPause(
            Stream.concat(actions.stream().map(CheckedAction::call), below),
            Event::callsWithDescendants),
        Effect.LEAVES_FRAME);
  }

  private static Stream<Expr.Call> untilPause(Event event) {
    return Stream.concat(
        untilPause(event.actions(), event.children()), untilPause(event.otherwise(), List.of()));
  }

  /** A {@code Resume} that follows another {@code Pause} belongs to that pause. */
  private static Stream<Expr.Call> untilPause(List<CheckedAction> actions, List<Event> children) {
    List<Expr.Call> before =
        actions.stream().map(CheckedAction::call).takeWhile(it -> !it.has(Effect.PAUSES)).toList();
    return before.size() < actions.size()
        ? before.stream()
        : Stream.concat(before.stream(), children.stream().flatMap(HitStops::untilPause));
  }

  private static boolean hasAny(List<Expr> parts, Effect wanted) {
    return parts.stream().anyMatch(part -> part.has(wanted));
  }
}
