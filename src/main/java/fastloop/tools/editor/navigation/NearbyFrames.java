package fastloop.tools.editor.navigation;

import fastloop.lang.check.Analysis;
import fastloop.lang.source.BreadthFirst;
import fastloop.lang.source.Names;
import fastloop.lang.source.RealPath;
import fastloop.tools.editor.Document;
import fastloop.tools.editor.EditedProject;
import fastloop.tools.editor.GameSources;
import fastloop.tools.playtest.TestNames;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** The frames and play tests that are tied to a file. Each frame is checked when it is needed. */
final class NearbyFrames {
  private final EditedProject project;
  private final GameSources sources;
  private final List<TestNames> tests;
  private final Map<Path, SearchedFrame> checked = new HashMap<>();
  private final Map<Path, List<Path>> jumps = new HashMap<>();
  private final Map<Path, List<Path>> framesByTest = new HashMap<>();
  private final Map<Path, List<Path>> games = new HashMap<>();

  /** Only the sentences of the wanted tests are checked. */
  NearbyFrames(EditedProject project, Path file, Predicate<Document> wantedTests) {
    this.project = project;
    sources = project.gameOf(file);
    tests =
        read(
            sources.tests().stream()
                .filter(it -> project.document(it).filter(wantedTests).isPresent()));
  }

  /** With the tests that may hold any of some names. */
  static NearbyFrames searchedFor(EditedProject project, Path file, List<String> names) {
    return new NearbyFrames(
        project,
        file,
        test -> names.stream().anyMatch(name -> mayHold(test.source().text(), name)));
  }

  /** Goes by the words alone, since YAML may escape a name's other characters. */
  static boolean mayHold(String text, String name) {
    String key = " " + Names.key(text) + " ";
    return Stream.of(Names.key(name).split(" ", -1))
        .filter(word -> word.codePoints().anyMatch(Character::isLetterOrDigit))
        .allMatch(word -> key.contains(" " + word + " "));
  }

  private List<TestNames> read(Stream<Path> files) {
    return files.map(it -> TestNames.read(project.workspace(), it)).toList();
  }

  EditedProject project() {
    return project;
  }

  /** The wanted tests. */
  List<TestNames> tests() {
    return tests;
  }

  /** Wanted or not. */
  List<TestNames> allTestsReaching(Set<Path> frames) {
    return read(sources.tests().stream()).stream()
        .filter(test -> framesOf(test).stream().anyMatch(frames::contains))
        .toList();
  }

  SearchedFrame frame(Path path) {
    return checked.computeIfAbsent(
        path,
        unused ->
            testsOf(path).isEmpty()
                ? SearchedFrame.withNoTests(project.analyse(path))
                : SearchedFrame.check(project.workspace(), path, testsOf(path)));
  }

  List<TestNames> testsOf(Path frame) {
    return tests.stream().filter(test -> framesOf(test).contains(frame)).toList();
  }

  /**
   * The frames that read a sheet or a sprite's file, or that a wanted test can reach, nearest
   * first.
   */
  List<Path> framesOf(Path file) {
    return tests.stream()
        .filter(test -> test.file().equals(file))
        .findFirst()
        .map(this::framesOf)
        .orElseGet(() -> project.framesOf(file));
  }

  private List<Path> framesOf(TestNames test) {
    return framesByTest.computeIfAbsent(test.file(), unused -> reachedFrom(test.frames()));
  }

  /** The frames that a player can visit in one run with a frame, so that they share globals. */
  List<Path> gameOf(Path frame) {
    return games.computeIfAbsent(
        frame,
        unused ->
            Stream.concat(
                    Stream.concat(Stream.of(frame), sources.frames().stream())
                        .map(it -> reachedFrom(List.of(it))),
                    tests.stream().map(this::framesOf))
                .filter(reached -> reached.contains(frame))
                .flatMap(List::stream)
                .distinct()
                .toList());
  }

  private List<Path> reachedFrom(List<Path> first) {
    return BreadthFirst.from(
        first, frame -> jumps.computeIfAbsent(frame, this::namedFrames).stream());
  }

  /** The frames that a frame jumps to or lists. */
  private List<Path> namedFrames(Path frame) {
    Analysis analysis = project.analyse(frame).analysis();
    return Stream.concat(
            analysis.jumps().stream().map(it -> Path.of(it.identity())),
            analysis.diagnostics().files().lookups().stream()
                .map(it -> RealPath.of(it.found()))
                .filter(
                    it -> sources.frames().contains(it) && !project.framesOf(it).contains(frame)))
        .distinct()
        .toList();
  }
}
