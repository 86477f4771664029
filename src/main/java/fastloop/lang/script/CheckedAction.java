package fastloop.lang.script;

import fastloop.lang.source.Place;
import fastloop.lang.vocabulary.Slot;
import fastloop.runtime.names.MemberObject;
import fastloop.runtime.sentences.Effect;
import fastloop.runtime.sentences.SentenceForm;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * A checked action.
 *
 * @param named the objects that the action names; the first is its lead
 * @param place the whole action, with its subject
 * @param until the conditions of a {@code Wait until}, which itself names only its lead
 * @param creates the objects in the {@code creates} of the function that the action calls
 */
public record CheckedAction(
    Expr.Call call,
    List<Selector> named,
    Place place,
    List<CheckedCondition> until,
    List<Selector> creates) {
  /**
   * The actions that decide whom an {@code else} is for. A log or a flash must not be among them.
   */
  static List<CheckedAction> decidingElse(List<CheckedAction> actions) {
    List<CheckedAction> others =
        actions.stream()
            .filter(
                it ->
                    !it.call.is(SentenceForm.LOG) && !it.call.has(Effect.CHANGES_ONLY_THE_PICTURE))
            .toList();
    return others.isEmpty() ? actions : others;
  }

  /** The action's sentence, and those that it waits for. */
  public Stream<Expr.Call> calls() {
    return Stream.concat(Stream.of(call), until.stream().flatMap(it -> it.calls().stream()));
  }

  /** The objects that the action and the conditions that it waits for name. */
  public List<Selector> allNamed() {
    return Stream.concat(named.stream(), CheckedCondition.namedBy(until).stream())
        .distinct()
        .toList();
  }

  /** The objects of which only what the action has made is selected afterwards. */
  public List<Selector> selectedAnew() {
    return created().map(List::of).orElse(creates);
  }

  /** The value that the action sets, if any. */
  public Optional<Expr.Read> changed() {
    return call.declaration().indexOf(Slot.Kind.VALUE) < 0
        ? Optional.empty()
        : Optional.of((Expr.Read) call.argument(Slot.Kind.VALUE));
  }

  /** The object that the action creates, if any. */
  public Optional<Selector> created() {
    return call.form() == SentenceForm.CREATE
        ? Optional.of(((Expr.Whole) call.argument(Slot.Kind.POPULATION)).selector())
        : Optional.empty();
  }

  /** Whether what the action creates is a qualifier, of which a name chooses the object. */
  public boolean createsByName() {
    return call.arguments().stream().anyMatch(it -> it.type() == MemberObject.class);
  }
}
