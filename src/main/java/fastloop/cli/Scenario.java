package fastloop.cli;

import fastloop.lang.game.CompiledFrame;
import fastloop.lang.source.SourceText;
import fastloop.runtime.game.RunningGame;
import fastloop.runtime.input.TickInput;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** What decides how a run goes: the frame, the seed, the first values and the scripted input. */
final class Scenario {
  @Mixin private final FrameArgument frame = new FrameArgument();

  @Option(
      names = "--seed",
      paramLabel = "S",
      description = "Where Random starts. 0 by default; run draws one and prints it.")
  private @Nullable Long seed;

  @Mixin private final GlobalOverrides overrides = new GlobalOverrides();
  @Mixin private final InputOptions input = new InputOptions();

  /** With no options. */
  static Scenario of(Path path) {
    Scenario scenario = new Scenario();
    scenario.frame.setPath(path);
    return scenario;
  }

  /** Whether an option names a global or a player, which only the game's sheets can check. */
  boolean needsSheets() {
    return !overrides().isEmpty() || input.namesPlayers();
  }

  CompiledFrame load(FrameArgument.Loader loader, List<SourceText> watches, Terminal terminal) {
    CompiledFrame loaded = frame.load(loader, watches, overrides(), terminal);
    input.check(loaded);
    return loaded;
  }

  Optional<Path> framePath() {
    return frame.path();
  }

  Map<String, String> overrides() {
    return overrides.values();
  }

  Optional<Long> seed() {
    return Optional.ofNullable(seed);
  }

  /** The seed of a run with no display. */
  long fixedSeed() {
    return seed().orElse(0L);
  }

  /** Runs the ticks up to {@code last}, or until the game is over. */
  void play(RunningGame game, long last) {
    while (game.ticks() < last && !game.isOver()) {
      game.tick(input.next(game));
    }
  }

  TickInput nextInput(RunningGame game) {
    return input.next(game);
  }
}
