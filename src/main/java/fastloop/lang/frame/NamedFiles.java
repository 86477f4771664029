package fastloop.lang.frame;

import static fastloop.lang.source.Printable.quote;

import fastloop.lang.audio.SoundLibrary;
import fastloop.lang.source.Diagnostics;
import fastloop.lang.source.FileFinder;
import fastloop.lang.source.GameContents;
import fastloop.lang.source.Place;
import fastloop.lang.source.RealPath;
import fastloop.lang.source.SourceText;
import fastloop.lang.source.Workspace;
import fastloop.runtime.names.KnownNames;
import fastloop.runtime.sound.Sound;
import fastloop.runtime.world.Exit;
import java.nio.file.Path;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** Finds in a workspace the frames and sounds that sentences name, or reports why not. */
public final class NamedFiles {
  /**
   * The frame that a path in a sentence leads to.
   *
   * @param identity the frame's real path, which is the same however the frame is reached
   */
  public record Jump(Place place, String identity) {}

  /** Sentences that are in one file, and whose texts start in one folder, share a table. */
  private record Seeker(Path from, String opening, boolean wantsSounds) {}

  private record Sought(KnownNames known, Place place) {}

  private final Map<Seeker, Sought> sought = new LinkedHashMap<>();
  private final Map<Place, Seeker> mustFind = new LinkedHashMap<>();
  private final Set<Path> quotedSounds = new LinkedHashSet<>();
  private final FileFinder finder;
  private final Diagnostics diagnostics;

  public NamedFiles(Workspace workspace, Diagnostics diagnostics) {
    finder = new FileFinder(workspace, diagnostics);
    this.diagnostics = diagnostics;
  }

  public Optional<Jump> frame(String written, Place place) {
    return finder.find(written, place).map(path -> new Jump(place, RealPath.of(path).toString()));
  }

  public Optional<Sound> sound(String written, Place place) {
    Optional<Path> found = finder.find(written, place);
    found.ifPresent(quotedSounds::add);
    return found.flatMap(file -> SoundLibrary.SHARED.read(file, written, place, diagnostics));
  }

  /** The frames that a text at a place may name. The table is empty until it is filled. */
  public KnownNames frames(Place place, String opening) {
    return table(place, opening, false);
  }

  /** The same for a jump, which fails if it finds no frame. */
  public KnownNames jumpTargets(Place place, String opening) {
    mustFind.put(place, seeker(place, opening, false));
    return frames(place, opening);
  }

  private static Seeker seeker(Place place, String opening, boolean wantsSounds) {
    return new Seeker(place.file().path().orElse(Path.of("")), opening, wantsSounds);
  }

  public KnownNames sounds(Place place, String opening) {
    mustFind.put(place, seeker(place, opening, true));
    return table(place, opening, true);
  }

  private KnownNames table(Place place, String opening, boolean wantsSounds) {
    String missing = "the game lists no " + (wantsSounds ? "sound" : "frame");
    return sought
        .computeIfAbsent(
            seeker(place, opening, wantsSounds),
            unused -> new Sought(new KnownNames(missing, true, Map.of()), place))
        .known();
  }

  /** Call last, since a text may also name any sound that a sentence names in quotes. */
  public void fillKnownNames() {
    GameContents game = finder.workspace().contents();
    if (!sought.isEmpty()) {
      diagnostics.files().noteContents();
    }
    List<Path> sounds = Stream.concat(game.sounds().stream(), quotedSounds.stream()).toList();
    sought.forEach(
        (seeker, table) -> {
          Collection<Path> files = seeker.wantsSounds ? sounds : game.frames();
          // Each way is followed as a path in quotes is, so the same rules and exports apply.
          for (String way : finder.waysTo(files, seeker.from, seeker.opening)) {
            Optional<?> meaning =
                seeker.wantsSounds
                    ? sound(way, table.place)
                    : finder
                        .findUnwatched(SourceText.at(table.place, way), seeker.from)
                        .map(file -> new Exit(Exit.Way.JUMP, RealPath.of(file).toString()));
            meaning.ifPresent(it -> table.known.add(way, it));
          }
        });
    mustFind.forEach(this::warnIfNothingFits);
  }

  /** No error, since a level may be run by itself while an earlier frame has the list. */
  private void warnIfNothingFits(Place place, Seeker seeker) {
    if (!Objects.requireNonNull(sought.get(seeker)).known.hasPathFrom(seeker.opening)) {
      diagnostics.warning(
          place,
          "the game lists no "
              + (seeker.wantsSounds ? "sound" : "frame")
              + " that this text can name",
          "list the files that it may name, as in files: ["
              + quote(seeker.opening + (seeker.wantsSounds ? "*.wav" : "*.yaml"))
              + "]");
    }
  }
}
