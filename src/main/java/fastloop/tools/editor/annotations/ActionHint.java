package fastloop.tools.editor.annotations;

import fastloop.lang.script.CheckedAction;
import fastloop.lang.script.Expr;
import fastloop.lang.script.Selector;
import fastloop.lang.selection.Reach;
import fastloop.lang.selection.ReachSurvey;
import fastloop.lang.selection.Reaches;
import fastloop.lang.vocabulary.Slot;
import fastloop.runtime.sentences.Effect;
import fastloop.runtime.sentences.SentenceForm;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/**
 * Words the hint of one action: for whom it runs, and which instances of its other objects it gets.
 */
final class ActionHint {
  private final DocumentSentences sentences;
  private final PickingFacts facts;
  private final CheckedAction action;
  private final Reaches selected;
  private final StringBuilder label = new StringBuilder();
  private final List<String> tooltip = new ArrayList<>();

  private ActionHint(
      DocumentSentences sentences, PickingFacts facts, CheckedAction action, Reaches selected) {
    this.sentences = sentences;
    this.facts = facts;
    this.action = action;
    this.selected = selected;
  }

  static boolean touchesInstances(CheckedAction action) {
    return !action.named().isEmpty() || action.created().isPresent();
  }

  static PickingHint of(
      DocumentSentences sentences, PickingFacts facts, ReachSurvey.Reached reached) {
    CheckedAction action = reached.action();
    ActionHint hint = new ActionHint(sentences, facts, action, reached.selected());
    if (action.named().isEmpty()) {
      hint.addLoneCreate(action.created().orElseThrow());
    } else {
      hint.addLead(action.named().get(0));
    }
    return new PickingHint(
        action.place().end(), hint.label.toString(), String.join("\n", hint.tooltip));
  }

  private void addLoneCreate(Selector made) {
    label.append("one new ").append(made);
    tooltip.add(
        "This creates one "
            + made
            + " each time that it is reached, however many instances are picked.");
    tooltip.add("The actions after it reach just that new " + made + ".");
  }

  private void addLead(Selector lead) {
    boolean isOne = facts.isOne(selected, lead);
    boolean runsOnce = selected.runsOnce(action.named(), facts::isOne);
    List<Selector> others = others();
    ReachPhrase.Words whom = phrase(lead);
    if (action.call().is(SentenceForm.RETURN) && !runsOnce) {
      runsOnce = true;
      label.append("once, for ").append(isOne ? whom.each() : oldest(lead));
      tooltip.add("\"Return\" ends the call at once, so only the first run gives the result.");
    } else {
      boolean runsForPairs = others.stream().anyMatch(it -> addsRuns(it, lead));
      String once = runsForPairs ? "for " : whom.isSingular() ? "once, for " : "once for ";
      label.append(changes(lead) ? whom.all() : once + whom.each());
      tooltip.add("This action runs for " + whom.each() + ".");
    }
    for (Selector other : others) {
      addOther(other, lead, runsOnce);
    }
    if (!isOne && overwritesItself()) {
      label.append("; the newest wins");
      tooltip.add("Each run sets the same value, so that of the newest " + lead + " stays.");
    }
    tooltip.add("");
    tooltip.addAll(new ReachExplanation(sentences, facts, lead, action.place()).of(selected));
  }

  /** Without the lead and its parts, and with one name for an owner and its parts. */
  private List<Selector> others() {
    Set<Selector> columns = new HashSet<>(List.of(action.named().get(0).column()));
    return action.named().stream().filter(it -> columns.add(it.column())).toList();
  }

  private boolean addsRuns(Selector other, Selector lead) {
    return selected.isWithAny(other, List.of(lead))
        && !facts.isOne(selected, other)
        && !wasMadeFor(lead, other)
        && !wasMadeFor(other, lead);
  }

  private void addOther(Selector other, Selector lead, boolean runsOnce) {
    String apart = "No condition has picked " + lead + " and " + other + " together, so ";
    if (facts.isOne(selected, other)) {
      tooltip.add("Just one " + other + " is picked here, and the action uses that " + other + ".");
    } else if (!selected.isWithAny(other, List.of(lead)) && runsOnce) {
      label.append(", with ").append(oldest(other));
      tooltip.add(apart + "only " + oldest(other) + " is used.");
    } else if (!selected.isWithAny(other, List.of(lead))) {
      label.append(", paired with ").append(other).append(" by age");
      tooltip.add(
          apart + "the first run gets " + oldest(other) + ", the second run the next, and so on.");
    } else if (!addsRuns(other, lead)) {
      label.append(", with its ").append(other);
      tooltip.add("A new instance stays with the instance that it was created for.");
    } else if (!runsOnce) {
      label.append(", once per ").append(other);
      tooltip.add(
          "It runs once for each pair of " + lead + " and " + other + " that was picked together.");
    }
  }

  /** Whether a {@code Create} has made one instance for each of the other object, and no more. */
  private boolean wasMadeFor(Selector made, Selector other) {
    return selected.of(made).origin() instanceof Reach.Created by
        && by.action().created().isPresent()
        && !by.action().named().isEmpty()
        && by.action().named().stream().allMatch(it -> it.column() == other.column());
  }

  private String oldest(Selector object) {
    boolean isAll = phrase(object).each().equals("each " + object);
    return "the oldest " + (isAll ? "" : "picked ") + object;
  }

  private ReachPhrase.Words phrase(Selector object) {
    return ReachPhrase.of(sentences, facts, selected, object);
  }

  /** Whether the action does something to its lead, and does not just run for the lead. */
  private boolean changes(Selector lead) {
    return action
        .changed()
        .map(value -> value.owner() == lead)
        .orElse(
            action.call().declaration().indexOf(Slot.Kind.SUBJECT) >= 0
                && !action.call().runsEvents());
  }

  /** As in {@code Set Score to HP("Enemy")}, where every run undoes the one before. */
  private boolean overwritesItself() {
    Expr.Call call = action.call();
    return call.has(Effect.ASSIGNS)
        && !call.has(Effect.ADDS)
        && call.declaration().indexOf(Slot.Kind.EXPRESSION) >= 0
        && action
            .changed()
            .filter(value -> value.owner() == null)
            .filter(
                value ->
                    !call.argument(Slot.Kind.EXPRESSION)
                        .contains(part -> part.equals(value) || part.is(SentenceForm.CALL)))
            .isPresent();
  }
}
