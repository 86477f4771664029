package fastloop.games;

import static org.assertj.core.api.Assertions.assertThat;

import fastloop.Jvm;
import fastloop.ShippedGames;
import fastloop.cli.Main;
import fastloop.lang.source.Diagnostics;
import fastloop.tools.playtest.PlayTest;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Runs the shipped games' play tests. */
class PlayTestsTest {
  @TempDir Path folder;

  @ParameterizedTest
  @MethodSource("fastloop.ShippedGames#tests")
  void passesWithNoWarning(Path file) {
    Diagnostics diagnostics = new Diagnostics();
    PlayTest.load(file, diagnostics).ifPresent(it -> it.run().failures().forEach(diagnostics::add));
    assertThat(diagnostics.render()).isEmpty();
  }

  /** The interpreter does its own arithmetic, and is too slow for the long recordings. */
  @Test
  void shortRecordingsHaveTheSameHashesInTheInterpreter() throws Exception {
    List<Path> recordings =
        ShippedGames.recordings().stream()
            .filter(it -> it.startsWith("tests") && !it.startsWith("tests/adventure"))
            .toList();
    assertPass(recordings, "-Xint");
  }

  /** Turkish has its own capital of "i". This JVM has both compilers, whatever the tests' has. */
  @Test
  void everyRecordingHasTheSameHashesInTurkish() throws Exception {
    assertPass(ShippedGames.recordings(), "-Duser.language=tr", "-Duser.country=TR");
  }

  @ParameterizedTest
  @MethodSource("fastloop.ShippedGames#firstFrames")
  void everyGameHasARecording(Path frame) {
    Path tests =
        frame.startsWith("games")
            ? frame.getParent().resolveSibling("tests")
            : Path.of("tests", frame.getFileName().toString().replace(".yaml", ""));
    assertThat(ShippedGames.recordings()).contains(tests.resolve("recording.test.yaml"));
  }

  private void assertPass(List<Path> recordings, String... jvmOptions) throws Exception {
    assertThat(recordings).allSatisfy(it -> assertThat(it).content().contains("\nhashes: |\n  0 "));
    List<String> arguments = new ArrayList<>(List.of("test"));
    recordings.forEach(recording -> arguments.add(recording.toString()));
    Path log = folder.resolve("log");
    Process child =
        Jvm.of(List.of(jvmOptions), Main.class, arguments)
            .redirectErrorStream(true)
            .redirectOutput(log.toFile())
            .start();
    try {
      assertThat(child.waitFor(10, TimeUnit.MINUTES)).isTrue();
      assertThat(log).content().contains(recordings.size() + " passed, 0 failed");
    } finally {
      child.destroyForcibly();
    }
  }
}
