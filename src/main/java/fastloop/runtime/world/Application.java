package fastloop.runtime.world;

import fastloop.runtime.input.TickInput;
import fastloop.runtime.save.SavedGameStorage;
import fastloop.runtime.save.SavedRecord;
import org.jspecify.annotations.Nullable;

/** The part of a running game that outlasts its frames. */
public final class Application implements Stateful {
  private final RandomNumbers random;
  private final SoundState soundState = new SoundState();
  private final KeyboardState keyboard = new KeyboardState();
  private final TakenInput takenInput = new TakenInput();
  private final Fade fade = new Fade();
  private final Globals globals;

  /** The tweens of the globals. */
  private final TweenSet tweens = new TweenSet();

  private final SavedGames savedGames;
  private TickInput input = TickInput.NONE;
  private TickInput inputBefore = TickInput.NONE;
  private String frameName = "";
  private String frameKey = "";
  private @Nullable Exit exit;
  private boolean hidesPointer;
  @Derived private LoggedLines log = new LoggedLines();

  public Application(long seed, Globals globals, SavedGameStorage storage) {
    savedGames = new SavedGames(storage);
    random = new RandomNumbers(seed);
    this.globals = globals;
  }

  /** A copy, with the given globals. */
  public Application with(Globals others) {
    Application copy = new Application(0, others, savedGames.storage);
    new StateCopier().copy(this, copy);
    return copy;
  }

  /** The fields that are part of a saved game. */
  public SavedRecord saved() {
    return StateSaver.of(this);
  }

  /**
   * An application with the given saved fields and globals, and with the unsaved fields of this.
   */
  public Application withSaved(SavedRecord saved, Globals others) {
    Application loaded = new Application(0, others, savedGames.storage);
    new StateCopier().copy(new UnsavedFields(this), loaded);
    SavedState.load(saved, loaded);
    // A load never takes a saved global back.
    loaded.tweens.remove(others.savedKeys());
    return loaded;
  }

  @Override
  public void state(StateVisitor fields) {
    fields.shown("visibility of the mouse pointer", unused -> !hidesPointer);
    fields.unsaved().part("keyboard", keyboard);
    fields.unsaved().part("fade", fade);
    StateVisitor internal = fields.internal();
    hidesPointer = internal.field("hides the pointer", hidesPointer, false);
    internal.part("random", random);
    internal.part("globals", globals);
    internal.part("tweens", tweens);
    internal.part("saved games", savedGames);
    StateVisitor unsaved = internal.unsaved();
    input = unsaved.field("input", input, TickInput.NONE);
    inputBefore = unsaved.field("input before", inputBefore, TickInput.NONE);
    unsaved.part("taken input", takenInput);
    frameName = unsaved.field("frame name", frameName, "");
    frameKey = unsaved.field("frame key", frameKey, "");
    exit = unsaved.nullable("exit", exit);
    unsaved.part("sound", soundState);
  }

  /** Begins a frame, in which what is already held does not count as pressed. */
  public void enter(String name, String key, TickInput held) {
    frameName = name;
    frameKey = key;
    input = held;
    inputBefore = held;
    takenInput.enterFrame();
    exit = null;
  }

  void read(TickInput next) {
    inputBefore = input;
    input = next;
    takenInput.advance(next);
  }

  /** The last exit that is asked for counts, but nothing takes back the end of the application. */
  public void ask(Exit next) {
    if (exit == null || exit.way() != Exit.Way.END_APPLICATION) {
      exit = next;
    }
  }

  /** What the present frame has asked for, if anything. */
  public @Nullable Exit exit() {
    return exit;
  }

  public TickInput input() {
    return input;
  }

  /** The input of the previous tick. */
  public TickInput inputBefore() {
    return inputBefore;
  }

  public String frameName() {
    return frameName;
  }

  String frameKey() {
    return frameKey;
  }

  /** Whether the window leaves out the system's mouse pointer. */
  public boolean hidesPointer() {
    return hidesPointer;
  }

  public void setHidesPointer(boolean hides) {
    hidesPointer = hides;
  }

  public TakenInput takenInput() {
    return takenInput;
  }

  public Fade fade() {
    return fade;
  }

  public KeyboardState keyboard() {
    return keyboard;
  }

  /** Counts more controls as held on the last tick, so that they are not pressed on the next. */
  public void holdAlready(long controls) {
    input = input.holding(input.held() | controls);
  }

  public LoggedLines log() {
    return log;
  }

  /** Lets a loaded game go on with the lines of the tick that loaded it. */
  public void continueLog(Application earlier) {
    log = earlier.log;
  }

  TweenSet tweens() {
    return tweens;
  }

  /** Gives all but the saved globals their first values, and ends their tweens. */
  public void resetGlobals() {
    globals.reset();
    tweens.all.stream().filter(it -> !globals.savedKeys().contains(it.key())).forEach(Tween::stop);
  }

  public Globals globals() {
    return globals;
  }

  public SavedGames savedGames() {
    return savedGames;
  }

  public SoundState soundState() {
    return soundState;
  }

  RandomNumbers random() {
    return random;
  }
}
