package fastloop.lang.script;

import fastloop.lang.source.Place;
import fastloop.runtime.sentences.Effect;
import fastloop.runtime.sentences.Invocation;
import fastloop.runtime.sentences.SentenceForm;
import fastloop.runtime.value.ValueSet;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A checked event.
 *
 * @param groups the numbers of the groups round a top-level event, outermost first
 * @param runsWhenPaused whether this is a top-level event of a group that runs when paused
 * @param isElseIf whether this continues the {@link ElseIfChain} of the event before it in its list
 * @param trigger what calls the event; a trigger is not among the conditions
 */
public record Event(
    Place place,
    List<Integer> groups,
    boolean runsWhenPaused,
    boolean isElseIf,
    Expr.@Nullable Call trigger,
    EventLocals locals,
    List<CheckedCondition> conditions,
    List<CheckedAction> actions,
    List<CheckedAction> otherwise,
    List<Event> children) {

  /** Stands for the routine of an event that belongs to no loop, function or signal. */
  public static final int NO_ROUTINE = -1;

  public Event withTrigger(Expr.@Nullable Call other) {
    return new Event(
        place,
        groups,
        runsWhenPaused,
        isElseIf,
        other,
        locals,
        conditions,
        actions,
        otherwise,
        children);
  }

  public boolean isTriggeredBy(SentenceForm form) {
    return trigger != null && trigger.form() == form;
  }

  /** The number of the loop, function or signal that triggers this top-level event. */
  public int routine() {
    return trigger == null || trigger.arguments().isEmpty() ? NO_ROUTINE : trigger.routine();
  }

  /** Whether this is a top-level event of a function. */
  public boolean isOfAFunction() {
    return routine() != NO_ROUTINE
        && Objects.requireNonNull(trigger).arguments().get(0).type() == Invocation.class;
  }

  /** Whether the event has no condition but {@code Always}. A trigger does not count. */
  public boolean isUnconditional() {
    return !isElseIf
        && conditions.stream()
            .allMatch(
                it ->
                    it instanceof CheckedCondition.Single single
                        && single.call().has(Effect.HOLDS_ALWAYS));
  }

  /** Its own actions, those of {@code else} included. */
  public Stream<CheckedAction> allActions() {
    return Stream.concat(actions.stream(), otherwise.stream());
  }

  /** The local values that one of its own actions can name. */
  public ValueSet localsSeenBy(CheckedAction action) {
    return otherwise.contains(action) ? locals.seenByElse() : locals.seenByThen();
  }

  /** This event and all below it, in sheet order. */
  public Stream<Event> withDescendants() {
    return Stream.concat(Stream.of(this), children.stream().flatMap(Event::withDescendants));
  }

  /** The sentences of this event and of all below it, in sheet order. */
  public Stream<Expr.Call> callsWithDescendants() {
    return withDescendants().flatMap(Event::calls);
  }

  /** The objects that its own conditions and actions name. */
  public Stream<Selector> named() {
    return Stream.concat(
        CheckedCondition.namedBy(conditions).stream(),
        allActions().flatMap(action -> action.allNamed().stream()));
  }

  /**
   * The object whose instances {@code then} and {@code else} share out: the first of the conditions
   * that {@code else} names before creating it.
   */
  public Optional<Selector> splitByElse() {
    Set<Selector> used = new HashSet<>();
    Set<Selector> created = new HashSet<>();
    for (CheckedAction action : CheckedAction.decidingElse(otherwise)) {
      action.named().stream()
          .map(Selector::column)
          .filter(it -> !created.contains(it))
          .forEach(used::add);
      created.addAll(action.selectedAnew());
    }
    return CheckedCondition.namedBy(conditions).stream()
        .filter(it -> used.contains(it.column()))
        .findFirst();
  }

  /** Its own conditions' and actions' sentences. */
  public Stream<Expr.Call> calls() {
    return Stream.concat(
        conditions.stream().flatMap(condition -> condition.calls().stream()),
        allActions().flatMap(CheckedAction::calls));
  }
}
