package fastloop.tools.explore;

import fastloop.runtime.input.Pointer;
import fastloop.runtime.input.TickInput;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;

/** Makes a finding's input fit to watch: with no needless ticks, and no needless presses. */
final class TrailShortener {
  // In ticks and not in seconds, so that the result is the same on every machine.
  private static final long LEAST_EFFORT = 50_000;
  private static final long MOST_EFFORT = 300_000;

  private static final int SHORTEST_LOOP = 12;

  /** Where the game waits for each move, so does the way, or the eye could not follow. */
  private static final int TICKS_BEFORE_A_TURN = 15;

  private final BestWay way;
  private final Map<String, FrameNotes> notes;
  private final List<TickInput> singles;

  /** The ticks that may be played to cut ticks. As many again may be played to drop presses. */
  private final long effort;

  /** {@code searched} is how many ticks the search took, which shortening should not far exceed. */
  TrailShortener(BestWay way, Map<String, FrameNotes> notes, long searched) {
    this.way = way;
    this.notes = notes;
    effort = Math.max(LEAST_EFFORT, Math.min(MOST_EFFORT, searched));
    singles = notes.values().stream().flatMap(it -> it.inputs.all.stream()).distinct().toList();
  }

  Finding shortened() {
    Finding found = way.finding();
    if (way.length() == 0) {
      return found;
    } else if (!way.tryInstead(way.inputs())) {
      if (found.isOfTheCondition()) {
        throw new IllegalStateException("the way to " + found.condition() + " does not replay");
      }
      // The search has since taken another object for the player, or found more ways to steer.
      return found;
    }
    dropUnusedInputs();
    cutLoops(way.ticksPlayed() + effort / 2);
    cutStretches(effort);
    dropUnusedInputs();
    long end = way.ticksPlayed() + effort;
    for (List<TickInput> before = List.of(); !way.inputs().equals(before); ) {
      before = way.inputs();
      dropPresses(end);
      joinSteps(end);
      cutStretches(end);
    }
    slowDownTurns();
    return way.finding();
  }

  /** Tries the whole way without each control, key and button, and without the pointer. */
  private void dropUnusedInputs() {
    singles.forEach(single -> way.tryChanging(0, way.length(), it -> Inputs.without(it, single)));
    way.tryChanging(0, way.length(), it -> it.with(Pointer.AWAY));
  }

  /** Tries to skip from each moment to the last time that the player stood on the same spot. */
  private void cutLoops(long end) {
    for (int at = 0; goesOn(at, end); at++) {
      List<BestWay.Spot> spots = way.spots();
      if (at == 0 || !spots.get(at).equals(spots.get(at - 1))) {
        int again = spots.size() - 1;
        while (!spots.get(again).isWithin(1, spots.get(at))) {
          again--;
        }
        if (again - at >= SHORTEST_LOOP) {
          way.tryWithout(at, again);
        }
      }
    }
  }

  /** Long stretches first, and then ever shorter stretches. */
  private void cutStretches(long end) {
    for (int size = Integer.highestOneBit(way.length()); size > 0; size /= 2) {
      for (int at = 0; goesOn(at + size, end); ) {
        at += way.tryWithout(at, at + size) ? 0 : size;
      }
    }
  }

  /** Wherever something is pressed, tries to let go of each thing that is down. */
  private void dropPresses(long end) {
    for (int at = 0; goesOn(at, end); at++) {
      for (int single = 0; single < singles.size() && isPressedAt(at); single++) {
        TickInput dropped = singles.get(single);
        int to = endOfRun(at, input -> Inputs.includes(input, dropped));
        if (to > at) {
          way.tryChanging(at, to, input -> Inputs.without(input, dropped));
        }
      }
    }
  }

  private boolean isPressedAt(int at) {
    return !way.inputs().get(at).pressedSince(inputBefore(at)).equals(TickInput.NONE);
  }

  private TickInput inputBefore(int at) {
    return at == 0 ? TickInput.NONE : way.inputs().get(at - 1);
  }

  /** Tries to hold each step's input on through the next step. */
  private void joinSteps(long end) {
    for (int at = 1; goesOn(at, end); at++) {
      TickInput before = inputBefore(at);
      TickInput now = way.inputs().get(at);
      if (!now.equals(before)) {
        way.tryChanging(at, endOfRun(at, now::equals), unused -> before);
      }
    }
  }

  private int endOfRun(int from, Predicate<TickInput> belongs) {
    int to = from;
    while (to < way.length() && belongs.test(way.inputs().get(to))) {
      to++;
    }
    return to;
  }

  private boolean goesOn(int at, long end) {
    return at < way.length() && way.ticksPlayed() < end;
  }

  private void slowDownTurns() {
    List<TickInput> slower = new ArrayList<>();
    for (int at = 0; at < way.length(); at++) {
      FrameNotes frame = notes.get(way.spots().get(at).frame());
      if (frame != null && frame.takesTurns() && isPressedAt(at)) {
        slower.addAll(
            Collections.nCopies(
                TICKS_BEFORE_A_TURN, TickInput.NONE.with(inputBefore(at).pointer())));
      }
      slower.add(way.inputs().get(at));
    }
    way.tryInstead(slower);
  }
}
