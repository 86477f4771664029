package fastloop.lang.warnings;

import fastloop.lang.script.Event;
import fastloop.lang.script.Expr;
import fastloop.lang.script.Script;
import fastloop.lang.source.Correction;
import fastloop.lang.source.Diagnostic;
import fastloop.lang.source.Diagnostics;
import fastloop.runtime.display.Tint;
import fastloop.runtime.sentences.Effect;
import fastloop.runtime.sentences.SentenceForm;
import fastloop.runtime.world.Exit;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/** A {@code Fade to} after which the game goes on unseen. Only the whole game can tell. */
public final class NeverFadedIn {
  private NeverFadedIn() {}

  /** {@code frames} has all of the game's frames, by identity, as has {@code persistent}. */
  public static void warn(
      Script script, Map<String, Script> frames, Set<String> persistent, Diagnostics diagnostics) {
    for (Event event : script.events()) {
      List<Expr.Call> fades = event.callsWithDescendants().filter(NeverFadedIn::coversAll).toList();
      if (fades.isEmpty()) {
        continue;
      }
      List<Expr> parts = script.calls().partsOf(event.callsWithDescendants());
      if (parts.stream().anyMatch(it -> it.has(Effect.FADES_IN) || it.has(Effect.ENDS_GAME))) {
        continue;
      }
      if (frames.values().stream().noneMatch(frame -> has(frame, Effect.FADES_IN))) {
        // A fade may be the last thing before the end, which another event brings.
        if (!has(script, Effect.ENDS_GAME)
            || parts.stream().anyMatch(it -> it.has(Effect.LEAVES_FRAME))) {
          diagnostics.add(
              warning(fades, "nothing fades in again, so the window stays covered", "")
                  .offering(
                      new Correction.AddEvent(
                          fades.get(0).place().file(),
                          "Start of frame",
                          "Fade in over 0.5 seconds")));
        }
      } else if (jumps(parts).map(frames::get).anyMatch(it -> it != null && staysCovered(it))) {
        diagnostics.add(
            warning(
                fades,
                "the frame that this event jumps to never fades in, so the window stays covered",
                " of that frame"));
      } else if (parts.stream().anyMatch(it -> it.has(Effect.LOADS_GAME))
          && frames.values().stream().allMatch(NeverFadedIn::fadesInOnlyAtStart)) {
        warnOfNoStart(fades, "a load", "On signal \"loaded\"", diagnostics);
      } else if (jumps(parts)
          .filter(persistent::contains)
          .map(frames::get)
          .anyMatch(it -> it != null && fadesInOnlyAtStart(it) && leadsTo(it, script, frames))) {
        warnOfNoStart(fades, "a return to a persistent frame", "Return to frame", diagnostics);
      }
    }
  }

  private static void warnOfNoStart(
      List<Expr.Call> fades, String cause, String trigger, Diagnostics diagnostics) {
    diagnostics.warning(
        fades.get(0).place(),
        cause
            + " does not run \"Start of frame\", so nothing fades in and the window stays covered",
        "in the frame that goes on, add an event with\n  if: "
            + trigger
            + "\n  then: Fade in over 0.5 seconds");
  }

  private static boolean fadesInOnlyAtStart(Script frame) {
    return frame.events().stream()
        .filter(event -> !event.isTriggeredBy(SentenceForm.START_OF_FRAME))
        .flatMap(Event::callsWithDescendants)
        .noneMatch(call -> call.has(Effect.FADES_IN));
  }

  /** Whether one or more written jumps lead from the first frame to the second. */
  private static boolean leadsTo(Script from, Script to, Map<String, Script> frames) {
    Set<String> reached = new HashSet<>();
    Deque<Script> open = new ArrayDeque<>(List.of(from));
    while (!open.isEmpty()) {
      Script frame = open.remove();
      jumps(frame.calls().partsOf(frame.events().stream().flatMap(Event::callsWithDescendants)))
          .filter(reached::add)
          .flatMap(identity -> Stream.ofNullable(frames.get(identity)))
          .forEach(open::add);
    }
    return reached.stream().anyMatch(identity -> to.equals(frames.get(identity)));
  }

  private static Diagnostic warning(List<Expr.Call> fades, String message, String whose) {
    return Diagnostic.warning(
        fades.get(0).place(),
        message,
        "a fade holds through jumps and restarts; under \"Start of frame\""
            + whose
            + ", write: Fade in over 0.5 seconds");
  }

  private static boolean coversAll(Expr.Call call) {
    return call.has(Effect.FADES_OUT)
        && !call.contains(
            part ->
                part instanceof Expr.Constant constant
                    && constant.value() instanceof Tint color
                    && color.argb() >>> 24 < 255);
  }

  private static Stream<String> jumps(List<Expr> parts) {
    return parts.stream()
        .flatMap(
            part ->
                part instanceof Expr.Constant constant && constant.value() instanceof Exit exit
                    ? Stream.of(exit.frame())
                    : Stream.empty());
  }

  /** A frame that is left from its start is never meant to be seen. */
  private static boolean staysCovered(Script frame) {
    return !has(frame, Effect.FADES_IN)
        && frame.events().stream()
            .filter(event -> event.isTriggeredBy(SentenceForm.START_OF_FRAME))
            .flatMap(Event::callsWithDescendants)
            .noneMatch(call -> call.has(Effect.LEAVES_FRAME));
  }

  private static boolean has(Script frame, Effect effect) {
    return frame.events().stream()
        .flatMap(Event::callsWithDescendants)
        .anyMatch(it -> it.has(effect));
  }
}
