package fastloop.tools.export;

import fastloop.lang.game.CompiledFrame;
import fastloop.lang.game.ReachableFiles;
import fastloop.lang.source.Folders;
import fastloop.lang.source.RealPath;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Which frames are one game with the frame that is started: jumps lead from or to that frame. */
final class GameFrames {
  /** How far above the started frame, and below its folders, a game's other frames are sought. */
  private static final int LEVELS = 2;

  private final Path start;
  private final ExportFolders bounds;
  private final Set<Path> frames = new LinkedHashSet<>();
  private final Map<Path, List<Path>> reachable = new HashMap<>();
  private final ReachableFiles files = new ReachableFiles();

  /**
   * A jump out of the bounds is not followed, or an untrusted game could jump to a frame of the
   * user's game and so take its save.
   *
   * @param start in the folder's real path, but under the name that it was started by
   */
  GameFrames(Path start, CompiledFrame game, ExportFolders bounds) {
    this.start = start;
    this.bounds = bounds;
    reachable.put(start, game.frames());
    frames.add(start);
    game.frames().stream().filter(bounds::holds).forEach(frames::add);
  }

  /** The started frame first, and then the nearest first. */
  List<Path> all() {
    return List.copyOf(frames);
  }

  int countReachableFrom(Path frame) {
    return reachableFrom(frame).size();
  }

  /** Adds the frames nearby that lead to the started frame. Each candidate has to be loaded. */
  void addFramesBefore(Predicate<Path> isCandidate) {
    for (Path file : filesNearby()) {
      if (!frames.contains(file) && isCandidate.test(file) && leadsToStart(file)) {
        frames.add(file);
      }
    }
  }

  /**
   * Adds the frames beyond the bounds that the game jumps to, if their own game's folder holds the
   * started frame. Such a frame's own text says so, and not the text of a game that jumps to it.
   */
  void addFramesAround(Predicate<Path> isCandidate) {
    List<Path> reached = reachableFrom(start);
    for (Path frame : reached) {
      if (!frames.contains(frame) && isCandidate.test(frame)) {
        folderOfGame(frame)
            .filter(start::startsWith)
            .ifPresent(
                folder ->
                    reached.stream().filter(it -> it.startsWith(folder)).forEach(frames::add));
      }
    }
  }

  /** The folder that holds all frames and sheets that a frame leads to. */
  private Optional<Path> folderOfGame(Path frame) {
    List<Path> sheets = files.sheets(frame);
    return Stream.iterate(frame.getParent(), Objects::nonNull, Path::getParent)
        .filter(folder -> sheets.stream().allMatch(sheet -> sheet.startsWith(folder)))
        .findFirst()
        .filter(folder -> !bounds.home().startsWith(folder));
  }

  boolean leadsToStart(Path file) {
    return Files.isRegularFile(file) && reachableFrom(file).contains(reachableFrom(start).get(0));
  }

  /** Whether jumps lead from either frame to the other. */
  boolean areJoined(Path one, Path other) {
    return reachableFrom(one).contains(RealPath.of(other))
        || reachableFrom(other).contains(RealPath.of(one));
  }

  /**
   * The id files whose own frame is gone, and that no game has taken: those beside the game's
   * frames, and those nearby that have the name of one of the game's frames.
   */
  List<IdFile> idsLeftBehind() {
    Stream<Path> beside = folders().stream().flatMap(folder -> list(folder).stream());
    Stream<Path> nearby = IdFile.existsFor(start) ? Stream.empty() : filesNearby().stream();
    Map<Boolean, List<Path>> byExistence =
        Stream.concat(beside, nearby)
            .distinct()
            .map(Path::toString)
            .filter(name -> name.matches("(?is).*\\.ya?ml\\" + IdFile.ENDING))
            .map(name -> Path.of(name.substring(0, name.length() - IdFile.ENDING.length())))
            .collect(Collectors.partitioningBy(Files::exists));
    List<IdFile> left = new ArrayList<>(readable(byExistence.getOrDefault(false, List.of())));
    left.removeIf(it -> !mayHaveBeenOurs(it.frame()));
    for (IdFile taken : readable(byExistence.getOrDefault(true, List.of()))) {
      left.removeIf(it -> it.number().equals(taken.number()));
    }
    return left;
  }

  private boolean mayHaveBeenOurs(Path gone) {
    return isBesideAFrame(gone)
        || bounds.folders().contains(gone.getParent())
        || frames.stream().anyMatch(it -> Objects.equals(it.getFileName(), gone.getFileName()));
  }

  boolean isBesideAFrame(Path file) {
    return folders().contains(file.resolveSibling(""));
  }

  private List<Path> folders() {
    return frames.stream().map(frame -> frame.resolveSibling("")).distinct().toList();
  }

  private static List<IdFile> readable(List<Path> frames) {
    List<IdFile> files = new ArrayList<>();
    for (Path frame : frames) {
      try {
        files.add(IdFile.read(frame));
      } catch (ExportFailure damaged) {
        // The damaged file of another game must not stop this game.
      }
    }
    return files;
  }

  private List<Path> reachableFrom(Path frame) {
    return reachable.computeIfAbsent(frame, files::frames);
  }

  private List<Path> filesNearby() {
    List<Path> files = new ArrayList<>();
    bounds.folders().forEach(folder -> addFiles(folder, LEVELS, files));
    folderOfGame(start).ifPresent(folder -> addFiles(folder, LEVELS, files));
    Path above = start.resolveSibling("");
    for (int level = 0; level <= LEVELS && above != null; level++, above = above.getParent()) {
      addFiles(above, 0, files);
    }
    return files.stream().distinct().toList();
  }

  private static void addFiles(Path folder, int levels, List<Path> files) {
    for (Path entry : list(folder)) {
      if (!Files.isDirectory(entry, LinkOption.NOFOLLOW_LINKS)) {
        files.add(entry);
      } else if (levels > 0 && !String.valueOf(entry.getFileName()).startsWith(".")) {
        addFiles(entry, levels - 1, files);
      }
    }
  }

  private static List<Path> list(Path folder) {
    return Folders.entries(folder, Long.MAX_VALUE).stream().sorted().toList();
  }
}
