package fastloop.compile;

import fastloop.ir.Op;
import fastloop.script.Action;
import fastloop.script.Condition;
import fastloop.script.Event;
import fastloop.script.Expr;
import fastloop.script.Selector;
import fastloop.script.Variable;
import fastloop.vocabulary.Comparisons;
import fastloop.vocabulary.Values;
import java.util.List;
import java.util.stream.Stream;

/**
 * Lowers the commonest small event, one test and one simple change of a number, without a branch. A
 * branch that goes either way at random costs more than the rest of such an event together.
 */
final class Tallies {
  private Tallies() {}

  /** Tells whether the event, from its last condition on, was of that kind and has been written. */
  static boolean lower(Event event, Selections selections, Block block) {
    Taps taps = block.lowering.taps;
    // An observer of sentences is to see the condition and the action apart.
    if (taps.followSentences()
        || event.actions().size() != 1
        || !event.children().isEmpty()
        || !event.otherwise().isEmpty()) {
      return false;
    }
    Action action = event.actions().get(0);
    Condition last = event.conditions().get(event.conditions().size() - 1);
    if (!(last instanceof Condition.Single single) || !isComparison(single) || !isSimple(action)) {
      return false;
    }
    List<Selector> named = Stream.concat(action.named().stream(), last.named().stream()).toList();
    Join join = new Join(named, selections, block);
    if (!join.isOneRow() && !isOwnAffair(action, single, join)) {
      return false;
    }
    Expr.Read target = action.changed().orElseThrow();
    block.at(action.call().place());
    join.each(
        block,
        (combination, unused, body) -> {
          Expressions expressions = new Expressions(selections, combination, body);
          Op chosen =
              Op.callStatic(
                  Intrinsics.class,
                  "select",
                  taps.tallied(expressions.lower(single.call())),
                  expressions.lower(action.call()),
                  expressions.lower(target));
          body.run(expressions.store(target, chosen));
        });
    return true;
  }

  private static boolean isComparison(Condition.Single single) {
    return single.call().declaration().method().getDeclaringClass() == Comparisons.class
        && Expressions.isHarmless(single.call());
  }

  private static boolean isSimple(Action action) {
    return action.call().declaration().method().getDeclaringClass() == Values.class
        && action.changed().filter(target -> target.type() == double.class).isPresent()
        && !(action.changed().orElseThrow().variable() instanceof Variable.BuiltIn)
        && action.call().arguments().stream().noneMatch(Expr.Call.class::isInstance);
  }

  /** Whether each instance is tested and changed by itself, so that no table of them is needed. */
  private static boolean isOwnAffair(Action action, Condition.Single single, Join join) {
    return join.columns().size() == 1
        && action.named().size() == 1
        && action.named().equals(single.named())
        && action.changed().orElseThrow().owner() != null;
  }
}
