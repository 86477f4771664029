package fastloop.runtime.image;

import static fastloop.runtime.codec.Codecs.BOOLEAN;
import static fastloop.runtime.codec.Codecs.INT;
import static fastloop.runtime.codec.Codecs.LONG;
import static fastloop.runtime.codec.Codecs.PATH;
import static fastloop.runtime.codec.Codecs.TEXT;
import static fastloop.runtime.codec.Codecs.choice;
import static fastloop.runtime.codec.Codecs.converted;
import static fastloop.runtime.codec.Codecs.deferred;
import static fastloop.runtime.codec.Codecs.fields;
import static fastloop.runtime.codec.Codecs.listOf;
import static fastloop.runtime.codec.Codecs.mapOf;
import static fastloop.runtime.image.BlueprintCodecs.BLUEPRINT;
import static fastloop.runtime.image.BlueprintCodecs.VALUE;

import fastloop.runtime.codec.Codec;
import fastloop.runtime.codec.GameFolderAccess;
import fastloop.runtime.codec.ImageInput;
import fastloop.runtime.codec.ImageOutput;
import fastloop.runtime.game.FrameCode;
import fastloop.runtime.game.FrameData;
import fastloop.runtime.game.FrameSource;
import fastloop.runtime.game.GameData;
import fastloop.runtime.game.PlayableFrame;
import fastloop.runtime.game.RunError;
import fastloop.runtime.input.Bindings;
import fastloop.runtime.input.Control;
import fastloop.runtime.input.InputUse;
import fastloop.runtime.input.Key;
import fastloop.runtime.input.Pointer;
import fastloop.runtime.input.TickInput;
import fastloop.runtime.input.TouchButton;
import fastloop.runtime.site.RunningSentence;
import fastloop.runtime.site.Site;
import fastloop.runtime.world.Program;
import fastloop.runtime.world.ReloadKeys;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Supplier;

/**
 * All that a game needs to run besides its generated classes, as bytes that are the same wherever
 * the game's folder is. Frames, sounds and fonts are known by their paths from the first frame's
 * folder. A frame is decoded when a game first goes to it. For one thread.
 */
public final class GameImage implements FrameSource {
  /** An image is read only by the release that wrote it. Raise this when any codec changes. */
  public static final int VERSION = 2;

  /**
   * How a platform makes an object of a generated class. The maker is asked once for each class.
   */
  public interface ProgramMaker {
    Program make(String mainClass, Object[] constants);
  }

  private record Root(
      GameData game, Map<String, Supplier<FrameImage>> frames, Supplier<List<Site>> sites) {}

  private record DecodedCode(Program program, FrameImage frame, GameImage image)
      implements FrameCode {
    @Override
    public Optional<Site> siteOf(Throwable thrown) {
      return image.takeRunningSentence();
    }

    @Override
    public ReloadKeys reloadKeys() {
      return frame.reloadKeys().get();
    }
  }

  private static final Codec<Control> CONTROL = choice(Control.values());

  private static final Codec<Bindings> BINDINGS =
      fields(
          f ->
              new Bindings(
                  f.get(TEXT, Bindings::player),
                  f.get(
                      mapOf(CONTROL, listOf(choice(Key.values()))), it -> new TreeMap<>(it.keys())),
                  f.get(sorted(CONTROL), Bindings::chosen)));

  private static final Codec<TickInput> HELD =
      fields(
          f ->
              new TickInput(
                  f.get(LONG, TickInput::held),
                  f.get(CodeCodecs.KEYS, TickInput::keys),
                  Set.of(),
                  f.get(INT, TickInput::buttons),
                  Pointer.AWAY));

  private static final Codec<TouchButton> TOUCH_BUTTON =
      fields(
          f ->
              new TouchButton(
                  f.get(choice(TouchButton.Spot.values()), TouchButton::spot),
                  f.get(TEXT, TouchButton::label),
                  f.get(HELD, TouchButton::input)));

  private static final Codec<InputUse> INPUT_USE =
      fields(
          f ->
              new InputUse(
                  f.get(HELD, InputUse::named),
                  f.get(listOf(TOUCH_BUTTON), InputUse::touchButtons),
                  f.get(BOOLEAN, InputUse::readsTyping),
                  f.get(BOOLEAN, InputUse::readsWheel),
                  f.get(BOOLEAN, InputUse::readsSticks)));

  public static final Codec<FrameData> FRAME_DATA =
      fields(
          f ->
              new FrameData(
                  f.get(PATH, FrameData::id),
                  f.get(TEXT, FrameData::name),
                  f.get(TEXT, FrameData::nameKey),
                  f.get(PATH, FrameData::file),
                  f.get(DisplayCodecs.SETTINGS, FrameData::settings),
                  f.get(listOf(BINDINGS), FrameData::players),
                  f.get(INPUT_USE, FrameData::inputUse),
                  f.get(listOf(CodeCodecs.SOUND), FrameData::sounds),
                  f.get(BLUEPRINT, FrameData::blueprint)));

  private static final Codec<FrameImage> FRAME =
      fields(
          f ->
              new FrameImage(
                  f.get(FRAME_DATA, FrameImage::data),
                  f.get(TEXT, FrameImage::mainClass),
                  f.get(listOf(CodeCodecs.CONSTANT), FrameImage::constants),
                  f.get(CodeCodecs.QUERIES, FrameImage::queries),
                  f.get(deferred(CodeCodecs.RELOAD_KEYS), FrameImage::reloadKeys)));

  public static final Codec<GameData> GAME =
      fields(
          f ->
              new GameData(
                  f.get(PATH, GameData::firstFrame),
                  f.get(listOf(PATH), GameData::frames),
                  f.get(TEXT, GameData::title),
                  f.get(mapOf(TEXT, VALUE), it -> new TreeMap<>(it.firstValues())),
                  f.get(sorted(TEXT), GameData::saved)));

  private static final Codec<Root> ROOT =
      fields(
          f ->
              new Root(
                  f.get(GAME, Root::game),
                  f.get(mapOf(PATH, deferred(FRAME)), Root::frames),
                  f.get(deferred(CodeCodecs.SITES), Root::sites)));

  private final Root root;
  private final Map<String, Supplier<byte[]>> files;
  private final ProgramMaker programs;
  private final Map<String, PlayableFrame> decoded = new HashMap<>();

  /**
   * Keeps the array.
   *
   * @throws IllegalArgumentException unless the bytes are a whole image of this version
   */
  public GameImage(byte[] bytes, ProgramMaker programs) {
    ImageInput in = new ImageInput(VERSION, bytes);
    root = in.root(ROOT);
    files = in.files();
    this.programs = programs;
  }

  public static byte[] encode(
      GameData game, List<FrameImage> frames, List<Site> sites, GameFolderAccess folder) {
    Map<String, Supplier<FrameImage>> byId = new LinkedHashMap<>();
    frames.forEach(frame -> byId.put(frame.data().id(), () -> frame));
    return ImageOutput.write(VERSION, ROOT, new Root(game, byId, () -> sites), folder);
  }

  public GameData game() {
    return root.game;
  }

  /** The file of a font, by its id. */
  public byte[] file(String id) {
    return Objects.requireNonNull(files.get(id), id).get();
  }

  /**
   * The sentence in which a fault or a trap has just stopped the game's code. A second call gives
   * nothing.
   */
  public Optional<Site> takeRunningSentence() {
    return RunningSentence.take(root.sites.get());
  }

  @Override
  public PlayableFrame frame(String id) {
    return decoded.computeIfAbsent(id, this::decode);
  }

  private PlayableFrame decode(String id) {
    Supplier<FrameImage> stored = root.frames.get(id);
    if (stored == null) {
      throw RunError.noSuchFrame(id);
    }
    FrameImage frame = stored.get();
    Program program = programs.make(frame.mainClass(), frame.constants().toArray());
    return new PlayableFrame(frame.data(), new DecodedCode(program, frame, this), frame.queries());
  }

  private static <T extends Comparable<T>> Codec<Set<T>> sorted(Codec<T> item) {
    return converted(listOf(item), it -> it.stream().sorted().toList(), Set::copyOf);
  }
}
