package fastloop.advice;

import static fastloop.source.Printable.quote;

import fastloop.script.Event;
import fastloop.source.Diagnostics;
import fastloop.source.Place;
import fastloop.syntax.Speller;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;

/** {@code On loop} events whose loop nothing starts, unless it be the loop itself. */
final class UnstartedLoop {
  private UnstartedLoop() {}

  static void warn(Survey survey, Diagnostics diagnostics) {
    List<String> started = new ArrayList<>();
    Map<Integer, Place> unstarted = new LinkedHashMap<>();
    Set<Integer> seen = new HashSet<>();
    for (Event event : survey.script.events()) {
      int loop = Sentences.loopOf(event);
      if (!survey.isFastLoop(loop) || !seen.add(loop)) {
        continue;
      }
      if (survey.callers(loop).stream().anyMatch(caller -> caller.loop() != loop)) {
        started.add(survey.loopName(loop));
      } else {
        unstarted.put(loop, Objects.requireNonNull(event.trigger()).place());
      }
    }
    Speller speller = new Speller();
    unstarted.forEach(
        (loop, place) -> {
          String name = survey.loopName(loop);
          String cure = "start it from another event, as in: Start loop " + quote(name) + " 10";
          diagnostics.warning(
              place,
              "nothing starts loop " + quote(name) + ", so this event never runs",
              speller.suggest(name, () -> started, cure));
        });
  }
}
