package fastloop.lang.frame;

import fastloop.lang.assets.Images;
import fastloop.lang.source.Diagnostics;
import fastloop.lang.source.FileFinder;
import fastloop.lang.source.Mentions;
import fastloop.lang.source.Names;
import fastloop.lang.source.Place;
import fastloop.lang.source.SourceText;
import fastloop.lang.source.Symbol;
import fastloop.lang.source.Workspace;
import fastloop.lang.source.YamlFile;
import fastloop.lang.source.YamlNode;
import fastloop.lang.tiled.FrameDeclarations;
import fastloop.lang.tiled.MapReader;
import fastloop.lang.tiled.TileLayerSource;
import fastloop.lang.tiled.TiledMap;
import fastloop.runtime.display.Layer;
import fastloop.runtime.display.Settings;
import fastloop.runtime.display.ViewSettings;
import fastloop.runtime.geometry.Backdrop;
import fastloop.runtime.geometry.Scenery;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Reads a frame's file and the files that it includes. */
public final class FrameLoader {
  /** The value of {@code map}, and the file that has it. */
  private record MapPath(SourceText path, Path from) {}

  private final Mentions mentions;
  private final Diagnostics diagnostics;
  private final Images images;
  private final FileFinder finder;
  private final SettingsReader settings;
  private final ObjectsReader objectsReader;
  private final LayoutReader layoutReader;
  private final LayersReader layers;
  private final ParticlesReader particles;
  private final TextMapReader textMap;
  private final PlayersReader players;
  private final TouchReader touch = new TouchReader();

  private final List<ValueDeclaration> globals = new ArrayList<>();
  private final List<ObjectDeclaration> objects = new ArrayList<>();
  private final List<QualifierDeclaration> qualifiers = new ArrayList<>();
  private final List<Backdrop> backdrops = new ArrayList<>();
  private final List<Placement> instances = new ArrayList<>();
  private final List<Placement> legend = new ArrayList<>();
  private final List<FunctionDeclaration> functions = new ArrayList<>();
  private final Defaults defaults;
  private final List<Defaults.Written> writtenObjects = new ArrayList<>();
  private final List<YamlValue.Named> writtenRecords = new ArrayList<>();
  private final List<SourceText> saved = new ArrayList<>();
  private final SheetOrder sheets;

  private final Set<Path> visited = new HashSet<>();

  /** The chain of includes that led to the file being read. */
  private final Set<Path> open = new LinkedHashSet<>();

  private Optional<MapPath> mapPath = Optional.empty();

  private FrameLoader(Workspace workspace, Path frame, Mentions mentions, Diagnostics diagnostics) {
    this.mentions = mentions;
    layers = new LayersReader(mentions);
    players = new PlayersReader(mentions);
    defaults = new Defaults(mentions);
    this.diagnostics = diagnostics;
    finder = new FileFinder(workspace, diagnostics);
    sheets = new SheetOrder(diagnostics);
    settings = new SettingsReader(frame);
    images = new Images(workspace, diagnostics);
    PictureReader pictures = new PictureReader(finder, images, diagnostics);
    GraphicsReader graphics = new GraphicsReader(finder, pictures);
    objectsReader = new ObjectsReader(graphics, layers, mentions);
    particles = new ParticlesReader(graphics, layers, mentions);
    layoutReader = new LayoutReader(pictures, layers);
    textMap = new TextMapReader(pictures, layers, diagnostics);
  }

  /**
   * Reports every fault that it can, and still gives the best frame that it can, so that its
   * sentences get checked too. Empty if the frame's own file could not be read. What else could not
   * be read is noted in {@link Diagnostics#unread}.
   */
  public static Optional<Frame> load(Workspace workspace, Path frame, Diagnostics diagnostics) {
    return load(workspace, frame, new Mentions(), diagnostics);
  }

  /** Also records the names, such as those of layers, whose places a frame does not keep. */
  public static Optional<Frame> load(
      Workspace workspace, Path frame, Mentions mentions, Diagnostics diagnostics) {
    Place whole = Place.ofFile(frame.toString());
    try {
      return diagnostics.untilFlooded(
          () -> new FrameLoader(workspace, frame, mentions, diagnostics).loadAll(frame, whole));
    } catch (OutOfMemoryError e) {
      diagnostics.error(
          whole,
          "there is not enough memory for this frame's files and pictures",
          "use smaller or fewer of them");
      return Optional.empty();
    }
  }

  private Optional<Frame> loadAll(Path frame, Place whole) {
    Optional<Path> root = visit(frame, whole).filter(sheets::has);
    // After all files, since any may have the defaults of an object.
    defaults
        .objectsWith(writtenObjects)
        .forEach(it -> objects.add(objectsReader.object(it.named(), it.file())));
    // Last, since any file may declare the objects that the map places.
    Optional<TiledMap> map =
        diagnostics.unread().lacksDeclarations()
            ? Optional.empty()
            : mapPath.isPresent() ? readMap(mapPath.get()) : readTextMap();
    if ((mapPath.isPresent() || textMap.isGiven()) && map.isEmpty()) {
      diagnostics.unread().noteMissingMap();
    }
    return root.map(it -> frame(it, map))
        .filter(loaded -> SheetSizeLimit.fits(loaded, diagnostics));
  }

  private Optional<TiledMap> readTextMap() {
    Optional<TextMapReader.Result> read =
        textMap.isGiven() ? textMap.build(objects, settings.size()) : Optional.empty();
    read.ifPresent(it -> instances.addAll(0, it.instances()));
    read.ifPresent(it -> legend.addAll(it.legend()));
    read.filter(TextMapReader.Result::hasRows)
        .map(TextMapReader.Result::map)
        .ifPresent(settings::fillFrom);
    return read.map(TextMapReader.Result::map);
  }

  /** Of a Tiled map and rows of text, the later wins. */
  private void noteMap(YamlValue given, Path file) {
    if (given.node() instanceof YamlNode.Scalar text && text.text().strip().contains("\n")) {
      given.error("a map's rows go under \"rows\"", "give \"map\" the keys cell, legend and rows");
      diagnostics.unread().noteMissingMap();
    } else if (!(given.node() instanceof YamlNode.Mapping)) {
      given
          .text("the path of a Tiled map, or keys such as \"rows\"")
          .ifPresent(path -> mapPath = Optional.of(new MapPath(path, file)));
    } else if (textMap.read(given, file)) {
      mapPath = Optional.empty();
    }
  }

  private Optional<TiledMap> readMap(MapPath named) {
    Map<String, Integer> counts = new LinkedHashMap<>();
    objects.forEach(object -> counts.put(object.name().text(), 1 + partsOf(object)));
    Optional<TiledMap> read =
        new MapReader(finder, images, new FrameDeclarations(counts, layers::number), diagnostics)
            .read(named.path, named.from);
    read.ifPresent(
        map -> {
          settings.fillFrom(map);
          map.layers().stream()
              .filter(layer -> layer.number() != Layer.MAIN.number())
              .forEach(
                  layer ->
                      mentions.declareInAsset(
                          new Symbol(Symbol.Sort.LAYER, layer.name()), named.path.place()));
          MapProperties properties = new MapProperties(map, qualifiers, layers, diagnostics);
          MapInstances placer = new MapInstances(objects, properties, diagnostics);
          instances.addAll(
              0, map.markers().stream().flatMap(it -> placer.place(it).stream()).toList());
        });
    return read;
  }

  private int partsOf(ObjectDeclaration object) {
    Stream<SourceText> shared = object.among(qualifiers).flatMap(it -> it.parts().stream());
    return (int)
        Stream.concat(object.parts().stream(), shared)
            .map(it -> Names.key(it.text()))
            .distinct()
            .count();
  }

  private ViewSettings viewSettings(Settings all, Optional<TiledMap> map) {
    double zoom = settings.zoom();
    // Where nothing scrolls, an origin that nobody chose would only push layers aside.
    boolean keepsOrigin =
        map.filter(TiledMap::hasOwnOrigin).isPresent()
            || all.width() * zoom > all.windowWidth()
            || all.height() * zoom > all.windowHeight();
    return new ViewSettings(
        all.windowWidth(),
        all.windowHeight(),
        zoom,
        layers.backToFront(map.map(TiledMap::layers).orElse(List.of()), keepsOrigin),
        layers.countOnTop(),
        map.map(TiledMap::scenery).orElse(Scenery.NONE),
        particles.kinds(all.rate()));
  }

  private Frame frame(Path root, Optional<TiledMap> map) {
    Settings all = settings.settings();
    return new Frame(
        all,
        viewSettings(all, map),
        map.map(TiledMap::tileLayers).orElse(TileLayerSource.NONE),
        List.copyOf(globals),
        List.copyOf(objects),
        List.copyOf(qualifiers),
        players.players(),
        touch.choices(),
        List.copyOf(backdrops),
        List.copyOf(instances),
        List.copyOf(legend),
        sheets.of(root),
        List.copyOf(functions),
        List.copyOf(defaults.recordsWith(writtenRecords)),
        List.copyOf(saved));
  }

  /** Gives the path by which the file is known, however it was reached. */
  private Optional<Path> visit(Path file, Place namedAt) {
    Path identity;
    try {
      identity = file.toRealPath();
    } catch (IOException e) {
      diagnostics.add(FileFinder.unreadable(file, namedAt, e));
      diagnostics.unread().noteMissingFile();
      return Optional.empty();
    }
    if (open.contains(identity)) {
      reportCycle(identity, namedAt);
    } else if (visited.add(identity)) {
      open.add(identity);
      YamlFile.read(finder.workspace(), file, namedAt, diagnostics)
          .map(root -> new YamlValue(root, "a frame or sheet", "size: [640, 480]", diagnostics))
          .flatMap(root -> root.fields(MappingKeys.FILE))
          .ifPresentOrElse(
              fields -> sheets.add(identity, read(fields, file)), () -> noteUnread(file));
      open.remove(identity);
    }
    return Optional.of(identity);
  }

  /**
   * The text of a sheet with a YAML mistake is noted already, and tells which names it may have.
   */
  private void noteUnread(Path file) {
    if (!diagnostics.unread().hasLost(file)) {
      diagnostics.unread().noteMissingFile();
    }
  }

  /** Gives the file's entries, with its includes first. */
  private List<SheetEntry> read(Fields fields, Path file) {
    List<SheetEntry> entries = new ArrayList<>();
    for (YamlValue paths : fields.each("include")) {
      for (YamlValue path : paths.oneOrMore()) {
        include(path, file).ifPresent(sheet -> entries.add(new Inclusion(sheet, false)));
      }
    }
    entries.addAll(
        EventsReader.entries(
            fields, path -> include(path, file).map(sheet -> sheets.place(sheet, path.place()))));
    settings.read(fields);
    fields.get("map").ifPresent(given -> noteMap(given, file));
    globals.addAll(ValuesReader.read(fields, "globals"));
    fields.each("records").forEach(given -> writtenRecords.addAll(given.names()));
    fields.each("qualifiers").forEach(given -> qualifiers.addAll(ObjectsReader.qualifiers(given)));
    fields.each("defaults").forEach(given -> defaults.read(given, file));
    for (YamlValue given : fields.each("objects")) {
      given.names().forEach(named -> writtenObjects.add(new Defaults.Written(named, file)));
    }
    fields.each("layers").forEach(layers::read);
    fields.each("particles").forEach(given -> particles.read(given, file));
    fields.each("players").forEach(players::read);
    fields.get("touch").ifPresent(touch::read);
    fields
        .each("backdrops")
        .forEach(given -> backdrops.addAll(layoutReader.backdrops(given, file)));
    fields.each("instances").forEach(given -> instances.addAll(layoutReader.instances(given)));
    fields.each("functions").forEach(given -> functions.addAll(FunctionsReader.read(given)));
    ListedFiles.check(fields, file, finder, diagnostics);
    saved.addAll(ObjectsReader.names(fields, "saved"));
    return entries;
  }

  private Optional<Path> include(YamlValue path, Path from) {
    Optional<Path> file =
        path.text("the path of a sheet").flatMap(written -> finder.find(written, from));
    if (file.isEmpty()) {
      diagnostics.unread().noteMissingFile();
    }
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
