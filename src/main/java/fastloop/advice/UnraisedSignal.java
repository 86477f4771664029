package fastloop.advice;

import static fastloop.source.Printable.quote;

import fastloop.script.Event;
import fastloop.script.Expr;
import fastloop.source.Diagnostics;
import fastloop.syntax.Speller;
import fastloop.vocabulary.Signal;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** {@code On signal} events whose signal nothing raises. */
final class UnraisedSignal {
  private UnraisedSignal() {}

  static void warn(Survey survey, Diagnostics diagnostics) {
    Map<Integer, String> raised = new TreeMap<>();
    for (Step.Does step : survey.actions()) {
      if (isOfASignal(step.action().call())) {
        int signal = step.action().call().routine();
        raised.put(signal, survey.loopName(signal));
      }
    }
    Speller speller = new Speller();
    for (Event event : survey.script.events()) {
      Expr.Call trigger = event.trigger();
      if (trigger != null && isOfASignal(trigger) && !raised.containsKey(trigger.routine())) {
        String name = survey.loopName(trigger.routine());
        diagnostics.warning(
            trigger.place(),
            "nothing raises signal " + quote(name) + ", so this event never runs",
            speller.suggest(
                name,
                () -> List.copyOf(raised.values()),
                "raise it from another event: Raise signal " + quote(name)));
      }
    }
  }

  private static boolean isOfASignal(Expr.Call call) {
    return !call.arguments().isEmpty() && call.arguments().get(0).type() == Signal.class;
  }
}
