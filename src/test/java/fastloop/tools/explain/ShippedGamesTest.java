package fastloop.tools.explain;

import static org.assertj.core.api.Assertions.assertThat;

import fastloop.ShippedGames;
import fastloop.lang.game.CompiledFrame;
import fastloop.lang.source.Diagnostics;
import fastloop.runtime.game.RunningGame;
import fastloop.runtime.input.Button;
import fastloop.runtime.input.Key;
import fastloop.runtime.input.TickInput;
import fastloop.runtime.world.WorldInstance;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class ShippedGamesTest {
  @ParameterizedTest
  @MethodSource("fastloop.ShippedGames#firstFrames")
  void beingObservedChangesNoTick(Path game) {
    int ticks = ShippedGames.ticksForASlowCheck(game);
    List<WorldInstance> placed = load(game).start(1).world().instances();
    CompiledFrame frame = load(game, "Y(\"" + placed.get(0).name() + "\")");

    assertThat(ObservedRuns.assertAlike(frame, 1, ticks, ShippedGamesTest::mashing))
        .isGreaterThan(ticks);
  }

  private static CompiledFrame load(Path game, String... watches) {
    Diagnostics diagnostics = new Diagnostics();
    return CompiledFrame.load(game, List.of(watches), Map.of(), diagnostics)
        .orElseThrow(() -> new AssertionError(diagnostics.render()));
  }

  private static TickInput mashing(RunningGame game) {
    SplittableRandom random = new SplittableRandom(game.ticks() / 12);
    TickInput input =
        TickInput.NONE.pointingAt(
            random.nextInt(game.settings().windowWidth()),
            random.nextInt(game.settings().windowHeight()));
    for (Key key :
        List.of(Key.RIGHT, Key.RIGHT, Key.LEFT, Key.UP, Key.SPACE, Key.ENTER, Key.Q, Key.X)) {
      input = random.nextInt(3) == 0 ? input.with(key) : input;
    }
    for (Button button : Button.values()) {
      input = random.nextInt(4) == 0 ? input.with(button) : input;
    }
    return input;
  }
}
