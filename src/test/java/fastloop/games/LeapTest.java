package fastloop.games;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

/** What takes random input. The rest is in tests/leap. */
class LeapTest {

  @Test
  void randomPlayStaysOnScreenAndLeavesNothingBehind() {
    MouseGame game =
        new MouseGame(
            Path.of("frames/leap.yaml"), Map.of(), List.of("Top edge(Body)", "X(Knight)"));
    int instances = game.instances();
    game.playAtRandom(
        () -> {
          assertThat(game.number("Top edge(Body)")).isBetween(0.0, 2160.0);
          assertThat(game.number("X(Knight)")).isBetween(130.0, 3070.0);
        });
    assertThat(game.heard()).contains("dash", "land", "refused");
    assertThat(game.idle(150).instances()).isEqualTo(instances);
  }
}
