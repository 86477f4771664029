package fastloop.tools.editor;

import fastloop.lang.frame.SpriteCheck;
import fastloop.lang.game.FrameFindings;
import fastloop.lang.game.GameLoader;
import fastloop.lang.source.Diagnostic;
import fastloop.lang.source.Diagnostics;
import fastloop.lang.source.Place;
import fastloop.lang.source.RealPath;
import fastloop.lang.source.StandardSheets;
import fastloop.tools.playtest.PlayTest;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Gathers the errors and warnings of several frames by file, each once. */
final class Findings {
  private static final int MOST_FRAMES_NAMED = 3;

  private record Key(Path file, int start, int end, String message) {}

  private record Found(Diagnostic diagnostic, Set<Path> frames) {}

  private final EditedProject project;
  private final FileGraph graph;
  private final Map<Key, Found> found = new LinkedHashMap<>();
  private final Set<Path> judged = new HashSet<>();

  private Findings(EditedProject project) {
    this.project = project;
    graph = project.graph();
  }

  /** What one frame tells of a file, or what a play test shows by itself. */
  static List<Diagnostic> first(EditedProject project, Path file) {
    if (project.kindOf(file) == FileKind.PLAY_TEST) {
      Diagnostics diagnostics = new Diagnostics();
      PlayTest.probesIn(project.workspace(), file, diagnostics);
      return own(file, diagnostics).toList();
    }
    Findings findings = new Findings(project);
    project.framesOf(file).stream()
        .limit(1)
        .forEach(
            it -> findings.addGame(List.of(it), findings.graph.framesJoinedTo(it).size() == 1));
    findings.addIfALoneSprite(file);
    return findings.byFile().getOrDefault(file, List.of());
  }

  /** What all frames of the open files' games tell of any file but play tests. */
  static Map<Path, List<Diagnostic>> all(EditedProject project) {
    Findings findings = new Findings(project);
    for (Document open : project.openDocuments()) {
      Path file = open.path();
      for (Path frame : project.framesOf(file)) {
        if (!findings.judged.contains(frame)) {
          findings.addGame(findings.graph.framesJoinedTo(frame), true);
        }
      }
      findings.addIfALoneSprite(file);
    }
    return findings.byFile();
  }

  /** Loads the test's whole game, as running the test does. */
  static List<Diagnostic> ofTest(EditedProject project, Path test) {
    project.dropIfOutdated();
    Diagnostics diagnostics = new Diagnostics();
    PlayTest.load(new GameLoader(project.workspace()), test, List.of(), diagnostics);
    return own(test, diagnostics).toList();
  }

  private void addIfALoneSprite(Path file) {
    if (project.kindOf(file) == FileKind.SPRITE && project.framesOf(file).isEmpty()) {
      Diagnostics diagnostics = new Diagnostics();
      SpriteCheck.check(project.workspace(), file, diagnostics);
      own(file, diagnostics).forEach(it -> add(file, it, file));
    }
  }

  private static Stream<Diagnostic> own(Path file, Diagnostics diagnostics) {
    return diagnostics.all().stream().filter(it -> fileOf(it).equals(Optional.of(file)));
  }

  private void addGame(List<Path> frames, boolean isWholeGame) {
    judged.addAll(frames);
    Map<Path, List<Diagnostic>> byFrame =
        FrameFindings.of(frames.stream().map(project::analyse).toList(), isWholeGame);
    byFrame.forEach(
        (frame, all) -> {
          for (Diagnostic diagnostic :
              graph.mayBeALoneSheet(frame) ? ofALoneSheet(frame, all) : all) {
            fileOf(diagnostic)
                .ifPresentOrElse(
                    file -> add(file, diagnostic, frame), () -> addAtTheTop(frame, diagnostic));
          }
        });
  }

  /** Leaves out the errors that the declarations of some frame might fix, and says why. */
  private List<Diagnostic> ofALoneSheet(Path sheet, List<Diagnostic> asAFrame) {
    List<Diagnostic> sure = LoneSheet.sureErrors(project.workspace(), sheet, asAFrame).orElse(null);
    if (sure == null) {
      return asAFrame;
    }
    List<Diagnostic> errors = LoneSheet.errorsAmong(asAFrame);
    Stream<Diagnostic> notices =
        Stream.concat(Stream.of(sheet), errors.stream().flatMap(it -> fileOf(it).stream()))
            .distinct()
            .filter(file -> project.framesOf(file).stream().allMatch(graph::mayBeALoneSheet))
            .flatMap(file -> topOf(file).stream())
            .map(
                top ->
                    Diagnostic.warning(
                        top,
                        "no frame includes this sheet, so the names in it are not checked",
                        "add the sheet to a frame's \"include\"; if this file is a frame, give it a \"size\""));
    return Stream.concat(notices, sure.stream()).toList();
  }

  /** For an error in a file that no editor can open, such as a standard sheet. */
  private void addAtTheTop(Path frame, Diagnostic diagnostic) {
    String message = diagnostic.place() + ": " + diagnostic.message();
    topOf(frame).ifPresent(top -> add(frame, elsewhere(diagnostic, top, message), frame));
  }

  /** Leaves out the edits, which hold only where they were made. */
  static Diagnostic elsewhere(Diagnostic found, Place place, String message) {
    return found.isError()
        ? Diagnostic.error(place, message, found.fix())
        : Diagnostic.warning(place, message, found.fix());
  }

  private Optional<Place> topOf(Path file) {
    return project
        .document(file)
        .map(Document::source)
        .map(it -> new Place(it, 0, it.text().indexOf('\n')));
  }

  private static Optional<Path> fileOf(Diagnostic diagnostic) {
    return diagnostic
        .place()
        .file()
        .path()
        .filter(it -> !StandardSheets.holds(it))
        .map(RealPath::of);
  }

  private void add(Path file, Diagnostic diagnostic, Path frame) {
    Key key =
        new Key(file, diagnostic.place().start(), diagnostic.place().end(), diagnostic.message());
    found
        .computeIfAbsent(key, unused -> new Found(diagnostic, new LinkedHashSet<>()))
        .frames
        .add(frame);
  }

  private Map<Path, List<Diagnostic>> byFile() {
    Map<Path, List<Path>> framesByFile = new HashMap<>();
    Map<Path, List<Diagnostic>> byFile = new LinkedHashMap<>();
    found.forEach(
        (key, it) -> {
          boolean isInAll =
              it.frames.contains(key.file)
                  || framesByFile.computeIfAbsent(key.file, project::framesOf).stream()
                      .filter(judged::contains)
                      .allMatch(it.frames::contains);
          byFile
              .computeIfAbsent(key.file, unused -> new ArrayList<>())
              .add(isInAll ? it.diagnostic : it.diagnostic.withHint(naming(it.frames, key.file)));
        });
    return byFile;
  }

  private static String naming(Set<Path> frames, Path file) {
    Path folder = file.resolveSibling("");
    String names =
        frames.stream()
            .limit(MOST_FRAMES_NAMED)
            .map(
                it ->
                    (Objects.equals(it.getRoot(), folder.getRoot()) ? folder.relativize(it) : it)
                        .toString()
                        .replace('\\', '/'))
            .collect(Collectors.joining(", "));
    int more = frames.size() - MOST_FRAMES_NAMED;
    return (frames.size() == 1 ? "this is in the frame " : "this is in the frames ")
        + names
        + (more > 0 ? " and " + more + " more" : "");
  }
}
