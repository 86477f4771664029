package fastloop.lang.game;

import fastloop.lang.source.Diagnostic;
import fastloop.lang.source.Diagnostics;
import fastloop.lang.source.Place;
import fastloop.lang.source.SourceFile;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Merges the errors and warnings of a game's frames, so that a shared file's are given once. */
final class MergedDiagnostics {
  private record Spot(String file, int start, int end) {}

  private record Finding(Spot spot, String message) {}

  private final Map<SourceFile, String> identities = new HashMap<>();
  private final Set<Spot> excused = new HashSet<>();

  /** Drops the warnings at a place, in whichever frame they were found. */
  void excuse(Place place) {
    excused.add(spot(place));
  }

  boolean isExcused(Diagnostic found) {
    return !found.isError() && excused.contains(spot(found.place()));
  }

  void report(FrameOutline firstFrame, List<FrameFile> files, Diagnostics merged) {
    Set<Finding> reported = new HashSet<>();
    Map<String, SourceFile> firstRead = new HashMap<>();
    for (FrameFile file : files) {
      merged.files().addAll(file.diagnostics().files());
      for (Diagnostic found : file.diagnostics().all()) {
        Spot spot = spot(found.place());
        if (!isExcused(found) && reported.add(new Finding(spot, found.message()))) {
          SourceFile source = firstRead.computeIfAbsent(spot.file, unused -> found.place().file());
          // A shared sheet may be right in one frame and lack a name in another.
          boolean isOwn =
              file.identity().equals(firstFrame.identity()) || spot.file.equals(file.identity());
          String fix =
              isOwn
                  ? found.fix()
                  : (found.fix() + "\nthis is in the frame " + file.path().normalize()).strip();
          Place place =
              source.text().equals(found.place().file().text())
                  ? new Place(source, spot.start, spot.end)
                  : found.place();
          merged.add(new Diagnostic(found.severity(), place, found.message(), fix, found.edit()));
        }
      }
    }
  }

  private Spot spot(Place place) {
    String file =
        identities.computeIfAbsent(
            place.file(), it -> it.path().map(GameOutline::identityOf).orElse(it.name()));
    return new Spot(file, place.start(), place.end());
  }
}
