package fastloop.cli;

import static org.assertj.core.api.Assertions.assertThat;

import fastloop.GameFolder;
import fastloop.InstalledBrowser;
import fastloop.ShippedGames;
import java.io.IOException;
import java.io.StringWriter;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class TestInBrowserTest {
  private record Run(int status, List<String> out, List<String> err) {}

  @TempDir Path folder;

  private static Run test(List<String> paths, String... options) {
    StringWriter out = new StringWriter();
    StringWriter err = new StringWriter();
    String[] words =
        Stream.of(List.of("test"), List.of(options), paths)
            .flatMap(List::stream)
            .toArray(String[]::new);
    int status = Main.run(words, out, err);
    return new Run(status, out.toString().lines().toList(), err.toString().lines().toList());
  }

  @Test
  void theShippedRecordingsAndOtherTestsHaveTheVerdictsOfTheDesktop() throws IOException {
    String browser = InstalledBrowser.find().program().toString();
    new GameFolder(folder)
        .write("main.yaml", "globals: {N: 0, Best: 0}\nsaved: [Best]\nevents: [then: Add 1 to N]")
        .write("a.test.yaml", "frame: main.yaml\nsteps: [{ticks: 2, expect: N = 3}]")
        .write("b.test.yaml", "frame: [")
        .write(
            "c.test.yaml",
            "frame: main.yaml\nsave: {Best: 4}\nsteps: [{do: Add Best to N, until: N = 9, within: 9}]")
        .write(
            "d.test.yaml",
            "frame: main.yaml\nalways: N < 3\nsteps: [{key: Q at A, mouse: [3, 4], ticks: 2}]")
        .write("e.test.yaml", "frame: main.yaml\nglobals: {N: 5}\nsteps: [expect: N = 5]");
    List<String> paths = new ArrayList<>(List.of(folder.toString()));
    ShippedGames.recordings().forEach(it -> paths.add(it.toString()));
    assertThat(paths).hasSizeGreaterThan(8);

    Run desktop = test(paths.subList(0, 1));
    Run web = test(paths, "--browser", browser);
    assertThat(web.out)
        .containsSequence(desktop.out.subList(0, 5))
        .endsWith(paths.size() + 2 + " passed, 2 failed");
    assertThat(web.status).isEqualTo(1);
    assertThat(web.err).anyMatch(line -> line.startsWith("compiling for "));
    assertThat(web.err).containsSequence(desktop.err);
  }

  @Test
  void aMissingBrowserIsToldBeforeAnyTestRuns() {
    Run run = test(List.of("tests"), "--browser", folder.resolve("none").toString());
    assertThat(run.status).isEqualTo(1);
    assertThat(run.out).isEmpty();
    assertThat(run.err).singleElement().asString().contains("was not found; install Chromium");
  }
}
