package fastloop.tools.editor.completion;

import fastloop.lang.audio.SoundFormat;
import fastloop.lang.source.Folders;
import fastloop.tools.editor.EditedProject;
import fastloop.tools.editor.FileKind;
import fastloop.tools.editor.GameSources;
import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The files that a path in a file is likely to lead to, written as that file would write them. */
final class NearbyFiles {
  static final Pattern SOUNDS = endings(SoundFormat.ENDINGS);
  private static final Pattern YAML = Pattern.compile("(?i)(?<!\\.test)\\.ya?ml$");
  static final Pattern IMAGES = endings("png|gif|jpe?g|bmp");

  /** Keeps the search quick in a folder that holds much more than a game. */
  private static final int MOST_ENTRIES = 3000;

  private static final int MOST_LEVELS = 5;

  private static final int MOST_LEVELS_UP = 2;

  private static final Set<String> USUAL_FOLDERS =
      Set.of("frames", "eventsheets", "sprites", "tests");

  private final EditedProject project;
  private final Path file;
  private final Path folder;
  private final int typedLevelsUp;
  private @Nullable List<String> paths;

  /** The search also goes up as far as a path in the typed text does. */
  NearbyFiles(EditedProject project, Path file, String typed) {
    typedLevelsUp = typed.split("\\.\\./", -1).length - 1;
    this.project = project;
    this.file = file;
    folder = Objects.requireNonNull(file.getParent());
  }

  static Pattern endings(String endings) {
    return Pattern.compile("(?i)\\.(" + endings + ")$");
  }

  List<String> matching(Pattern ending) {
    if (paths == null) {
      paths = search();
    }
    return paths.stream().filter(it -> ending.matcher(it).find()).toList();
  }

  /** The YAML files that the project takes for that kind. */
  List<String> ofKind(FileKind kind) {
    return matching(YAML).stream()
        .filter(it -> project.kindOf(folder.resolve(it).normalize()) == kind)
        .toList();
  }

  /** The frames, or else the other sheets. */
  List<String> sheets(boolean frames) {
    return ofKind(FileKind.SHEET).stream()
        .filter(it -> isFrame(folder.resolve(it).normalize()) == frames)
        .toList();
  }

  private boolean isFrame(Path sheet) {
    return project.framesOf(sheet).contains(sheet);
  }

  /** How many folders the game's own folder, or the typed path, lies above the file's folder. */
  private int levelsUp() {
    GameSources game = project.gameOf(file);
    int levels = typedLevelsUp;
    Path inner = folder;
    for (int up = 1; up <= MOST_LEVELS_UP && inner.getParent() != null; up++) {
      Path left = inner;
      if (USUAL_FOLDERS.contains(String.valueOf(left.getFileName()))
          || Stream.concat(game.frames().stream(), game.sheets().stream())
              .anyMatch(it -> !it.startsWith(left))) {
        levels = Math.max(levels, up);
      }
      inner = inner.getParent();
    }
    return levels;
  }

  /** The nearest files first. */
  private List<String> search() {
    List<String> found = new ArrayList<>();
    Deque<Path> folders =
        Stream.iterate(folder, Objects::nonNull, Path::getParent)
            .limit(1L + levelsUp())
            .collect(Collectors.toCollection(ArrayDeque::new));
    int entries = 0;
    while (!folders.isEmpty() && entries < MOST_ENTRIES) {
      for (Path entry : list(folders.remove())) {
        entries++;
        Path relative = folder.relativize(entry);
        String name = String.valueOf(entry.getFileName());
        if (name.startsWith(".")
            || name.equals("node_modules")
            || folder.startsWith(entry)
            || entry.equals(file)) {
          continue;
        }
        if (!Files.isDirectory(entry)) {
          found.add(relative.toString().replace(File.separatorChar, '/'));
        } else if (relative.getNameCount() <= MOST_LEVELS) {
          folders.add(entry);
        }
      }
    }
    return found;
  }

  private static List<Path> list(Path folder) {
    return Folders.entries(folder, MOST_ENTRIES).stream().sorted().toList();
  }
}
