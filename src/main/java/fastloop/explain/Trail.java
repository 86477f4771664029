package fastloop.explain;

import fastloop.script.Action;
import fastloop.script.Condition;
import fastloop.script.Expr;
import fastloop.script.Script;
import fastloop.source.Place;
import fastloop.world.Instance;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** What led to a point of a run, from the innermost outward. */
sealed interface Trail {

  /** The top-to-bottom pass. */
  record Top() implements Trail {
    @Override
    public Trail outer() {
      return this;
    }

    @Override
    public List<Instance> instances() {
      return List.of();
    }
  }

  /** In a loop, function or signal. Only a loop has an index of 0 or more. */
  record Inside(Trail outer, int routine, Work caller, int index) implements Trail {
    @Override
    public List<Instance> instances() {
      return caller.instances;
    }
  }

  /** In a turn of {@code For each} or {@code Collision}. */
  record Turn(Trail outer, Condition condition, List<Instance> instances) implements Trail {}

  /** In the rest of an event, after its Wait. */
  record Resumed(Trail outer, Action waited) implements Trail {
    @Override
    public List<Instance> instances() {
      return List.of();
    }
  }

  Trail outer();

  List<Instance> instances();

  /** Its steps, the innermost first. */
  default Stream<Trail> steps() {
    return Stream.iterate(this, step -> !(step instanceof Top), Trail::outer);
  }

  /** A line for each step. */
  default List<String> describe(Script script, Place here, Detail detail) {
    Few<String> lines = new Few<>(detail.most(6));
    steps().forEach(step -> lines.add(() -> describe(step, script, here)));
    List<String> all = new ArrayList<>(lines.first());
    if (lines.leftOut() > 0) {
      all.add("and inside " + Words.number(lines.leftOut()) + " more");
    }
    return all;
  }

  private static String describe(Trail step, Script script, Place here) {
    String whose = step.instances().isEmpty() ? "" : " for " + Words.all(step.instances());
    if (step instanceof Inside inside) {
      return "in %s%s, %s at %s%s"
          .formatted(
              Words.routine(inside.routine(), script),
              inside.index() < 0 ? "" : " at index " + inside.index(),
              Words.started(inside.routine(), script),
              Quotes.where(((Expr.Call) inside.caller().sentence).place(), here),
              whose);
    } else if (step instanceof Turn turn) {
      return "in the turn of %s (%s)%s"
          .formatted(
              Quotes.of(turn.condition()),
              Quotes.where(Quotes.placeOf(turn.condition()), here),
              whose);
    }
    Action waited = ((Resumed) step).waited();
    return "after %s (%s)".formatted(Quotes.of(waited), Quotes.where(waited.call().place(), here));
  }
}
