package fastloop.ir;

import fastloop.source.Place;
import java.util.List;

/** One step of a procedure. There are no jumps, so a block is only ever left at its end. */
public sealed interface Statement {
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
