package fastloop;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class DocsTest {
  private static final Pattern YAML_BLOCK = Pattern.compile("(?s)```yaml\\R(.*?)```");
  private static final Pattern LINK = Pattern.compile("]\\(([^)#:]+)[^):]*\\)");

  @Test
  void theReadmesSheetLandsOnItsFloor() throws IOException {
    Matcher sheet = YAML_BLOCK.matcher(Files.readString(Path.of("README.md")));

    assertThat(sheet.find()).isTrue();
    assertThat(Sheets.diagnostics(sheet.group(1)).render()).isEmpty();
    assertThat(Sheets.after(60, sheet.group(1), "Y")).isEqualTo("[447]");
  }

  @Test
  void theSheetsOnFunctionsDoWhatThePageSays() throws IOException {
    List<String> sheets =
        YAML_BLOCK
            .matcher(Files.readString(Path.of("docs/functions.md")))
            .results()
            .map(block -> block.group(1))
            .toList();

    assertThat(sheets)
        .hasSize(2)
        .allSatisfy(sheet -> assertThat(Sheets.diagnostics(sheet).render()).isEmpty());
    assertThat(Sheets.after(0, sheets.get(0), "HP")).isEqualTo("[5, 9]");
    assertThat(Sheets.after(0, sheets.get(1), "Score")).isEqualTo("200");
  }

  static List<Path> pages() throws IOException {
    try (Stream<Path> docs = Files.list(Path.of("docs"))) {
      return Stream.concat(Stream.of(Path.of("README.md"), Path.of("CHANGELOG.md")), docs)
          .filter(page -> page.toString().endsWith(".md"))
          .toList();
    }
  }

  @ParameterizedTest
  @MethodSource("pages")
  void linksLeadToFiles(Path page) throws IOException {
    assertThat(LINK.matcher(Files.readString(page)).results())
        .allSatisfy(link -> assertThat(page.resolveSibling(link.group(1))).exists());
  }
}
