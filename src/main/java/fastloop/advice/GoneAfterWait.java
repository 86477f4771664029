package fastloop.advice;

import static fastloop.source.Printable.quote;

import fastloop.script.Action;
import fastloop.script.Condition;
import fastloop.script.Selector;
import fastloop.source.Diagnostics;
import fastloop.source.Place;
import fastloop.vocabulary.Form;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** A sentence names an object after its {@code Destroy} and a {@code Wait}, when it is gone. */
final class GoneAfterWait {
  /** By column, the {@code Destroy}s before the last {@code Wait}, and all of them so far. */
  private record Deaths(Map<Selector, Place> gone, Map<Selector, Place> destroyed) {
    Deaths without(Selector name) {
      if (!destroyed.containsKey(name.column())) {
        return this;
      }
      Deaths rest = new Deaths(new HashMap<>(gone), new HashMap<>(destroyed));
      rest.gone.remove(name.column());
      rest.destroyed.remove(name.column());
      return rest;
    }
  }

  private final Survey survey;
  private final Diagnostics diagnostics;
  private final Set<Place> reported = new HashSet<>();

  private GoneAfterWait(Survey survey, Diagnostics diagnostics) {
    this.survey = survey;
    this.diagnostics = diagnostics;
  }

  static void warn(Survey survey, Diagnostics diagnostics) {
    if (survey.actions().stream().anyMatch(step -> step.form() == Form.WAIT)) {
      survey.follow(new Deaths(Map.of(), Map.of()), new GoneAfterWait(survey, diagnostics)::next);
    }
  }

  private Deaths next(Deaths deaths, Step step) {
    if (step instanceof Step.Does does) {
      return afterAction(deaths, does);
    }
    Condition condition = ((Step.Asks) step).condition();
    if (condition instanceof Condition.Single single && single.call().form() == Form.PICK_ALL) {
      return deaths.without(single.named().get(0));
    }
    condition.calls().forEach(call -> check(deaths, call.named(), call.place()));
    return deaths;
  }

  private Deaths afterAction(Deaths deaths, Step.Does step) {
    Action action = step.action();
    check(deaths, action.named(), step.place());
    if (step.form() == Form.WAIT) {
      return new Deaths(deaths.destroyed, deaths.destroyed);
    } else if (step.form() == Form.DESTROY && staysEmpty(step, action.named().get(0))) {
      Map<Selector, Place> destroyed = new HashMap<>(deaths.destroyed);
      destroyed.putIfAbsent(action.named().get(0).column(), step.place());
      return new Deaths(deaths.gone, destroyed);
    }
    return action.created().map(deaths::without).orElse(deaths);
  }

  /** "All that are alive" takes in those that other events create during the wait. */
  private boolean staysEmpty(Step step, Selector name) {
    return survey.breadth(step, name) != Breadth.ALL || !survey.census.isCreated(name);
  }

  private void check(Deaths deaths, List<Selector> named, Place place) {
    for (Selector name : named) {
      Place destroy = deaths.gone.get(name.column());
      if (destroy != null && reported.add(destroy)) {
        diagnostics.warning(
            place,
            "this finds no "
                + quote(name.name())
                + ": it was destroyed on "
                + destroy.seenFrom(place)
                + ", and is gone after the \"Wait\"",
            "move the \"Destroy\" below this, or keep what you need in a global before the \"Wait\"");
      }
    }
  }
}
