package fastloop.tools.editor.annotations;

import fastloop.lang.script.CheckedCondition;
import fastloop.lang.script.Selector;
import fastloop.lang.selection.Reach;
import fastloop.lang.selection.Reaches;
import fastloop.lang.source.Place;
import fastloop.lang.source.Printable;
import fastloop.runtime.sentences.SentenceForm;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;

/**
 * Tells in whole sentences how one object came to be picked as it is at the action {@code here}.
 */
record ReachExplanation(
    DocumentSentences sentences, PickingFacts facts, Selector object, Place here) {
  private static final int MOST_CALLERS = 3;
  private static final int LONGEST_CONDITION = 100;

  List<String> of(Reaches selected) {
    Reach reach = selected.of(object);
    List<String> told = new ArrayList<>();
    if (facts.isOnly(object)) {
      told.add("There is one " + object + " in the frame, and no action creates another.");
    }
    if (object.isPart()) {
      told.add(object + " is a part of " + object.column() + ", and the two are picked together.");
    }
    if (reach.origin() instanceof Reach.Created made) {
      told.add("Line " + made.action().place().line() + " picks just what it has created.");
    } else if (reach.origin() instanceof Reach.FromCaller caller) {
      told.add(fromCaller(selected, caller.routine()));
    } else if (reach.isWhole()) {
      told.add(
          "No condition narrows " + object + " down here, so every living " + object + " counts.");
    } else {
      told.add("Picking starts from every " + object + " that is alive.");
    }
    for (Reach.Step step : reach.steps()) {
      if (step instanceof Reach.Tested tested) {
        told.add(tested(tested.condition()));
      } else if (step instanceof Reach.LeftOver left) {
        told.add("Each " + left.split() + " that got to a \"then\" above is left out.");
      } else if (step instanceof Reach.CreatedFor created) {
        told.add(
            "Line "
                + created.action().place().line()
                + " picks each together with what it creates for it.");
      } else if (step instanceof Reach.Waited wait) {
        told.add(
            "Line "
                + wait.action().place().line()
                + (wait.cuts()
                    ? " lets each " + wait.action().named().get(0) + " wait and go on by itself."
                    : " waits. What was picked stays picked, unless it has been destroyed."));
      }
    }
    return told;
  }

  private String fromCaller(Reaches selected, int routine) {
    List<Place> callers = facts.callers(routine);
    String places =
        callers.stream()
            .limit(MOST_CALLERS)
            .map(it -> it.seenFrom(here))
            .collect(Collectors.joining(", ", " (", callers.size() > MOST_CALLERS ? ", …)" : ")"));
    return "A "
        + facts.sortOf(routine).noun
        + " starts from what is picked where it is run"
        + (callers.isEmpty() ? "" : places)
        + switch (facts.handed(selected, object)) {
          case NAMED, ONE -> ": one " + object.column() + " at a time.";
          case SOME -> ", which may be one " + object.column() + " or many.";
          case ALL -> ": every " + object.column() + ".";
        };
  }

  private String tested(CheckedCondition condition) {
    SentenceForm form =
        condition instanceof CheckedCondition.Single single
            ? single.call().form()
            : SentenceForm.PLAIN;
    boolean isNamed = condition.named().stream().anyMatch(it -> it.column() == object.column());
    String does =
        switch (form) {
          case FOR_EACH, REPEAT -> "runs the rest of the event for one at a time";
          case COLLISION -> "runs the rest of the event for each pair that has begun to touch";
          case PICK_ONE, PICK_BEST -> isNamed ? "keeps one" : "keeps those picked with the winner";
          case ONLY_ONE_ACTION -> "drops those that also got this far on the tick before";
          default -> isNamed ? "keeps those that pass" : "keeps those picked with one that passes";
        };
    String written = Printable.clip(sentences.textAt(condition.place()), LONGEST_CONDITION);
    return "Line " + condition.place().line() + " " + does + ": " + written;
  }
}
