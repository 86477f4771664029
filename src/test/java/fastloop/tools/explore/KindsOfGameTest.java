package fastloop.tools.explore;

import static org.assertj.core.api.Assertions.assertThat;

import fastloop.lang.game.CompiledFrame;
import fastloop.lang.script.Probe;
import fastloop.lang.source.Diagnostics;
import fastloop.lang.source.SourceText;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Small games that are unlike each other. The comment in each says what the search must do. */
class KindsOfGameTest {
  private static final Path GAMES = Path.of("src/test/resources/fastloop/tools/explore");
  private static final SourceText GOAL = SourceText.of("goal", "Won = 1");

  @ParameterizedTest
  @CsvSource({
    "flappy, 250000",
    "bricks, 250000",
    "lock, 100000",
    "slide, 200000",
    "talk, 100000",
    "keys-in-values, 10000",
    "specks, 100000"
  })
  void theSearchWins(String name, long steps) {
    List<Probe> probes = List.of(new Probe(GOAL.place(), List.of(GOAL), List.of()));
    Supplier<CompiledFrame> loader =
        () ->
            CompiledFrame.load(
                    GAMES.resolve(name + ".yaml"), List.of(), probes, Map.of(), new Diagnostics())
                .orElseThrow();
    Explorer.Plan plan = new Explorer.Plan(0, Optional.of(GOAL.text()), Optional.empty(), true);
    Explorer explorer = new Explorer(loader.get(), loader, plan, 1);

    while (!explorer.isDone() && explorer.steps() < steps) {
      explorer.playRound(() -> false);
    }

    assertThat(explorer.findings()).singleElement().matches(Finding::isOfTheCondition);
  }
}
