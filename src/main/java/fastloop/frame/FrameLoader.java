package fastloop.frame;

import fastloop.assets.Images;
import fastloop.display.Staging;
import fastloop.geometry.Backdrop;
import fastloop.source.Diagnostics;
import fastloop.source.FileFinder;
import fastloop.source.Place;
import fastloop.source.SourceText;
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
  private final LayersReader layers = new LayersReader();
  private final PlayersReader players = new PlayersReader();

  private final List<Value> globals = new ArrayList<>();
  private final List<ObjectDeclaration> objects = new ArrayList<>();
  private final List<Qualifier> qualifiers = new ArrayList<>();
  private final List<Backdrop> backdrops = new ArrayList<>();
  private final List<Placement> instances = new ArrayList<>();
  private final List<FunctionDeclaration> functions = new ArrayList<>();
  private final List<SourceText> saved = new ArrayList<>();
  private final SheetOrder sheets;

  private final Set<Path> visited = new HashSet<>();

  /** The chain of includes that led to the file being read. */
  private final Set<Path> open = new LinkedHashSet<>();

  private boolean hasEveryFile = true;

  private FrameLoader(Path frame, Diagnostics diagnostics) {
    this.diagnostics = diagnostics;
    finder = new FileFinder(diagnostics);
    sheets = new SheetOrder(diagnostics);
    settings = new SettingsReader(frame);
    PictureReader pictures = new PictureReader(finder, new Images(diagnostics), diagnostics);
    objectsReader = new ObjectsReader(new CostumeReader(finder, pictures), layers);
    layoutReader = new LayoutReader(pictures, layers);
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
    return visit(frame, whole).filter(unused -> hasEveryFile).map(this::frame);
  }

  private Frame frame(Path root) {
    Settings all = settings.settings();
    return new Frame(
        all,
        new Staging(all.windowWidth(), all.windowHeight(), settings.zoom(), layers.backToFront()),
        List.copyOf(globals),
        List.copyOf(objects),
        List.copyOf(qualifiers),
        players.players(),
        List.copyOf(backdrops),
        List.copyOf(instances),
        sheets.of(root),
        List.copyOf(functions),
        List.copyOf(saved));
  }

  /** Gives the path by which the file is known, however it was reached. */
  private Optional<Path> visit(Path file, Place namedAt) {
    Path identity;
    try {
      identity = file.toRealPath();
    } catch (IOException e) {
      diagnostics.add(FileFinder.unreadable(file, namedAt, e));
      hasEveryFile = false;
      return Optional.empty();
    }
    if (open.contains(identity)) {
      reportCycle(identity, namedAt);
    } else if (visited.add(identity)) {
      open.add(identity);
      YamlFile.read(file, namedAt, diagnostics)
          .map(root -> new Given(root, "a frame or sheet", "size: [640, 480]", diagnostics))
          .flatMap(root -> root.fields(Form.FILE))
          .ifPresentOrElse(
              fields -> sheets.add(identity, read(fields, file)), () -> hasEveryFile = false);
      open.remove(identity);
    }
    return Optional.of(identity);
  }

  /** Gives the file's entries, with its includes first. */
  private List<SheetEntry> read(Fields fields, Path file) {
    List<SheetEntry> entries = new ArrayList<>();
    for (Given paths : fields.each("include")) {
      for (Given path : paths.oneOrMore()) {
        include(path, file)
            .ifPresent(sheet -> entries.add(new Inclusion(sheet, false, path.place())));
      }
    }
    entries.addAll(
        EventsReader.entries(
            fields, path -> include(path, file).map(sheet -> sheets.place(sheet, path.place()))));
    settings.read(fields);
    globals.addAll(ValuesReader.read(fields, "globals"));
    fields.each("qualifiers").forEach(given -> qualifiers.addAll(ObjectsReader.qualifiers(given)));
    fields.each("objects").forEach(given -> objects.addAll(objectsReader.objects(given, file)));
    fields.each("layers").forEach(layers::read);
    fields.each("players").forEach(players::read);
    fields
        .each("backdrops")
        .forEach(given -> backdrops.addAll(layoutReader.backdrops(given, file)));
    fields.each("instances").forEach(given -> instances.addAll(layoutReader.instances(given)));
    fields.each("functions").forEach(given -> functions.addAll(FunctionsReader.read(given)));
    saved.addAll(ObjectsReader.names(fields, "saved"));
    return entries;
  }

  private Optional<Path> include(Given path, Path from) {
    Optional<Path> file =
        path.text("the path of a sheet").flatMap(written -> finder.find(written, from));
    hasEveryFile &= file.isPresent();
    return file.flatMap(found -> visit(found, path.place()));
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
