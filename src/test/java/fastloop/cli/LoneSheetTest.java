package fastloop.cli;

import static org.assertj.core.api.Assertions.assertThat;

import fastloop.GameFolder;
import java.io.IOException;
import java.io.StringWriter;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A command that is given a sheet in place of a frame. */
class LoneSheetTest {
  private static final String RULES = "events: [{if: Always, then: (Hero) Add 1 to X}]\n";

  @TempDir Path folder;
  private GameFolder files;

  @BeforeEach
  void makeFolder() {
    folder = folder.resolve("games/one");
    files = new GameFolder(folder);
  }

  private String refusal(String command, String file) {
    StringWriter err = new StringWriter();
    String[] args = {command, folder.resolve(file).toString()};
    assertThat(Main.run(args, new StringWriter(), err)).isEqualTo(ExitStatus.FAULT);
    return err.toString().strip();
  }

  @ParameterizedTest
  @ValueSource(strings = {"check", "run"})
  void theFrameThatIncludesTheSheetIsNamed(String command) throws IOException {
    files
        .write("main.yaml", "size: [90, 90]\ninclude: [sheets/all.yaml]\nobjects: {Hero: {}}")
        .write("sheets/all.yaml", "include: [rules.yaml]")
        .write("sheets/rules.yaml", RULES);
    assertThat(refusal(command, "sheets/rules.yaml"))
        .contains("rules.yaml is a sheet")
        .endsWith("name " + folder.resolve("main.yaml") + " instead")
        .doesNotContain("declare it");
  }

  @Test
  void aSheetThatNothingIncludesKeepsItsErrors() throws IOException {
    files.write("rules.yaml", RULES);
    assertThat(refusal("check", "rules.yaml"))
        .contains("\"Hero\"")
        .endsWith("name the frame that includes it instead");
  }

  @Test
  void aFrameThatAnotherIncludesKeepsItsOwnMistake() throws IOException {
    files
        .write("main.yaml", "size: [90, 90]\nobjects: {Hera: {}}\n" + RULES)
        .write("hard.yaml", "include: [main.yaml]\ntitle: Hard");
    assertThat(refusal("check", "main.yaml")).contains("did you mean").doesNotContain("a sheet");
  }
}
