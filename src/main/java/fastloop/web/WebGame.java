package fastloop.web;

import fastloop.runtime.game.RunningGame;
import fastloop.runtime.image.GameImage;
import fastloop.runtime.input.KeySet;
import fastloop.runtime.input.Pointer;
import fastloop.runtime.input.TickInput;
import fastloop.runtime.site.Site;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSExport;
import org.teavm.jso.typedarrays.Int8Array;

/**
 * The page's game. A long is a BigInt to scripts, and {@link WebErrors} explains what is thrown.
 */
final class WebGame {
  private static @Nullable GameImage image;
  private static @Nullable RunningGame game;

  private WebGame() {}

  static GameImage image() {
    return Objects.requireNonNull(image, "no game is loaded");
  }

  static RunningGame running() {
    return Objects.requireNonNull(game, "no game is started");
  }

  /** Makes a game that was started elsewhere the game whose ticks {@link WebErrors} names. */
  static RunningGame adopt(RunningGame started) {
    game = started;
    return started;
  }

  /** The sentence in which a trap has just stopped the game. */
  static Optional<Site> takeRunningSentence() {
    return image == null ? Optional.empty() : image.takeRunningSentence();
  }

  static long ticks() {
    return game == null ? 0 : game.ticks();
  }

  @JSExport
  public static void load(Int8Array bytes) {
    image = new GameImage(bytes.copyToJavaArray(), GeneratedPrograms::make);
  }

  /** Starts the game anew, and runs its tick 0. */
  @JSExport
  public static void start(long seed) {
    game =
        new RunningGame(
            image().game(),
            image(),
            seed,
            WebSaves.recalled(image().game()),
            WebSavedGames.storage(),
            WebSaves::offer);
  }

  /** The arguments are the parts of a {@link TickInput}. */
  @JSExport
  public static void tick(
      long held, long lowKeys, long highKeys, int buttons, int x, int y, boolean isInside) {
    KeySet keys = new KeySet(lowKeys, highKeys);
    running().tick(new TickInput(held, keys, Set.of(), buttons, new Pointer(x, y, isInside)));
  }

  @JSExport
  public static boolean isOver() {
    return running().isOver();
  }
}
