package fastloop.tools.lsp;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import org.eclipse.lsp4j.DefinitionParams;
import org.eclipse.lsp4j.DocumentHighlight;
import org.eclipse.lsp4j.DocumentHighlightParams;
import org.eclipse.lsp4j.DocumentSymbol;
import org.eclipse.lsp4j.DocumentSymbolParams;
import org.eclipse.lsp4j.Location;
import org.eclipse.lsp4j.ReferenceContext;
import org.eclipse.lsp4j.ReferenceParams;
import org.eclipse.lsp4j.WorkspaceSymbolParams;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class NavigationTest {
  private static final String RULES =
      """
      globals: {Score: 0}
      objects:
        Hero: {size: [8, 8], is: [Platformer], values: {HP: 3}}
      functions:
        Hurt: {parameters: {By: 0}, events: [{then: Subtract By from HP}]}
      events:
        - group: Play
          events:
            # ---- Scoring ----
            # One point for each tick.
            - then: Add 1 to Score
            - if: |
                # A note.
                Score > 9
              then: Jump to frame "next.yaml"
              events:
                - then: Jump to frame "next.yaml"
      """;

  @TempDir Path folder;
  private TestEditor editor;

  @BeforeEach
  void start() {
    editor = new TestEditor(folder);
    editor
        .write("level.yaml", "include: [rules.yaml, std:platformer]\nsize: [64, 64]")
        .write("next.yaml", "globals: {Score: 0, Bonus: 0}")
        .write(
            "a.test.yaml",
            "frame: level.yaml\nsteps:\n  - expect: Score = 0\n  - expect: Bonus = 0")
        .write("rules.yaml", RULES);
  }

  @AfterEach
  void stop() {
    editor.close();
  }

  /** Puts the cursor in the last of the words. */
  private void goTo(String file, String word) throws IOException {
    String text = Files.readString(folder.resolve(file));
    editor.edit(
        file,
        new StringBuilder(text).insert(text.lastIndexOf(word) + 1, TestEditor.CURSOR).toString());
  }

  private List<? extends Location> definitions() {
    return editor
        .ask(it -> it.definition(new DefinitionParams(editor.file(), editor.cursor())))
        .getLeft();
  }

  private static String brief(Location location) {
    return location.getUri().replaceAll(".*/", "")
        + ":"
        + (location.getRange().getStart().getLine() + 1);
  }

  @ParameterizedTest
  @CsvSource({
    "rules.yaml, HP, rules.yaml:3",
    "rules.yaml, next.yaml, next.yaml:1",
    "level.yaml, rules.yaml, rules.yaml:1",
    "level.yaml, std:platformer, platformer.yaml:1",
    "a.test.yaml, level.yaml, level.yaml:1",
    "a.test.yaml, Bonus, next.yaml:1"
  })
  void aDefinitionIsADeclarationOrAFile(String file, String word, String target)
      throws IOException {
    goTo(file, word);
    assertThat(definitions()).extracting(NavigationTest::brief).containsExactly(target);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          records: {More: {a: {Next: good bye}}}                  | good  | talk.yaml:4
          globals: {Says: [hello, good]}                          | hello | talk.yaml:3
          events: [then: Log Text of Talk("good")]                | good  | talk.yaml:5
          globals: {Says: hello there}                            | hello |
          events: [then: Log "say hello"]                         | hello |
          """)
  void aTextThatIsAKeyLeadsToItsRecord(String line, String word, String target) throws IOException {
    editor
        .write(
            "talk.yaml",
            "records:\n  Talk:\n    hello: {Text: a}\n    good bye: {Text: b}\n    good: {Text: c}")
        .write("shop.yaml", "include: talk.yaml\n" + line);
    goTo("shop.yaml", word);
    assertThat(definitions().stream().map(NavigationTest::brief))
        .isEqualTo(target == null ? List.of() : List.of(target));
  }

  @Test
  void aStandardSheetOpensAsAReadOnlyFile() throws IOException {
    goTo("rules.yaml", "Platformer");
    Location target = definitions().get(0);
    Path file = Path.of(URI.create(target.getUri()));
    assertThat(Files.readAllLines(file).get(target.getRange().getStart().getLine()))
        .contains("Platformer:");
    assertThat(Files.getPosixFilePermissions(file)).noneMatch(it -> it.name().endsWith("WRITE"));
  }

  @Test
  void referencesAreInAllFilesAndHighlightsInOne() throws IOException {
    goTo("rules.yaml", "Score");
    assertThat(references(true))
        .containsExactlyInAnyOrder(
            "rules.yaml:1", "rules.yaml:11", "rules.yaml:14", "next.yaml:1", "a.test.yaml:3");
    assertThat(references(false))
        .containsExactlyInAnyOrder("rules.yaml:11", "rules.yaml:14", "a.test.yaml:3");
    List<? extends DocumentHighlight> marks =
        editor.ask(
            it ->
                it.documentHighlight(new DocumentHighlightParams(editor.file(), editor.cursor())));
    assertThat(marks)
        .extracting(it -> it.getKind() + " " + editor.textAt(it.getRange()))
        .containsExactly("Write Score", "Text Score", "Text Score");
  }

  private List<String> references(boolean withDeclarations) {
    var asked =
        new ReferenceParams(editor.file(), editor.cursor(), new ReferenceContext(withDeclarations));
    return editor.ask(it -> it.references(asked)).stream().map(NavigationTest::brief).toList();
  }

  @Test
  void theOutlineNamesAnEventByItsCommentOrItsFirstSentence() {
    editor.open("rules.yaml");
    var outline = editor.ask(it -> it.documentSymbol(new DocumentSymbolParams(editor.file())));
    assertThat(outline)
        .extracting(it -> brief(it.getRight()))
        .containsExactly(
            "globals(Score)",
            "objects(Hero(HP))",
            "functions(Hurt(By, Subtract By from HP))",
            "events(Play(Scoring, Score > 9(Jump to frame \"next.yaml\")))");
  }

  @Test
  void halfWrittenTextHasAnOutlineWhoseItemsHoldTheirHeadings() {
    for (int end = 20; end < RULES.length(); end += Integer.getInteger("stride", 11)) {
      editor.edit("rules.yaml", RULES.substring(0, end));
      var outline = editor.ask(it -> it.documentSymbol(new DocumentSymbolParams(editor.file())));
      outline.forEach(it -> assertHoldsItsHeading(it.getRight()));
    }
  }

  private void assertHoldsItsHeading(DocumentSymbol symbol) {
    assertThat(symbol.getName()).isNotBlank();
    assertThat(editor.textAt(symbol.getRange()))
        .startsWith(editor.textAt(symbol.getSelectionRange()));
    symbol.getChildren().forEach(this::assertHoldsItsHeading);
  }

  private static String brief(DocumentSymbol symbol) {
    String children =
        symbol.getChildren().stream().map(NavigationTest::brief).collect(Collectors.joining(", "));
    return symbol.getName() + (children.isEmpty() ? "" : "(" + children + ")");
  }

  @Test
  void aSearchFindsDeclarationsBySomeOfTheirLetters() {
    editor.open("level.yaml");
    var found =
        TestEditor.await(
            editor.server().getWorkspaceService().symbol(new WorkspaceSymbolParams("bns")));
    assertThat(found.isLeft() ? found.getLeft() : found.getRight())
        .singleElement()
        .asString()
        .contains("Bonus", "next.yaml");
  }
}
