package fastloop.live;

import fastloop.game.Tape;
import java.util.Optional;

/** A play test to be shown, and where it is known to go wrong. */
public record Replay(Tape tape, Optional<Failure> failure) {
  /** The first tick on which it drifts or an expectation fails, and the words for that. */
  public record Failure(long tick, String report) {}
}
