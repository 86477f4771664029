package fastloop.limits;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import fastloop.Jvm;
import fastloop.cli.ManyCommands;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;
import org.junit.jupiter.api.io.TempDir;

/**
 * The limits from both sides, on the command line with a heap of 512 MB. {@code -Dslow} adds more.
 */
class SmallHeapTest {
  @TempDir Path root;

  @TestFactory
  Stream<DynamicTest> quick() throws Exception {
    return run(FileCases.quick(), RunCases.quick());
  }

  @TestFactory
  @EnabledIfSystemProperty(named = "slow", matches = ".*")
  Stream<DynamicTest> slow() throws Exception {
    return run(FileCases.slow(), RunCases.slow());
  }

  private Stream<DynamicTest> run(List<Case> files, List<Case> runs) throws Exception {
    List<Case> cases = Stream.concat(files.stream(), runs.stream()).toList();
    List<String> folders = new ArrayList<>();
    for (Case each : cases) {
      each.writeTo(root.resolve(each.name()));
      folders.add(root.resolve(each.name()).toString());
    }
    Path log = root.resolve("log");
    Process process =
        Jvm.of(List.of("-Xmx512m", "-XX:+UseG1GC"), ManyCommands.class, folders)
            .redirectErrorStream(true)
            .redirectOutput(log.toFile())
            .start();
    try {
      process.waitFor(10, TimeUnit.MINUTES);
    } finally {
      process.destroyForcibly().waitFor();
    }
    if (System.getProperty("slow") != null) {
      System.out.print(Files.readString(log));
    }
    assertThat(process.exitValue()).as(Files.readString(log)).isZero();
    return cases.stream().map(each -> dynamicTest(each.name(), () -> check(each)));
  }

  private void check(Case each) throws IOException {
    Path folder = root.resolve(each.name());
    String errors = Files.readString(folder.resolve("err"));
    String first = errors.lines().filter(line -> line.contains("error: ")).findFirst().orElse("");
    if (each.watch().isEmpty()) {
      assertThat(first).containsPattern(each.expected());
      assertThat(folder.resolve("status")).hasContent("1");
    } else {
      assertThat(first).isEmpty();
      assertThat(Files.readString(folder.resolve("out")))
          .contains("{\"tick\": 1, \"values\": [" + each.expected() + "]}");
      assertThat(folder.resolve("status")).hasContent("0");
    }
  }
}
