package fastloop.sketch;

import fastloop.frame.Settings;
import fastloop.game.Game;
import fastloop.game.RunError;
import fastloop.input.Input;
import fastloop.sound.Cue;
import fastloop.source.Diagnostic;
import fastloop.world.World;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** A game being played. A run error halts it where it stands, so that it can be looked at. */
public final class Play {
  private final Settings firstSettings;
  private final Function<Game, Input> script;
  private final Consumer<List<Cue>> speaker;
  private final Consumer<Diagnostic> onError;
  private @Nullable Game game;
  private volatile @Nullable Diagnostic error;

  /**
   * Runs tick 0.
   *
   * @param firstSettings those of the frame that the game starts in
   * @param script what is held on a game's next tick besides the player's keys
   * @param onError hears of a run error when it happens
   */
  public Play(
      Settings firstSettings,
      Supplier<Game> start,
      Function<Game, Input> script,
      Consumer<List<Cue>> speaker,
      Consumer<Diagnostic> onError) {
    this.firstSettings = firstSettings;
    this.script = script;
    this.speaker = speaker;
    this.onError = onError;
    try {
      game = start.get();
      speaker.accept(game.cues());
    } catch (RunError e) {
      halt(e);
    }
  }

  /** The run error that halted the game. */
  public Optional<Diagnostic> error() {
    return Optional.ofNullable(error);
  }

  /** Whether the game has ended itself. */
  public boolean isOver() {
    return game != null && game.isOver();
  }

  /** Empty if the game did not get through tick 0. */
  Optional<World> world() {
    return Optional.ofNullable(game).map(Game::world);
  }

  /** The present frame's. */
  Settings settings() {
    return game == null ? firstSettings : game.settings();
  }

  boolean opensInFullScreen() {
    return firstSettings.fullscreen() || settings().fullscreen();
  }

  void tick(Input input) {
    if (game == null || error != null) {
      return;
    }
    try {
      game.tick(input.plus(script.apply(game)));
      speaker.accept(game.cues());
    } catch (RunError e) {
      halt(e);
    }
  }

  private void halt(RunError e) {
    onError.accept(e.diagnostic());
    error = e.diagnostic();
  }
}
