package fastloop.lang.game;

import fastloop.lang.audio.SoundLibrary;
import fastloop.lang.game.PackedImage.StoredFrame;
import fastloop.lang.ir.SiteTable;
import fastloop.lang.source.HeapLimit;
import fastloop.lang.text.Fonts;
import fastloop.runtime.display.Settings;
import fastloop.runtime.game.FrameCode;
import fastloop.runtime.game.FrameQueries;
import fastloop.runtime.game.GameSnapshot;
import fastloop.runtime.game.PlayableFrame;
import fastloop.runtime.game.RunError;
import fastloop.runtime.game.RunningGame;
import fastloop.runtime.site.Site;
import fastloop.runtime.value.Kind;
import fastloop.runtime.world.CollectionMemory;
import fastloop.runtime.world.Program;
import fastloop.runtime.world.ReloadKeys;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;

/** An exported game, which plays from its image and so reads no sheet and compiles nothing. */
public final class PackedGame implements StartableGame {
  static {
    CollectionMemory.limitTo(Runtime.getRuntime().maxMemory() / 2);
  }

  private final PackedImage image;
  private final Runnable openFiles;
  private final Map<String, PlayableFrame> ready = new ConcurrentHashMap<>();

  /**
   * Reads only the first frame.
   *
   * @param parts gives what {@link CompiledFrame#pack} made, by name
   * @param files finds a sound or a font by its id, when that is first played or shown
   * @param openFiles opens the jar in which those files are found, and keeps the jar open
   */
  public PackedGame(
      Function<String, byte[]> parts, Function<String, Path> files, Runnable openFiles) {
    this.openFiles = openFiles;
    image = PackedImage.read(parts);
    image.sounds().forEach(id -> SoundLibrary.SHARED.expect(id, files));
    image.fonts().forEach(id -> Fonts.expect(id, files));
    read(image.game().firstFrame());
  }

  /** The ids of the sounds and fonts. */
  public List<String> neededFiles() {
    List<String> ids = new ArrayList<>(image.sounds());
    ids.addAll(image.fonts());
    return ids;
  }

  /** Gets sounds and frames ready, the nearest to the first frame first, on any thread. */
  public void prepareAll() {
    try {
      // Early, since the player may move the jar before a sound or a font is first needed.
      if (!neededFiles().isEmpty()) {
        openFiles.run();
      }
      for (String id : image.game().frames()) {
        if (HeapLimit.isNearlyReached()) {
          return;
        }
        frame(id).data().sounds().forEach(SoundLibrary.SHARED::samplesOf);
      }
    } catch (OutOfMemoryError e) {
      // The game that is being played must go on. A jump loads its frame, or says why it cannot.
    }
  }

  @Override
  public Settings settings() {
    return frame(image.game().firstFrame()).data().settings();
  }

  @Override
  public RunningGame start(long seed, Save found, Consumer<Map<String, Object>> onSave) {
    Map<String, Object> recalled = new HashMap<>();
    for (String key : image.game().saved()) {
      found.get(key, firstValueOf(key)).ifPresent(it -> recalled.put(key, it));
    }
    return new RunningGame(image.game(), this::frame, seed, recalled, found.savedGames(), onSave);
  }

  @Override
  public RunningGame resume(GameSnapshot snapshot, Consumer<Map<String, Object>> onSave) {
    return new RunningGame(image.game(), this::frame, snapshot, onSave);
  }

  @Override
  public Map<String, Kind> savedKinds() {
    Map<String, Kind> kinds = new HashMap<>();
    for (String key : image.game().saved()) {
      kinds.put(key, Kind.of(firstValueOf(key)));
    }
    return kinds;
  }

  private Object firstValueOf(String key) {
    return Objects.requireNonNull(image.game().firstValues().get(key));
  }

  @Override
  public boolean usesSlots() {
    return image.usesSlots();
  }

  private PlayableFrame frame(String id) {
    PlayableFrame frame = ready.get(id);
    return frame != null ? frame : read(id);
  }

  private synchronized PlayableFrame read(String id) {
    Supplier<StoredFrame> stored = image.frames().get(id);
    if (stored == null) {
      throw RunError.noSuchFrame(id);
    }
    PlayableFrame frame = ready.get(id);
    if (frame == null) {
      StoredFrame parts = stored.get();
      frame =
          new PlayableFrame(parts.data(), new Code(parts), new FrameQueries(List.of(), List.of()));
      ready.put(id, frame);
    }
    return frame;
  }

  private final class Code implements FrameCode {
    private final Program program;
    private final Supplier<SiteTable> sites;
    private final Supplier<ReloadKeys> keys;

    Code(StoredFrame frame) {
      program = frame.code().load(Program.class);
      sites = frame.code().sites();
      keys = frame.keys();
    }

    @Override
    public Program program() {
      return program;
    }

    @Override
    public Optional<Site> siteOf(Throwable thrown) {
      synchronized (PackedGame.this) {
        return sites.get().siteOf(thrown);
      }
    }

    @Override
    public ReloadKeys reloadKeys() {
      synchronized (PackedGame.this) {
        return keys.get();
      }
    }
  }
}
