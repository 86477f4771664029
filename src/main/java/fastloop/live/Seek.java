package fastloop.live;

import fastloop.game.CompiledFrame;
import fastloop.game.Game;
import fastloop.game.Tape;
import fastloop.sound.Ambience;
import java.util.Objects;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;

/** The unseen run from a kept moment to a tick after it, on the code of that time. */
final class Seek {
  private final Moment from;
  private final long target;
  private final SaveGate saves;
  private Ambience ambience;
  private @Nullable Game game;

  Seek(Moment from, long target, SaveGate saves) {
    this.from = from;
    this.target = target;
    this.saves = saves;
    ambience = from.ambience();
  }

  /** True once it has arrived. */
  boolean goOn(Tape tape, BooleanSupplier hasTime) {
    if (game == null) {
      game = from.code().resume(from.snapshot(), saves);
    }
    while (game.ticks() < target && !game.isOver()) {
      tape.playNext(game);
      ambience = ambience.after(game.cues());
      if (!hasTime.getAsBoolean()) {
        break;
      }
    }
    return game.ticks() >= target || game.isOver();
  }

  Game game() {
    return Objects.requireNonNull(game);
  }

  CompiledFrame code() {
    return from.code();
  }

  Ambience ambience() {
    return ambience;
  }
}
