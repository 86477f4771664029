package fastloop.frame;

import fastloop.assets.Images;
import fastloop.geometry.Backdrop;
import fastloop.source.Diagnostics;
import fastloop.source.FileFinder;
import fastloop.source.Place;
import fastloop.source.YamlFile;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Reads a frame's file and the files that it includes. */
public final class FrameLoader {
  private final Diagnostics diagnostics;
  private final FileFinder finder;
  private final SettingsReader settings;
  private final ObjectsReader objectsReader;
  private final LayoutReader layoutReader;
  private final PlayersReader players = new PlayersReader();

  private final List<Value> globals = new ArrayList<>();
  private final List<ObjectDeclaration> objects = new ArrayList<>();
  private final List<Qualifier> qualifiers = new ArrayList<>();
  private final List<Backdrop> backdrops = new ArrayList<>();
  private final List<Placement> instances = new ArrayList<>();
  private final List<SheetEntry> events = new ArrayList<>();

  private final Set<Path> visited = new HashSet<>();

  /** The chain of includes that led to the file being read. */
  private final Set<Path> open = new LinkedHashSet<>();

  private boolean hasEveryFile = true;

  private FrameLoader(Path frame, Diagnostics diagnostics) {
    this.diagnostics = diagnostics;
    finder = new FileFinder(diagnostics);
    settings = new SettingsReader(frame);
    PictureReader pictures = new PictureReader(finder, new Images(diagnostics));
    objectsReader = new ObjectsReader(pictures);
    layoutReader = new LayoutReader(pictures);
  }

  /**
   * Reports every fault that it can, and still gives the best frame that it can, so that its
   * sentences get checked too. Empty if a file could not be read, since names would be missing.
   */
  public static Optional<Frame> load(Path frame, Diagnostics diagnostics) {
    Place whole = Place.ofFile(frame.toString());
    try {
      return new FrameLoader(frame, diagnostics).loadAll(frame, whole);
    } catch (OutOfMemoryError e) {
      diagnostics.error(
          whole,
          "there is not enough memory for this frame's files and pictures",
          "use smaller or fewer of them");
      return Optional.empty();
    }
  }

  private Optional<Frame> loadAll(Path frame, Place whole) {
    visit(frame, whole);
    return hasEveryFile ? Optional.of(frame()) : Optional.empty();
  }

  private Frame frame() {
    return new Frame(
        settings.settings(),
        List.copyOf(globals),
        List.copyOf(objects),
        List.copyOf(qualifiers),
        players.players(),
        List.copyOf(backdrops),
        List.copyOf(instances),
        List.copyOf(events));
  }

  private void visit(Path file, Place namedAt) {
    Path identity;
    try {
      identity = file.toRealPath();
    } catch (IOException e) {
      diagnostics.add(FileFinder.unreadable(file, namedAt, e));
      hasEveryFile = false;
      return;
    }
    if (open.contains(identity)) {
      reportCycle(identity, namedAt);
    } else if (visited.add(identity)) {
      open.add(identity);
      YamlFile.read(file, namedAt, diagnostics)
          .map(root -> new Given(root, "a frame or sheet", "size: [640, 480]", diagnostics))
          .flatMap(root -> root.fields(Form.FILE))
          .ifPresentOrElse(fields -> read(fields, file), () -> hasEveryFile = false);
      open.remove(identity);
    }
  }

  private void read(Fields fields, Path file) {
    fields.each("include").forEach(paths -> paths.oneOrMore().forEach(path -> include(path, file)));
    settings.read(fields);
    globals.addAll(ValuesReader.read(fields, "globals"));
    fields.each("qualifiers").forEach(given -> qualifiers.addAll(ObjectsReader.qualifiers(given)));
    fields.each("objects").forEach(given -> objects.addAll(objectsReader.objects(given, file)));
    fields.each("players").forEach(players::read);
    fields
        .each("backdrops")
        .forEach(given -> backdrops.addAll(layoutReader.backdrops(given, file)));
    fields.each("instances").forEach(given -> instances.addAll(LayoutReader.instances(given)));
    events.addAll(EventsReader.entries(fields));
  }

  private void include(Given path, Path from) {
    path.text("the path of a sheet")
        .flatMap(written -> finder.find(written, from))
        .ifPresentOrElse(file -> visit(file, path.place()), () -> hasEveryFile = false);
  }

  private void reportCycle(Path again, Place namedAt) {
    String cycle =
        Stream.concat(open.stream().dropWhile(file -> !file.equals(again)), Stream.of(again))
            .map(file -> String.valueOf(file.getFileName()))
            .collect(Collectors.joining(" -> "));
    diagnostics.error(
        namedAt,
        "this include makes a cycle: " + cycle,
        "delete it; the files of a frame see each other's declarations anyway");
  }
}
