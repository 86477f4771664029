package fastloop.sketch;

import fastloop.game.CompiledFrame;
import fastloop.game.Game;
import fastloop.game.RunError;
import fastloop.input.Input;
import fastloop.source.Diagnostic;
import fastloop.world.World;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.LongFunction;
import org.jspecify.annotations.Nullable;

/** A game being played. A run error halts it where it stands, so that it can be looked at. */
public final class Play {
  private final LongFunction<Input> script;
  private final Consumer<Diagnostic> onError;
  private @Nullable Game game;
  private volatile @Nullable Diagnostic error;

  /**
   * Runs tick 0.
   *
   * @param script what is held on each tick besides the player's keys
   * @param onError hears of a run error when it happens
   */
  public Play(
      CompiledFrame frame, long seed, LongFunction<Input> script, Consumer<Diagnostic> onError) {
    this.script = script;
    this.onError = onError;
    try {
      game = frame.start(seed);
    } catch (RunError e) {
      halt(e);
    }
  }

  /** The run error that halted the game. */
  public Optional<Diagnostic> error() {
    return Optional.ofNullable(error);
  }

  /** Empty if the game did not get through tick 0. */
  Optional<World> world() {
    return Optional.ofNullable(game).map(Game::world);
  }

  void tick(Input keys) {
    if (game == null || error != null) {
      return;
    }
    try {
      game.tick(new Input(keys.held() | script.apply(game.world().tick() + 1).held()));
    } catch (RunError e) {
      halt(e);
    }
  }

  private void halt(RunError e) {
    onError.accept(e.diagnostic());
    error = e.diagnostic();
  }
}
