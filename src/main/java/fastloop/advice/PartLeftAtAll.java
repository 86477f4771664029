package fastloop.advice;

import static fastloop.source.Printable.quote;

import fastloop.script.Selector;
import fastloop.source.Diagnostics;
import java.util.Optional;

/** A qualifier shares no column with its members, so picking by it picks no parts, nor they it. */
final class PartLeftAtAll {
  private PartLeftAtAll() {}

  static void warn(Survey survey, Diagnostics diagnostics) {
    for (Step.Does step : survey.actions()) {
      for (Selector used : step.action().named()) {
        if (survey.kinship.hasKin(used)
            && !step.picks().touch(used)
            && survey.breadth(step, used) == Breadth.ALL) {
          pickedInstead(survey, step, used)
              .ifPresent(picked -> report(survey, step, picked, used, diagnostics));
        }
      }
    }
  }

  private static Optional<Selector> pickedInstead(Survey survey, Step step, Selector used) {
    return step.picks().narrowed().stream()
        .filter(pick -> !pick.renewed())
        .map(Picks.Pick::name)
        .filter(name -> survey.kinship.areKin(name, used) && !name.sharesInstancesWith(used))
        .filter(name -> survey.census.mayBeSeveral(name) || survey.census.mayBeSeveral(used))
        .findFirst();
  }

  private static void report(
      Survey survey, Step.Does step, Selector picked, Selector used, Diagnostics diagnostics) {
    diagnostics.warning(
        step.place(),
        "the conditions picked "
            + quote(picked.name())
            + ", but this reaches every "
            + quote(used.name())
            + ": a qualifier is not picked together with owners and parts",
        "for just those of the picked ones, put this in a child event with the condition: "
            + survey.kinship.link(picked, used)
            + "\nfor all of them, add the condition: Pick all "
            + Sentences.written(used));
  }
}
