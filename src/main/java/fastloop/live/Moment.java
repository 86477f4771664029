package fastloop.live;

import fastloop.game.CompiledFrame;
import fastloop.game.Game;
import fastloop.game.RunError;
import fastloop.game.Snapshot;
import fastloop.sound.Ambience;
import java.util.Optional;

/** A game at one tick, with the code on which the ticks after it ran, and their rate. */
record Moment(Snapshot snapshot, CompiledFrame code, Ambience ambience, double rate) {
  static Moment of(Game game, CompiledFrame code, Ambience ambience) {
    return new Moment(game.snapshot(), code, ambience, game.settings().rate());
  }

  long tick() {
    return snapshot.ticks();
  }

  double secondsUntil(long tick) {
    return (tick - tick()) / rate;
  }

  /** The same tick with nothing left of the old code; empty if the other cannot take it over. */
  Optional<Moment> on(CompiledFrame other) {
    try {
      Snapshot carried = other.resume(snapshot, changes -> {}).snapshot();
      return Optional.of(new Moment(carried, other, ambience, rate));
    } catch (RunError unfit) {
      return Optional.empty();
    }
  }
}
