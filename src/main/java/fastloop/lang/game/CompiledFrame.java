package fastloop.lang.game;

import fastloop.lang.frame.SheetOutline;
import fastloop.lang.lower.CompiledScript;
import fastloop.lang.script.Probe;
import fastloop.lang.script.Script;
import fastloop.lang.source.Diagnostic;
import fastloop.lang.source.Diagnostics;
import fastloop.lang.source.FilesRead;
import fastloop.lang.source.Names;
import fastloop.lang.source.SourceText;
import fastloop.lang.source.Workspace;
import fastloop.lang.vocabulary.Vocabulary;
import fastloop.runtime.display.Settings;
import fastloop.runtime.game.GameData;
import fastloop.runtime.game.GameSnapshot;
import fastloop.runtime.game.PlayableFrame;
import fastloop.runtime.game.Problem;
import fastloop.runtime.game.RunError;
import fastloop.runtime.game.RunningGame;
import fastloop.runtime.input.Bindings;
import fastloop.runtime.save.SavedGameStorage;
import fastloop.runtime.value.Kind;
import fastloop.runtime.world.CollectionMemory;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** A frame and all that its jumps lead to. It can start any number of games. */
public final class CompiledFrame implements StartableGame {
  static {
    CollectionMemory.limitTo(Runtime.getRuntime().maxMemory() / 2);
  }

  private final GameVersion version;

  /** Says which players and files the frames have: the version, or one that is checked already. */
  private final GameVersion surveyed;

  private final GameData data;
  private final Set<String> enteredFrames = ConcurrentHashMap.newKeySet();
  private volatile String lastEntered;

  /** Compiles the frame that will be played first. */
  private CompiledFrame(GameVersion version, GameVersion surveyed, String frameId) {
    this.surveyed = surveyed;
    this.version = version;
    lastEntered = frameId;
    version.frame(frameId).ifPresent(LazyFrame::compile);
    FrameOutline first = version.outline().firstFrame();
    List<String> ids = version.outline().frames().stream().map(FrameOutline::identity).toList();
    data = globals().gameData(first.identity(), ids, first.title());
  }

  /**
   * Empty if the files of any frame have errors.
   *
   * @param watches expressions for {@link RunningGame#watch}
   * @param overrides other first values for globals, by name, as they would be typed
   * @throws OptionException if the files are sound but a watch or a global fits no frame
   */
  public static Optional<CompiledFrame> load(
      Path path, List<String> watches, Map<String, String> overrides, Diagnostics diagnostics) {
    List<SourceText> written = watches.stream().map(it -> SourceText.of("watch", it)).toList();
    return load(path, written, List.of(), overrides, diagnostics);
  }

  /** The same, with probes for {@link RunningGame#probe}. One that fits no frame is an error. */
  public static Optional<CompiledFrame> load(
      Path path,
      List<SourceText> watches,
      List<Probe> probes,
      Map<String, String> overrides,
      Diagnostics diagnostics) {
    return load(
        new LoadRequest(new Workspace(), path, Vocabulary.STANDARD, watches, probes, overrides),
        diagnostics);
  }

  /** For a Java program, which may have sentences of its own. */
  public static Optional<CompiledFrame> load(
      Path path, Vocabulary vocabulary, Diagnostics diagnostics) {
    return load(
        new LoadRequest(new Workspace(), path, vocabulary, List.of(), List.of(), Map.of()),
        diagnostics);
  }

  /**
   * As {@link #load}, but of a big game only the first frame is checked, and no warnings are given.
   * The others are checked when the game reaches them, or by {@link #prepareAhead}.
   */
  public static Optional<CompiledFrame> loadToPlay(
      Path path, List<SourceText> watches, Map<String, String> overrides, Diagnostics diagnostics) {
    GameVersion version =
        new GameVersion(
            new LoadRequest(
                new Workspace(), path, Vocabulary.STANDARD, watches, List.of(), overrides));
    return GameChecks.checkToPlay(version, version.outline().firstFrame().identity(), diagnostics)
        ? Optional.of(fromTheStart(version))
        : Optional.empty();
  }

  /** The same game, with all of its frames checked anew from their files as they are now. */
  public Optional<CompiledFrame> reload(Diagnostics diagnostics) {
    return load(version.request(), diagnostics);
  }

  /**
   * The same game after an edit, as {@link #loadToPlay} gives it, to go on in the frame of that id.
   * A frame whose files have not changed is the very same frame.
   */
  public Optional<CompiledFrame> update(String frameId, Diagnostics diagnostics) {
    GameVersion next = new GameVersion(version.request());
    if (next.hasSoundOutline()) {
      next.reuseFrom(version);
    }
    return GameChecks.checkToPlay(next, frameId, diagnostics)
        ? Optional.of(new CompiledFrame(next, next, frameId))
        : Optional.empty();
  }

  /** The same checked frames with other code. The compiler is called for one frame at a time. */
  public CompiledFrame compiledWith(Function<Script, CompiledScript> compiler) {
    return fromTheStart(version.compiledWith(compiler));
  }

  private static Optional<CompiledFrame> load(LoadRequest request, Diagnostics diagnostics) {
    GameVersion version = new GameVersion(request);
    return GameChecks.checkAll(version, diagnostics)
        ? Optional.of(fromTheStart(version))
        : Optional.empty();
  }

  private static CompiledFrame fromTheStart(GameVersion version) {
    return fromTheStart(version, version);
  }

  static CompiledFrame fromTheStart(GameVersion version, GameVersion surveyed) {
    return new CompiledFrame(version, surveyed, version.outline().firstFrame().identity());
  }

  /**
   * Starts to get all frames ready, so that no jump has to wait.
   *
   * @param findings is told of errors and warnings, on another thread
   */
  public Preparation prepareAhead(Consumer<Diagnostics> findings) {
    Preparation preparation = preparation(findings);
    DeepStack.executor().execute(preparation::run);
    return preparation;
  }

  Preparation preparation(Consumer<Diagnostics> findings) {
    return new Preparation(version, () -> lastEntered, findings);
  }

  /** For a version that only a rewind will play again. */
  public void dropUnplayedFrames() {
    version.keepOnly(enteredFrames);
  }

  /**
   * The whole game in the form that needs only the runtime.
   *
   * @throws RunError if a frame that was not checked at loading has errors
   */
  public BuiltGame build() {
    return build(this::relativeName);
  }

  /** The same, with a name of the caller's choice for each real path. */
  public BuiltGame build(Function<Path, String> naming) {
    return BuiltGame.of(List.of(source(naming))).get(0);
  }

  /** The same for several games, which then have one set of classes. */
  public static List<BuiltGame> buildTogether(List<CompiledFrame> games) {
    return BuiltGame.of(games.stream().map(game -> game.source(game::relativeName)).toList());
  }

  private String relativeName(Path real) {
    return BuiltGame.relativeName(identity().resolveSibling(""), real);
  }

  private BuiltGame.Source source(Function<Path, String> naming) {
    return new BuiltGame.Source(data, soundFrames(), naming);
  }

  private List<CheckedFrame> soundFrames() {
    return version.frames().stream()
        .map(frame -> frame.checked().orElseThrow(() -> faulty(frame.file())))
        .toList();
  }

  /**
   * The whole game as the named parts that a {@link PackedGame} reads.
   *
   * @throws RunError if a frame that was not checked at loading has errors
   */
  public Map<String, byte[]> pack(Function<Script, CompiledScript.Unloaded> compiler) {
    return PackedImage.write(data, usesSlots(), soundFrames(), compiler);
  }

  /** Returns when every frame is compiled. */
  public CompiledFrame finishCompiling() {
    version.frames().forEach(LazyFrame::compile);
    return this;
  }

  @Override
  public Settings settings() {
    return playable(data.firstFrame()).data().settings();
  }

  public String firstFrameId() {
    return data.firstFrame();
  }

  /** The real path of the first frame, by which the game is known. */
  public Path identity() {
    return Path.of(data.firstFrame());
  }

  /** The real paths of all frames: the first frame, and then the nearest first. */
  public List<Path> frames() {
    return ReachableFiles.framesOf(version.outline());
  }

  /** Every sheet, and every image, font and sound of the frames that have been checked. */
  public FilesRead files() {
    FilesRead files = version.files();
    if (!surveyed.equals(version)) {
      files.addAll(surveyed.files());
    }
    return files;
  }

  /** A frame that is not checked yet is checked for this only if one of its sheets has the name. */
  public boolean uses(Path file) {
    String name = String.valueOf(file.getFileName());
    for (FrameOutline frame : version.outline().frames()) {
      if (frame.sheets().stream().anyMatch(sheet -> sheet.file().text().contains(name))) {
        version.frame(frame.identity()).ifPresent(LazyFrame::checked);
      }
    }
    return files().has(file);
  }

  /** Rises whenever {@link #files} may have grown. */
  public long checkedFrameCount() {
    return version.checkedFrameCount();
  }

  /** Only for a global that is declared. */
  public Kind kindOfGlobal(String name) {
    return globals().kindOf(name);
  }

  @Override
  public Map<String, Kind> savedKinds() {
    return globals().savedKinds();
  }

  /** The name of a saved global that was given another first value, if there is such a global. */
  public Optional<String> overriddenSavedGlobal() {
    return globals().overriddenSaved();
  }

  /** Each frame's events under the path that messages give it, the first frame first. */
  public Map<Path, Script> scripts() {
    Map<Path, Script> scripts = new LinkedHashMap<>();
    checkedFrames().forEach(it -> scripts.put(it.file().path(), it.script()));
    return scripts;
  }

  public int frameCount() {
    return version.outline().frames().size();
  }

  /** The players of each frame. */
  public List<List<Bindings>> players() {
    return version.outline().nearestFirst(data.firstFrame()).stream()
        .flatMap(id -> surveyed.frame(id).flatMap(LazyFrame::checked).stream())
        .map(it -> Bindings.keptApart(it.frame().players()))
        .toList();
  }

  /** Checks only as many frames as it takes to answer. */
  public boolean anyFrameHas(Predicate<List<Bindings>> players) {
    return checkedFrames().anyMatch(it -> players.test(Bindings.keptApart(it.frame().players())));
  }

  private Stream<CheckedFrame> checkedFrames() {
    return version.frames().stream().flatMap(frame -> frame.checked().stream());
  }

  @Override
  public boolean usesSlots() {
    return version.outline().frames().stream()
        .flatMap(frame -> frame.sheets().stream())
        .anyMatch(SheetOutline::usesSlots);
  }

  /** A fresh game with no save, after its tick 0. */
  public RunningGame start(long seed) {
    return start(seed, new Save(), changes -> {});
  }

  @Override
  public RunningGame start(long seed, Save found, Consumer<Map<String, Object>> onSave) {
    return new RunningGame(data, this::enter, seed, recalled(found), found.savedGames(), onSave);
  }

  /** A game that starts from what {@link #recalled} gave, with no listener. */
  public RunningGame start(long seed, Map<String, Object> recalled, SavedGameStorage slots) {
    return new RunningGame(data, this::enter, seed, recalled, slots, changes -> {});
  }

  /** What a save has for the saved globals, by {@link Names#key}. */
  public Map<String, Object> recalled(Save found) {
    return globals().recalled(found);
  }

  @Override
  public RunningGame resume(GameSnapshot snapshot, Consumer<Map<String, Object>> onSave) {
    return new RunningGame(data, this::enter, snapshot, onSave);
  }

  private PlayableFrame enter(String id) {
    lastEntered = id;
    enteredFrames.add(id);
    return playable(id);
  }

  private PlayableFrame playable(String id) {
    LazyFrame frame = version.frame(id).orElseThrow(() -> RunError.noSuchFrame(id));
    return frame
        .ready()
        .or(() -> CompletableFuture.supplyAsync(frame::compile, DeepStack.executor()).join())
        .orElseThrow(() -> faulty(frame.file()));
  }

  private static RunError faulty(FrameFile file) {
    Diagnostic first =
        file.diagnostics().all().stream().filter(Diagnostic::isError).findFirst().orElseThrow();
    String fix =
        first.fix()
            + "\nso the game cannot enter the frame "
            + file.path().normalize()
            + "; \"fastloop check\" lists all errors";
    return new RunError(new Problem(first.place().site(), first.message(), fix.strip()), null);
  }

  private GameGlobals globals() {
    return version.globals();
  }
}
