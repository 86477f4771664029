package fastloop.games;

import static org.assertj.core.api.Assertions.assertThat;

import fastloop.lang.game.CompiledFrame;
import fastloop.lang.source.Diagnostics;
import fastloop.runtime.display.Settings;
import fastloop.runtime.game.RunningGame;
import fastloop.runtime.input.Button;
import fastloop.runtime.input.Key;
import fastloop.runtime.input.TickInput;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.TreeMap;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Every shipped game stands up to 10,000 ticks of random keys and clicks. */
class RandomInputTest {
  private static final int TICKS = 10_000;

  @ParameterizedTest
  @MethodSource("fastloop.ShippedGames#firstFrames")
  void thereIsNoErrorAndNoGrowthInInstances(Path frame) {
    Diagnostics diagnostics = new Diagnostics();
    Optional<CompiledFrame> loaded = CompiledFrame.load(frame, List.of(), Map.of(), diagnostics);
    assertThat(diagnostics.render()).isEmpty();
    RunningGame game = loaded.orElseThrow().start(1);
    SplittableRandom random = new SplittableRandom(1);
    TickInput input = TickInput.NONE;
    // For each frame, the most instances in the first and the second half of the run.
    Map<String, int[]> most = new TreeMap<>();

    for (int tick = 0; tick < TICKS; tick++) {
      if (game.isOver()) {
        game = loaded.orElseThrow().start(tick);
      }
      if (random.nextInt(8) == 0) {
        input = randomInput(random, game.settings());
      }
      game.tick(input);
      int[] counts = most.computeIfAbsent(game.frameName(), unused -> new int[2]);
      int half = tick * 2 / TICKS;
      counts[half] = Math.max(counts[half], game.world().instances().size());
    }

    // A steady leak would double the count. The margin is for the luck of the input.
    most.forEach(
        (name, counts) ->
            assertThat(counts[0] == 0 ? 0 : counts[1]).as(name).isLessThan(counts[0] * 3 / 2 + 10));
  }

  static TickInput randomInput(SplittableRandom random, Settings settings) {
    TickInput input =
        TickInput.NONE.pointingAt(
            random.nextInt(settings.windowWidth()), random.nextInt(settings.windowHeight()));
    for (Key key : Key.values()) {
      boolean isArrowOrSpace =
          List.of(Key.LEFT, Key.RIGHT, Key.UP, Key.DOWN, Key.SPACE).contains(key);
      input = random.nextInt(isArrowOrSpace ? 3 : 25) == 0 ? input.with(key) : input;
    }
    for (Button button : Button.values()) {
      input = random.nextInt(4) == 0 ? input.with(button) : input;
    }
    return input;
  }
}
