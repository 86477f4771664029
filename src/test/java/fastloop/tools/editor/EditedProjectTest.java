package fastloop.tools.editor;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import fastloop.lang.game.AnalysedFrame;
import fastloop.lang.source.Folders;
import fastloop.lang.source.RealPath;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class EditedProjectTest {
  private static final String LEVEL = "size: [64, 64]\ninclude: rules.yaml\n";

  @TempDir Path folder;

  private Document write(String name, String text) throws IOException {
    Path file = folder.toRealPath().resolve(name);
    Folders.makeFor(file);
    return new Document(Files.writeString(file, text), text);
  }

  private EditedProject opening(Document document) throws IOException {
    return new EditedProject(List.of(folder.toRealPath())).afterEdit(document);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        ".github/workflows/ci.yml | name: CI;on: push;defaults: {};jobs: {} | OTHER",
        ".github/workflows/new.yml | na | OTHER",
        "compose.yaml | include: [db.yaml];services: {} | OTHER",
        "docker-compose.yml | include: [db.yaml] | OTHER",
        "serverless.yml | service: a;provider: b;functions: {} | OTHER",
        "site.yaml | title: Blog | OTHER",
        "playbook.yaml | - hosts: all | OTHER",
        "api.test.yaml | suite: a;tests: [] | OTHER",
        "new.yaml | '# A level;ev' | SHEET",
        "slip.yaml | size: [8, 8];evnts: [] | SHEET",
        "broken.yaml | events:;  - if: [;\tthen | SHEET",
        "std.yaml | include: std:platform | SHEET",
        "hero.yaml | size: [8, 8];hotspot: center | SPRITE",
        "a.test.yaml | frame: a.yaml | PLAY_TEST"
      })
  void tellsOurFilesFromOthers(String name, String text, FileKind kind) throws IOException {
    Document file = write(name, text.replace(';', '\n'));
    assertThat(opening(file).kindOf(file.path())).isEqualTo(kind);
  }

  @Test
  void gamesInOneFolderStayApartAndOtherToolsFoldersAreNotSearched() throws IOException {
    Document rules = write("rules.yaml", "events: [then: 'Jump to frame \"end.yaml\"']");
    Path level = write("level.yaml", LEVEL).path();
    Path end = write("end.yaml", "size: [8, 8]").path();
    Path test = write("tests/a.test.yaml", "frame: ../end.yaml").path();
    write("other game.yaml", "size: [8, 8]");
    write("node_modules/level.yaml", LEVEL.replace("rules", "../rules"));
    write(".git/level.yaml", LEVEL.replace("rules", "../rules"));
    EditedProject project = opening(rules);
    assertThat(project.framesOf(rules.path())).containsExactly(level);
    assertThat(project.gameOf(rules.path()))
        .isEqualTo(
            new GameSources(List.of(end, level), List.of(rules.path()), List.of(), List.of(test)));
  }

  @Test
  void aHomeFolderIsNotSearched() {
    Path home = RealPath.of(Path.of(System.getProperty("user.home")));
    assertThat(YamlSearch.folders(List.of(home), List.of(home.resolve("game/a.yaml"))))
        .containsExactly(home.resolve("game"));
  }

  @Test
  void aFrameIsCheckedAgainOnlyIfItsTextsChange() throws IOException {
    Document rules = write("rules.yaml", "events: []");
    Document other = write("other.yaml", "size: [8, 8]");
    Path level = write("level.yaml", LEVEL).path();
    EditedProject project = opening(other);
    AnalysedFrame first = project.analyse(level);
    project = project.afterEdit(rules).afterEdit(new Document(other.path(), "size: [9, 9]"));
    assertThat(project.analyse(level)).isSameAs(first);
    project = project.afterEdit(new Document(rules.path(), "globals: {A: 1}"));
    assertThat(project.recentAnalysisOf(rules.path())).containsSame(first);
    assertThat(project.analyse(level).frame().orElseThrow().globals()).hasSize(1);
  }

  @Test
  void theLastDeclarationsOutliveABrokenTextAndOutdatedWorkIsDropped() throws IOException {
    Document level = write("level.yaml", "globals: {A: 1}");
    EditedProject sound = opening(level);
    AnalysedFrame declared = sound.analyse(level.path());
    EditedProject skipped = sound.afterEdit(new Document(level.path(), "globals: {B: 1}"));
    EditedProject broken = skipped.afterEdit(new Document(level.path(), "globals: \0"));
    assertThatThrownBy(() -> skipped.analyse(level.path())).isInstanceOf(OutdatedProject.class);
    assertThat(broken.analyse(level.path()).hasAllDeclarations()).isFalse();
    assertThat(broken.recentAnalysisOf(level.path())).containsSame(declared);
  }

  @Test
  void everySpotGoesToTheSourceAndBack() {
    Document document = new Document(Path.of("a.yaml"), "\uFEFFa 😀 \r\ne\u0301x\r\r\n z");
    assertThat(document.source().text()).isEqualTo("a 😀\néx\n\n z\n");
    assertThat(
            IntStream.of(0, 4, 5, 6, 8, 11, 12)
                .mapToObj(document::spotOf)
                .map(it -> it.line() + ":" + it.column()))
        .containsExactly("0:1", "0:5", "1:0", "1:2", "2:0", "3:2", "3:2");
    assertThat(document.cursorAt(new Document.Spot(0, 6)))
        .isEqualTo(new Cursor(document, 4, 0, "a 😀 ", 5));
    assertThat(document.cursorAt(new Document.Spot(1, 2)).offset()).isEqualTo(6);
    assertThat(document.cursorAt(new Document.Spot(9, 9)).offset()).isEqualTo(11);
  }
}
