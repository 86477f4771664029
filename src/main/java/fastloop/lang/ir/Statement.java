package fastloop.lang.ir;

import fastloop.lang.source.Place;
import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;

/** One step of a procedure. There are no jumps, so a block is only ever left at its end. */
public sealed interface Statement {
  /** The same step with its operations and then its body replaced, in the order that they run. */
  default Statement rewritten(UnaryOperator<Op> op, UnaryOperator<List<Statement>> body) {
    if (this instanceof Let let) {
      return new Let(let.local(), op.apply(let.value()));
    } else if (this instanceof Do effect) {
      return new Do(op.apply(effect.op()));
    } else if (this instanceof If branch) {
      return new If(op.apply(branch.test()), body.apply(branch.body()));
    } else if (this instanceof For loop) {
      return new For(
          loop.index(),
          op.apply(loop.limit()),
          loop.step(),
          op.apply(loop.guard()),
          body.apply(loop.body()));
    }
    return this;
  }

  /** The variable that this step gives a value. */
  default Optional<Op.Local> defined() {
    if (this instanceof Let let) {
      return Optional.of(let.local());
    }
    return this instanceof For loop ? Optional.of(loop.index()) : Optional.empty();
  }

  /** The operations outside the body, in the order that they run. */
  default List<Op> operations() {
    if (this instanceof Let let) {
      return List.of(let.value());
    } else if (this instanceof Do effect) {
      return List.of(effect.op());
    } else if (this instanceof If branch) {
      return List.of(branch.test());
    }
    return this instanceof For loop ? List.of(loop.limit(), loop.guard()) : List.of();
  }

  /** Empty but for an {@link If} or a {@link For}. */
  default List<Statement> body() {
    return List.of();
  }

  /** The place of the first sentence in a block, at any depth. */
  static Optional<Place> firstPlace(List<Statement> block) {
    for (Statement statement : block) {
      Optional<Place> found =
          statement instanceof At at ? Optional.of(at.place()) : firstPlace(statement.body());
      if (found.isPresent()) {
        return found;
      }
    }
    return Optional.empty();
  }

  /** How many sentences start in a block, at any depth. */
  static int sentenceCount(List<Statement> block) {
    int count = 0;
    for (Statement statement : block) {
      count += statement instanceof At ? 1 : sentenceCount(statement.body());
    }
    return count;
  }

  /** Gives a variable its value, for the rest of the block. */
  record Let(Op.Local local, Op value) implements Statement {}

  /** Works something out for its effect. As a procedure's last statement, it gives the result. */
  record Do(Op op) implements Statement {}

  /** Runs the body if the test holds. */
  record If(Op test, List<Statement> body) implements Statement {}

  /** Counts from 0 by a step, while below a limit that is read once and while the guard holds. */
  record For(Op.Local index, Op limit, int step, Op guard, List<Statement> body)
      implements Statement {}

  /** Says which sentence the following code comes from, for run errors. */
  sealed interface Mark extends Statement {}

  /** The sentence at a place. */
  record At(Place place) implements Mark {}

  /** In shared code: the sentence of that number {@link Among} the caller's. */
  record AtNth(int number) implements Mark {}

  /** Before a call of shared code: the places of the sentences that it stands for. */
  record Among(List<Place> places) implements Mark {}
}
