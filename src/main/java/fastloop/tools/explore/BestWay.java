package fastloop.tools.explore;

import fastloop.runtime.game.RunningGame;
import fastloop.runtime.input.TickInput;
import fastloop.runtime.world.WorldInstance;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/** The best input so far that leads to a finding, and a way to try other input in its place. */
final class BestWay {
  /** A changed way is given up when the player is this far from the known way for this long. */
  private static final int PIXELS_ASTRAY = 40;

  private static final int TICKS_ASTRAY = 45;

  /** Where the player is; in a frame with no player, only which frame that is. */
  record Spot(String frame, int x, int y) {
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
  private List<Spot> spots = List.of();
  private long ticksPlayed;

  /** A game that has had the best way's first ticks, so that a trial need not play those. */
  private RunningGame ahead;

  BestWay(GameCopy copy, Supplier<Referee> referees, Map<String, FrameNotes> notes, Finding found) {
    this.copy = copy;
    this.referees = referees;
    this.notes = notes;
    best = found;
    ahead = copy.start();
  }

  Finding finding() {
    return best;
  }

  List<TickInput> inputs() {
    return best.inputs();
  }

  int length() {
    return inputs().size();
  }

  /** Where the player is before each tick. Known once a trial has succeeded. */
  List<Spot> spots() {
    return spots;
  }

  /** In all trials together. */
  long ticksPlayed() {
    return ticksPlayed;
  }

  /** Leaves out some ticks, if the finding stays. */
  boolean tryWithout(int from, int to) {
    return tryRest(from, inputs().subList(to, length()), spots.subList(to, length()));
  }

  /** Changes the input of some ticks, if that is a change and the finding stays. */
  boolean tryChanging(int from, int to, UnaryOperator<TickInput> change) {
    List<TickInput> rest = new ArrayList<>(inputs().subList(from, length()));
    rest.subList(0, to - from).replaceAll(change);
    return !rest.equals(inputs().subList(from, length()))
        && tryRest(from, rest, spots.subList(from, length()));
  }

  /** Takes another way altogether, if the finding stays. */
  boolean tryInstead(List<TickInput> inputs) {
    return tryRest(0, inputs, List.of());
  }

  /** {@code expected} is where the player was before each tick of the rest, if that is known. */
  private boolean tryRest(int first, List<TickInput> rest, List<Spot> expected) {
    RunningGame game = gameAfter(first);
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
        best = found.get().reachedBy(joined(inputs(), first, rest.subList(0, at + 1)));
        spots = joined(spots, first, passed);
        return true;
      } else if (found.flatMap(Finding::error).isPresent()) {
        return false;
      }
    }
    return false;
  }

  private RunningGame gameAfter(int ticks) {
    if (ahead.ticks() > ticks) {
      ahead = copy.start();
    }
    ticksPlayed += ticks - ahead.ticks();
    inputs().subList((int) ahead.ticks(), ticks).forEach(ahead::tick);
    return copy.resume(ahead.snapshot());
  }

  private static <T> List<T> joined(List<T> old, int kept, List<T> rest) {
    return Stream.concat(old.stream().limit(kept), rest.stream()).toList();
  }

  private Spot spotIn(RunningGame game) {
    FrameNotes frame = notes.get(game.frameId());
    List<WorldInstance> players = frame == null ? List.of() : frame.playersIn(game.world());
    return players.isEmpty()
        ? new Spot(game.frameId(), 0, 0)
        : new Spot(game.frameId(), players.get(0).pixelX(), players.get(0).pixelY());
  }
}
