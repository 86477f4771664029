package fastloop.lang.warnings;

import static org.assertj.core.api.Assertions.assertThat;

import fastloop.lang.game.CompiledFrame;
import fastloop.lang.source.Diagnostics;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class ShippedFramesTest {
  @ParameterizedTest
  @MethodSource("fastloop.ShippedGames#firstFrames")
  void giveNoWarning(Path frame) {
    Diagnostics diagnostics = new Diagnostics();
    assertThat(CompiledFrame.load(frame, List.of(), Map.of(), diagnostics)).isPresent();
    assertThat(diagnostics.render()).isEmpty();
  }
}
