package fastloop.tools.editor;

import fastloop.lang.source.BreadthFirst;
import fastloop.lang.source.GameContents;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Which files include, jump to and test which. */
final class FileGraph {
  private final Map<Path, FileLinks> links = new TreeMap<>();
  private final Map<Path, List<Path>> includers = new HashMap<>();
  private final Map<Path, List<Path>> spriteUsers = new HashMap<>();
  private final Map<Path, List<Path>> frameUsers = new HashMap<>();
  private final Map<Path, List<Path>> jumps = new HashMap<>();
  private final Map<Path, List<Path>> jumpers = new HashMap<>();

  /** Follows the links of the files, also out of their folders. */
  FileGraph(Collection<Path> files, Function<Path, FileLinks> reader) {
    BreadthFirst.from(files, file -> links.computeIfAbsent(file, reader).yamlFiles());
    links.forEach(
        (file, named) -> {
          if (named.kind() != FileKind.OTHER || includesASheet(file)) {
            note(includers, file, named.includes());
            note(spriteUsers, file, named.sprites());
            note(frameUsers, file, named.frames());
          }
        });
  }

  private static void note(Map<Path, List<Path>> users, Path user, List<Path> used) {
    used.stream()
        .filter(it -> !it.equals(user))
        .forEach(it -> users.computeIfAbsent(it, unused -> new ArrayList<>()).add(user));
  }

  private FileLinks linksOf(Path file) {
    return links.getOrDefault(file, FileLinks.NONE);
  }

  /** The use that other files make of a file counts for more than its keys. */
  FileKind kindOf(Path file) {
    FileKind seeming = linksOf(file).kind();
    if (seeming == FileKind.PLAY_TEST) {
      return seeming;
    } else if (spriteUsers.containsKey(file)) {
      return FileKind.SPRITE;
    }
    return includers.containsKey(file) || frameUsers.containsKey(file) || includesASheet(file)
        ? FileKind.SHEET
        : seeming;
  }

  private boolean includesASheet(Path file) {
    return linksOf(file).includes().stream().anyMatch(it -> linksOf(it).kind() == FileKind.SHEET);
  }

  /** A file and all that it includes. */
  private Stream<FileLinks> sheetsOf(Path frame) {
    return BreadthFirst.from(List.of(frame), it -> linksOf(it).includes().stream()).stream()
        .map(this::linksOf);
  }

  /**
   * The frames that jumps join to a frame, in either direction. Those that no jump leads to come
   * first.
   */
  synchronized List<Path> framesJoinedTo(Path frame) {
    if (jumps.isEmpty()) {
      links.keySet().stream()
          .filter(this::isFrame)
          .forEach(
              it ->
                  jumps.put(
                      it,
                      sheetsOf(it)
                          .flatMap(sheet -> sheet.frames().stream())
                          .filter(this::isFrame)
                          .distinct()
                          .toList()));
      jumps.forEach((from, targets) -> note(jumpers, from, targets));
    }
    return BreadthFirst.from(
            List.of(frame), it -> Stream.concat(users(jumps, it), users(jumpers, it)))
        .stream()
        .sorted(
            Comparator.comparing((Path it) -> jumpers.containsKey(it))
                .thenComparing(Comparator.naturalOrder()))
        .toList();
  }

  GameContents contentsFor(Path frame) {
    List<Path> frames = framesJoinedTo(frame);
    return new GameContents(
        Set.copyOf(frames),
        frames.stream()
            .flatMap(this::sheetsOf)
            .flatMap(it -> it.sounds().stream())
            .collect(Collectors.toSet()));
  }

  private boolean isFrame(Path file) {
    return kindOf(file) == FileKind.SHEET
        && (!includers.containsKey(file)
            || (frameUsers.containsKey(file) && linksOf(file).laysOutALevel()));
  }

  /** Whether nothing shows that a sheet which no file includes is meant as a frame. */
  boolean mayBeALoneSheet(Path frame) {
    return !frameUsers.containsKey(frame) && sheetsOf(frame).noneMatch(FileLinks::laysOutALevel);
  }

  List<Path> framesOf(Path file) {
    FileKind kind = kindOf(file);
    if (kind == FileKind.PLAY_TEST) {
      return linksOf(file).frames();
    }
    List<Path> frames =
        BreadthFirst.from(
                List.of(file), it -> Stream.concat(users(includers, it), users(spriteUsers, it)))
            .stream()
            .filter(this::isFrame)
            .sorted(
                Comparator.comparing((Path it) -> !it.equals(file))
                    .thenComparing(this::mayBeALoneSheet))
            .toList();
    // Files that include each other in a ring have no frame above them.
    return frames.isEmpty() && kind == FileKind.SHEET ? List.of(file) : frames;
  }

  GameSources gameOf(Path file) {
    List<Path> all =
        BreadthFirst.from(
                List.of(file),
                it ->
                    Stream.concat(
                        linksOf(it).yamlFiles(),
                        Stream.of(includers, spriteUsers, frameUsers).flatMap(by -> users(by, it))))
            .stream()
            .sorted()
            .toList();
    return new GameSources(
        all.stream().filter(this::isFrame).toList(),
        all.stream().filter(it -> kindOf(it) == FileKind.SHEET && !isFrame(it)).toList(),
        all.stream().filter(it -> kindOf(it) == FileKind.SPRITE).toList(),
        all.stream().filter(it -> kindOf(it) == FileKind.PLAY_TEST).toList());
  }

  private static Stream<Path> users(Map<Path, List<Path>> users, Path file) {
    return users.getOrDefault(file, List.of()).stream();
  }
}
