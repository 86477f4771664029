package fastloop.cli;

import static org.assertj.core.api.Assertions.assertThat;

import fastloop.GameFolder;
import fastloop.Pages;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.Stream;
import javax.xml.parsers.DocumentBuilderFactory;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.w3c.dom.Document;
import org.w3c.dom.Element;

class TestCommandTest {
  @TempDir Path folder;
  private final StringWriter out = new StringWriter();
  private final StringWriter err = new StringWriter();
  private GameFolder files;

  @BeforeEach
  void writeGame() throws IOException {
    files = new GameFolder(folder).write("main.yaml", "globals: {Name: \"a\\e<&\\uFFFE\"}");
  }

  private int test(Object... arguments) {
    String[] words =
        Stream.concat(Stream.of("test"), Stream.of(arguments).map(String::valueOf))
            .toArray(String[]::new);
    return Main.run(words, out, err);
  }

  private String local(StringWriter text) {
    return text.toString()
        .replace('\\', '/')
        .replace(folder.toString().replace('\\', '/') + "/", "")
        .replace("\r", "");
  }

  @Test
  void runsEveryTestOnceInOrderAndReportsThemAsXml() throws Exception {
    files
        .write("c/good.test.yaml", "frame: ../main.yaml\nsteps: [{ticks: 2, expect: Tick = 2}]")
        .write("b.test.yaml", "frame: main.yaml\nsteps: [expect: Name = \"\"]")
        .write("a.test.yaml", "frame: [")
        .write(".git/d.test.yaml", "");
    Path report = folder.resolve("report.xml");
    assertThat(test(folder, folder.resolve("b.test.yaml"), "--junit", report)).isEqualTo(1);
    assertThat(local(out).lines())
        .containsExactly(
            "FAILED  a.test.yaml",
            "FAILED  b.test.yaml",
            "ok      c/good.test.yaml (2 ticks)",
            "1 passed, 2 failed");

    Document xml = DocumentBuilderFactory.newInstance().newDocumentBuilder().parse(report.toFile());
    Element suite = (Element) xml.getElementsByTagName("testsuite").item(0);
    assertThat(Stream.of("tests", "failures", "errors").map(suite::getAttribute))
        .containsExactly("3", "1", "1");
    assertThat(xml.getElementsByTagName("testcase").getLength()).isEqualTo(3);
    assertThat(xml.getElementsByTagName("failure").item(0).getTextContent())
        .contains("b.test.yaml:2:17", "Name is \"a<U+001B><&<U+FFFE>\"");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          {frame: one.yaml, steps: [{do: Jump to frame "two.yaml", ticks: 1, expect: X("Bat") = 7}]} | ok
          {frame: two.yaml, globals: {Gold: 5}, steps: [{hold: {Bo: left}, ticks: 1, expect: Gold = 6}]} | ok
          {frame: one.yaml, steps: [{hold: {Bo: left}, ticks: 1, expect: Gold = 0}]} | ok
          {frame: one.yaml, steps: [{ticks: 1, not played: hit.wav}]} | ok
          {frame: one.yaml, steps: [expect: X("Bta") = 7]} | did you mean "Bat"
          {frame: one.yaml, globals: {Gld: 1}, steps: [expect: Gold = 0]} | did you mean "Gold"
          {frame: one.yaml, steps: [{do: Jump to frame "bad.yaml"}, expect: Gold = 0]} | bad.yaml:1
          """)
  void aTestAfterAnotherOfItsGameIsJudgedAsItIsAlone(String second, String told)
      throws IOException {
    Files.copy(
        Path.of("src/test/resources/fastloop/lang/game/examples/hit.wav"),
        folder.resolve("hit.wav"));
    files
        .write(
            "one.yaml",
            "globals: {Gold: 0}\nevents: [{if: Gold = 9, then: Jump to frame \"two.yaml\"}]")
        .write(
            "two.yaml",
            """
            globals: {Gold: 0}
            players: {Bo: {left: A}}
            objects: {Bat: {size: [1, 1]}}
            instances: [{object: Bat, at: [7, 0]}]
            events:
              - {if: ("Bo") holds left, then: [Add 1 to Gold, Play sample "hit.wav"]}
              - {if: Gold = 9, then: Jump to frame "one.yaml"}
            """)
        .write("bad.yaml", "events: [then: Fly]")
        .write("a.test.yaml", "{frame: one.yaml, steps: [expect: Gold = 0]}")
        .write("b.test.yaml", second);
    int status = test(folder.resolve("b.test.yaml"));
    String errors = err.toString();
    assertThat(local(out) + local(err)).contains(told);
    err.getBuffer().setLength(0);

    assertThat(test(folder)).isEqualTo(status);
    assertThat(err.toString()).isEqualTo(errors);
  }

  @ParameterizedTest
  @CsvSource({
    "'', there are no play tests",
    "main.yaml, this is not a play test",
    "lost, there is no file"
  })
  void aPathWithNoTestsIsAnError(String path, String message) {
    assertThat(test(folder.resolve(path))).isEqualTo(1);
    assertThat(err.toString()).contains(message);
  }

  @Test
  void theReportCannotReplaceAGame() {
    assertThat(test(folder, "--junit", folder.resolve("main.yaml"))).isEqualTo(2);
    assertThat(folder.resolve("main.yaml")).content().startsWith("globals");
  }

  @Test
  void progressComesEveryTwoSeconds() {
    AtomicLong nanos = new AtomicLong();
    TestProgress progress = new TestProgress(Path.of("a"), new PrintWriter(err), nanos::get);
    for (int tick = 1; tick <= 5; tick++) {
      nanos.set(TimeUnit.SECONDS.toNanos(tick));
      progress.reached(tick, 1, 3);
    }
    assertThat(err.toString().lines())
        .containsExactly("a: tick 2, step 1 of 3", "a: tick 4, step 1 of 3");
  }

  @Test
  void theManualsExamplesDoWhatItSays() throws IOException {
    List<String> sheets = Pages.sheets("docs/testing.md");
    for (String sheet : sheets) {
      files.write(sheet.lines().findFirst().orElseThrow().substring("# ".length()), sheet);
    }
    Files.copy(
        Path.of("src/test/resources/fastloop/lang/game/examples/hit.wav"),
        folder.resolve("hit.wav"));
    assertThat(test(folder)).as(err.toString()).isZero();
    assertThat(out.toString()).contains("2 passed");

    files.write("coin.test.yaml", sheets.get(1).replace("60", "61"));
    assertThat(test(folder)).isEqualTo(1);
    assertThat(Path.of("docs/testing.md"))
        .content()
        .contains("```text\n" + local(err).strip() + "\n```");
  }
}
