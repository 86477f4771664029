package fastloop.advice;

import static fastloop.source.Printable.quote;

import fastloop.script.Action;
import fastloop.script.Selector;
import fastloop.source.Diagnostics;
import fastloop.vocabulary.Form;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/** An event can destroy several picked instances at a time, but adds to a count just once. */
final class CountedOnce {
  private CountedOnce() {}

  static void warn(Survey survey, Diagnostics diagnostics) {
    IdentityHashMap<List<Action>, List<Selector>> uncounted = new IdentityHashMap<>();
    for (Step.Does step : survey.actions()) {
      Action action = step.action();
      if (!Sentences.tallies(action)
          || action.named().stream().anyMatch(survey.census::mayBeSeveral)) {
        continue;
      }
      List<Selector> destroyed =
          uncounted.computeIfAbsent(step.fellows(), CountedOnce::destroyedUncounted).stream()
              .filter(name -> survey.breadth(step, name) != Breadth.ALL)
              .toList();
      // If one of them comes singly, that may well be the one that is counted.
      if (!destroyed.isEmpty()
          && destroyed.stream().allMatch(name -> survey.maySelectSeveral(step, name))) {
        report(step, destroyed, diagnostics);
      }
    }
  }

  /** What the actions destroy, or nothing if one of them shows that it is counted properly. */
  private static List<Selector> destroyedUncounted(List<Action> actions) {
    Map<Selector, Selector> byColumn = new LinkedHashMap<>();
    for (Action action : actions) {
      if (action.call().form() == Form.DESTROY) {
        byColumn.putIfAbsent(action.named().get(0).column(), action.named().get(0));
      }
    }
    boolean counted =
        actions.stream()
            .filter(Sentences::tallies)
            .anyMatch(
                tally ->
                    tally.named().stream().anyMatch(name -> byColumn.containsKey(name.column()))
                        || tally.call().contains(Sentences::countsInstances));
    return counted ? List.of() : List.copyOf(byColumn.values());
  }

  private static void report(Step.Does step, List<Selector> destroyed, Diagnostics diagnostics) {
    String action = Sentences.written(step.action().call());
    diagnostics.warning(
        step.place(),
        "this runs once, even when the event destroys several of "
            + destroyed.stream()
                .map(name -> quote(name.name()))
                .collect(Collectors.joining(" or ")),
        destroyed.stream()
            .map(name -> "to count each, write: " + Sentences.written(name) + " " + action)
            .collect(Collectors.joining("\n")));
  }
}
