package fastloop;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class DocsTest {
  private static final Pattern LINK = Pattern.compile("]\\(([^)#:]+)[^):]*\\)");

  @Test
  void theReadmesSheetLandsOnItsFloor() {
    String sheet = Pages.sheets("README.md").get(0);

    assertThat(Sheets.diagnostics(sheet).render()).isEmpty();
    assertThat(Sheets.after(60, sheet, "Y")).isEqualTo("[447]");
  }

  @Test
  void theSheetsOnFunctionsDoWhatThePageSays() {
    List<String> sheets = Pages.sheets("docs/functions.md");

    assertThat(sheets)
        .hasSize(2)
        .allSatisfy(sheet -> assertThat(Sheets.diagnostics(sheet).render()).isEmpty());
    assertThat(Sheets.after(0, sheets.get(0), "HP")).isEqualTo("[5, 9]");
    assertThat(Sheets.after(0, sheets.get(1), "Score")).isEqualTo("200");
  }

  @Test
  void theJavaOnEmbeddingIsThatOfTheExample() throws IOException {
    StringBuilder example = new StringBuilder();
    try (Stream<Path> files = Files.walk(Path.of("examples/embedding/src"))) {
      for (Path file : files.filter(Files::isRegularFile).toList()) {
        example.append(Files.readString(file));
      }
    }
    assertThat(Pages.blocks("docs/embedding.md", "java"))
        .hasSize(3)
        .allSatisfy(block -> assertThat(example).contains(block));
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
