package fastloop.tools.explore;

import fastloop.runtime.game.RunningGame;
import fastloop.runtime.input.Analogue;
import fastloop.runtime.input.Pointer;
import fastloop.runtime.input.TickInput;
import fastloop.runtime.input.Typing;
import fastloop.runtime.world.WorldInstance;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/** Cuts ticks and presses out of a finding's input, for as long as the finding stays. */
final class TrailShortener {
  /** Counted in ticks and not in seconds, so that the result is the same on every machine. */
  private static final long MOST_TICKS = 300_000;

  private static final int SHORTEST_LOOP = 12;

  /** A changed way is given up when the player is this far from the known way for this long. */
  private static final int PIXELS_ASTRAY = 40;

  private static final int TICKS_ASTRAY = 45;

  /** Where the player is; in a frame with no player, only which frame that is. */
  private record Spot(String frame, int x, int y) {
    boolean isWithin(int pixels, Spot other) {
      return frame.equals(other.frame)
          && Math.abs((long) x - other.x) <= pixels
          && Math.abs((long) y - other.y) <= pixels;
    }
  }

  private final GameCopy copy;
  private final Supplier<Referee> referees;
  private final Map<String, FrameNotes> notes;
  private Finding best;

  /** Before each tick of the best way. */
  private List<Spot> spots = List.of();

  private long ticksPlayed;

  TrailShortener(
      GameCopy copy, Supplier<Referee> referees, Map<String, FrameNotes> notes, Finding found) {
    this.copy = copy;
    this.referees = referees;
    this.notes = notes;
    best = found;
  }

  Finding shortened() {
    if (best.inputs().isEmpty()) {
      return best;
    }
    if (!accept(copy.start(), 0, best.inputs(), List.of())) {
      if (best.isOfTheCondition()) {
        throw new IllegalStateException("the way to " + best.condition() + " does not replay");
      }
      // The search has since taken another object for the player, or found more ways to steer.
      return best;
    }
    dropNeedlessInputs();
    cutLoops();
    int before;
    do {
      before = best.inputs().size();
      for (int size = Integer.highestOneBit(before); size > 0; size /= 2) {
        cutStretches(size);
      }
    } while (best.inputs().size() < before);
    dropNeedlessInputs();
    return best;
  }

  /** Tries to skip from each moment to the last time that the player stood on the same spot. */
  private void cutLoops() {
    RunningGame game = copy.start();
    for (int at = 0; at + 1 < best.inputs().size() && ticksPlayed < MOST_TICKS / 2; at++) {
      Spot here = spots.get(at);
      if (at == 0 || !here.equals(spots.get(at - 1))) {
        int again = spots.size() - 1;
        while (!spots.get(again).isWithin(1, here)) {
          again--;
        }
        if (again - at >= SHORTEST_LOOP) {
          cut(game, at, again);
        }
      }
      if (at + 1 < best.inputs().size()) {
        game.tick(best.inputs().get(at));
      }
    }
  }

  private void cutStretches(int size) {
    RunningGame game = copy.start();
    int at = 0;
    while (at + size < best.inputs().size() && ticksPlayed < MOST_TICKS) {
      if (!cut(game, at, at + size)) {
        best.inputs().subList(at, at + size).forEach(game::tick);
        ticksPlayed += size;
        at += size;
      }
    }
  }

  private boolean cut(RunningGame atFrom, int from, int to) {
    int end = best.inputs().size();
    return accept(
        copy.resume(atFrom.snapshot()),
        from,
        best.inputs().subList(to, end),
        spots.subList(to, end));
  }

  /** Tries the whole way without the pointer, and without each control, key and button. */
  private void dropNeedlessInputs() {
    List<UnaryOperator<TickInput>> changes = new ArrayList<>();
    notes.values().stream()
        .flatMap(frame -> frame.inputs.stream())
        .distinct()
        .forEach(dropped -> changes.add(input -> without(input, dropped)));
    changes.add(input -> input.with(Pointer.AWAY));
    for (UnaryOperator<TickInput> change : changes) {
      List<TickInput> changed = best.inputs().stream().map(change).toList();
      if (!changed.equals(best.inputs())) {
        accept(copy.start(), 0, changed, spots);
      }
    }
  }

  private static TickInput without(TickInput input, TickInput dropped) {
    return input
        .without(dropped)
        .with(input.pointer())
        .with(dropped.typing().isEmpty() ? input.typing() : Typing.NONE)
        .with(dropped.analogue().isEmpty() ? input.analogue() : Analogue.NONE);
  }

  /**
   * Plays the rest in a game that has had the best way's first ticks, and keeps that way if the
   * finding comes again.
   *
   * @param expected where the player was before each tick of the rest, as far as that is known
   */
  private boolean accept(RunningGame game, int first, List<TickInput> rest, List<Spot> expected) {
    Referee referee = referees.get();
    List<Spot> passed = new ArrayList<>();
    int astray = 0;
    for (int at = 0; at < rest.size() && !game.isOver() && astray < TICKS_ASTRAY; at++) {
      Spot spot = spotIn(game);
      passed.add(spot);
      boolean isOnTheWay = at >= expected.size() || spot.isWithin(PIXELS_ASTRAY, expected.get(at));
      astray = isOnTheWay ? 0 : astray + 1;
      ticksPlayed++;
      Optional<Finding> found = referee.tick(game, rest.get(at));
      if (found.filter(best::isLike).isPresent()) {
        best = found.get().reachedBy(joined(best.inputs(), first, rest.subList(0, at + 1)));
        spots = joined(spots, first, passed);
        return true;
      } else if (found.flatMap(Finding::error).isPresent()) {
        return false;
      }
    }
    return false;
  }

  private static <T> List<T> joined(List<T> old, int kept, List<T> rest) {
    return Stream.concat(old.stream().limit(kept), rest.stream()).toList();
  }

  private Spot spotIn(RunningGame game) {
    FrameNotes frame = notes.get(game.frameId());
    List<WorldInstance> players =
        frame == null ? List.of() : FrameNotes.instancesOf(game.world(), frame.player());
    return players.isEmpty()
        ? new Spot(game.frameId(), 0, 0)
        : new Spot(game.frameId(), players.get(0).pixelX(), players.get(0).pixelY());
  }
}
