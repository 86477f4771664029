package fastloop.lang.game;

import fastloop.lang.frame.ListedFiles;
import fastloop.lang.frame.SheetOutline;
import fastloop.lang.script.Probe;
import fastloop.lang.source.BreadthFirst;
import fastloop.lang.source.Diagnostics;
import fastloop.lang.source.FileFinder;
import fastloop.lang.source.GameContents;
import fastloop.lang.source.RealPath;
import fastloop.lang.source.SourceText;
import fastloop.lang.source.Workspace;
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

/** Which frames a game has, and which lead to which, found without loading any frame. */
final class GameOutline {
  /** A game whose other frames have this much text takes about a second longer to check whole. */
  private static final long MOST_CHARACTERS_OF_A_SMALL_GAME = 300_000;

  /** Stands for a frame's art and map. */
  private static final long CHARACTERS_FOR_EACH_FRAME = 10_000;

  private final Workspace workspace;
  private final Map<String, FrameOutline> frames = new LinkedHashMap<>();
  private final Map<Path, Optional<SheetOutline>> sheets = new HashMap<>();
  private final Set<String> includedSheets = new HashSet<>();
  private final Set<Path> listedSounds = new LinkedHashSet<>();

  /** Every level may include the sheet that lists all levels, so each list is followed once. */
  private final Map<Path, List<Path>> listedFramesBySheet = new HashMap<>();

  private final Map<Path, String> identities = new HashMap<>();
  private final JumpReader jumpReader = new JumpReader();

  GameOutline(Workspace workspace, Path first, List<Probe> probes) {
    this.workspace = workspace;
    List<SourceText> probeJumps =
        probes.stream()
            .flatMap(probe -> probe.actions().stream())
            .flatMap(SheetOutline::jumpsIn)
            .toList();
    findFrames(first, probeJumps);
    // Only now is it known which of the files that a wildcard listed are sheets.
    frames.values().forEach(frame -> includedSheets.addAll(includedBy(frame)));
    if (frames.keySet().stream().skip(1).anyMatch(includedSheets::contains)) {
      frames.clear();
      listedSounds.clear();
      listedFramesBySheet.clear();
      findFrames(first, probeJumps);
    }
  }

  private static List<String> includedBy(FrameOutline frame) {
    return frame.sheets().stream()
        .flatMap(sheet -> sheet.file().path().stream())
        .map(GameOutline::identityOf)
        .filter(identity -> !identity.equals(frame.identity()))
        .toList();
  }

  private void findFrames(Path first, List<SourceText> probeJumps) {
    List<Path> found = new ArrayList<>(List.of(first));
    for (int i = 0; i < found.size(); i++) {
      frames.computeIfAbsent(
          cachedIdentity(found.get(i)), new Reader(found.get(i), probeJumps, found)::read);
    }
  }

  /** The same for every path to a file. */
  static String identityOf(Path file) {
    return RealPath.of(file).toString();
  }

  private String cachedIdentity(Path file) {
    return identities.computeIfAbsent(file, GameOutline::identityOf);
  }

  FrameOutline firstFrame() {
    return frames.values().iterator().next();
  }

  /** The first frame, and then the nearest first. */
  List<FrameOutline> frames() {
    return List.copyOf(frames.values());
  }

  /** The identities of all frames, by the number of jumps from a frame. */
  List<String> nearestFirst(String from) {
    List<String> start = frames.containsKey(from) ? List.of(from) : List.of();
    Set<String> known =
        new LinkedHashSet<>(
            BreadthFirst.from(
                start, id -> Objects.requireNonNull(frames.get(id)).jumps().stream()));
    known.addAll(frames.keySet());
    return List.copyOf(known);
  }

  boolean isSmall() {
    return frames.values().stream()
            .skip(1)
            .mapToLong(it -> it.characters() + CHARACTERS_FOR_EACH_FRAME)
            .sum()
        <= MOST_CHARACTERS_OF_A_SMALL_GAME;
  }

  /** Whether both have the same frames and listed sounds, whichever frame comes first. */
  boolean hasTheFilesOf(GameOutline other) {
    return frames.keySet().equals(other.frames.keySet())
        && listedSoundIdentities().equals(other.listedSoundIdentities());
  }

  private Set<String> listedSoundIdentities() {
    return listedSounds.stream().map(GameOutline::identityOf).collect(Collectors.toSet());
  }

  GameContents contents() {
    return new GameContents(
        frames.values().stream().map(FrameOutline::path).collect(Collectors.toSet()),
        Set.copyOf(listedSounds));
  }

  /** A frame that is loaded later must find the sheets that this outline was made of. */
  Workspace frozenWorkspace() {
    return workspace.frozenAt(
        sheets.values().stream().flatMap(Optional::stream).map(SheetOutline::file).toList(),
        contents());
  }

  /** Reads the outline of one frame. Whatever is wrong is left for the frame's load to report. */
  private final class Reader {
    private final Path frame;
    private final List<SourceText> probeJumps;
    private final List<Path> foundFrames;
    private final Diagnostics unheard = new Diagnostics();
    private final FileFinder finder = new FileFinder(workspace, unheard);
    private final Set<String> visited = new HashSet<>();
    private final List<SheetOutline> included = new ArrayList<>();
    private final List<Path> listedFrames = new ArrayList<>();
    private boolean isWhole = true;

    Reader(Path frame, List<SourceText> probeJumps, List<Path> foundFrames) {
      this.frame = frame;
      this.probeJumps = probeJumps;
      this.foundFrames = foundFrames;
    }

    FrameOutline read(String identity) {
      unheard.files().note(frame);
      visit(frame);
      Stream<Path> quoted =
          Stream.concat(
                  included.stream().flatMap(it -> it.jumpActions().stream()), probeJumps.stream())
              .flatMap(action -> jumpReader.target(action, finder).stream());
      List<Path> targets = Stream.concat(quoted, listedFrames.stream()).distinct().toList();
      foundFrames.addAll(targets);
      List<String> jumps = targets.stream().map(GameOutline.this::cachedIdentity).toList();
      return new FrameOutline(frame, identity, included, isWhole, jumps, unheard.files());
    }

    private void visit(Path file) {
      if (!visited.add(identityOf(file))) {
        return;
      }
      SheetOutline sheet =
          sheets.computeIfAbsent(file, it -> SheetOutline.read(workspace, it)).orElse(null);
      if (sheet == null) {
        isWhole = false;
        return;
      }
      isWhole &= sheet.isWhole();
      for (SourceText written : sheet.includes()) {
        finder.find(written, file).ifPresentOrElse(this::visit, () -> isWhole = false);
      }
      included.add(sheet);
      listedFrames.addAll(listedFramesBySheet.computeIfAbsent(file, unused -> follow(sheet, file)));
    }

    /** Gives the frames that a sheet lists, and notes its sounds. */
    private List<Path> follow(SheetOutline sheet, Path file) {
      List<Path> found = new ArrayList<>();
      for (SourceText pattern : sheet.files()) {
        for (ListedFiles.Listed listed : ListedFiles.find(pattern, file, finder, unheard)) {
          if (listed.isSound()) {
            listedSounds.add(listed.path());
          } else if (!listed.isByWildcard()
              || !includedSheets.contains(cachedIdentity(listed.path()))) {
            found.add(listed.path());
          }
        }
      }
      return found;
    }
  }
}
