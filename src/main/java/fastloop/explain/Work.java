package fastloop.explain;

import fastloop.script.Action;
import fastloop.script.Expr;
import fastloop.world.Instance;
import fastloop.world.Locals;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** A sentence, as it was worked out for one combination of instances. */
final class Work {
  /** A part of the sentence, with the value that the game found for it. */
  record Seen(Expr part, Object value) {}

  final Expr sentence;
  final Optional<Action> action;

  /** How many events were under way. */
  final int depth;

  final List<Instance> instances = new ArrayList<>();
  final List<Seen> seen = new ArrayList<>();
  Optional<Locals> locals = Optional.empty();
  Optional<Object> result = Optional.empty();

  /** False if a run error came in the middle of it. */
  boolean isFinished;

  /** How many iterations of a loop it ran, if it starts one. */
  long iterations;

  Work(Expr sentence, Optional<Action> action, int depth) {
    this.depth = depth;
    this.sentence = sentence;
    this.action = action;
  }

  Optional<Object> valueOf(Expr part) {
    return part instanceof Expr.Constant constant
        ? Optional.of(constant.value())
        : seen.stream().filter(it -> it.part().equals(part)).map(Seen::value).findFirst();
  }
}
