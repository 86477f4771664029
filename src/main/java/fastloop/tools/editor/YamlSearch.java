package fastloop.tools.editor;

import fastloop.lang.source.FilesRead;
import fastloop.lang.source.Folders;
import fastloop.lang.source.RealPath;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Finds the YAML files among which a sheet's frames may be, without going through a whole disk. */
final class YamlSearch {
  /** Of names in one search. A game's own files are nearer than this, as the nearest come first. */
  private static final int MOST_NAMES = 10_000;

  /** With no root from the editor, a game's frames are sought so far above its sheets. */
  private static final int FOLDERS_UP = 2;

  private static final Pattern YAML = Pattern.compile("(?is).*\\.ya?ml");
  private static final Pattern SKIPPED = Pattern.compile("(?s)\\..*|node_modules|target");

  private YamlSearch() {}

  /** The editor's roots, and each open file's folder with those just above. */
  static Stream<Path> folders(List<Path> roots, Collection<Path> open) {
    List<Path> narrow = roots.stream().filter(it -> !holdsEverything(it)).toList();
    return Stream.concat(narrow.stream(), open.stream().flatMap(it -> near(it, narrow))).distinct();
  }

  /** Inside a root, the search stays there. */
  private static Stream<Path> near(Path file, List<Path> roots) {
    Path own = file.resolveSibling("");
    Optional<Path> root = roots.stream().filter(file::startsWith).findFirst();
    return Stream.iterate(own, it -> it.resolve("..").normalize())
        .limit(1 + FOLDERS_UP)
        .filter(
            it -> root.map(it::startsWith).orElseGet(() -> it.equals(own) || !holdsEverything(it)));
  }

  private static boolean holdsEverything(Path folder) {
    return folder.getParent() == null
        || Stream.of("user.home", "java.io.tmpdir")
            .anyMatch(it -> RealPath.of(Path.of(System.getProperty(it))).startsWith(folder));
  }

  /** Gives real paths, and notes each folder that was listed. */
  static List<Path> below(Path top, FilesRead listed) {
    boolean descends = !holdsEverything(top);
    List<Path> found = new ArrayList<>();
    Deque<Path> folders = new ArrayDeque<>(List.of(top));
    int names = 0;
    while (!folders.isEmpty() && names < MOST_NAMES) {
      Path folder = folders.remove();
      listed.note(folder);
      for (Path entry : Folders.entries(folder, MOST_NAMES)) {
        names++;
        if (SKIPPED.matcher(String.valueOf(entry.getFileName())).matches()) {
          continue;
        }
        if (YAML.matcher(entry.toString()).matches()) {
          found.add(RealPath.of(entry));
        } else if (descends && Files.isDirectory(entry, LinkOption.NOFOLLOW_LINKS)) {
          folders.add(entry);
        }
      }
    }
    return found;
  }
}
