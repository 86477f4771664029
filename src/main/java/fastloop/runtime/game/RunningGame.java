package fastloop.runtime.game;

import fastloop.runtime.display.Settings;
import fastloop.runtime.input.Bindings;
import fastloop.runtime.input.InputUse;
import fastloop.runtime.input.TickInput;
import fastloop.runtime.save.SavedGameStorage;
import fastloop.runtime.save.SavedRecord;
import fastloop.runtime.save.UnusableSavedGame;
import fastloop.runtime.sound.Cue;
import fastloop.runtime.value.Fault;
import fastloop.runtime.world.Application;
import fastloop.runtime.world.Exit;
import fastloop.runtime.world.Globals;
import fastloop.runtime.world.KeyboardState;
import fastloop.runtime.world.LoggedLines;
import fastloop.runtime.world.Occasion;
import fastloop.runtime.world.StateHash;
import fastloop.runtime.world.World;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * A running game, which goes from frame to frame. Each method that runs events throws {@link
 * RunError} on a fault in them.
 */
public final class RunningGame {
  /** Events that answer a load with a load could otherwise hang the game. */
  private static final int MOST_ROUNDS_OF_REQUESTS = 8;

  private final GameData game;
  private final FrameSource frames;

  private final Consumer<Map<String, Object>> save;
  private final List<String> losses = new ArrayList<>();
  private Application application;
  private KeptFrames kept = KeptFrames.NONE;
  private long bytesSavedSinceSnapshot;
  private PlayableFrame frame;
  private World world;
  private long ticks;
  private boolean isOver;

  /**
   * A fresh game, after its tick 0.
   *
   * @param recalled the values of saved globals, by folded name
   * @param save is told of changed saved globals, by name
   */
  public RunningGame(
      GameData game,
      FrameSource frames,
      long seed,
      Map<String, Object> recalled,
      SavedGameStorage slots,
      Consumer<Map<String, Object>> save) {
    this.game = game;
    this.frames = frames;
    this.save = save;
    application = new Application(seed, new Globals(game.saved(), recalled), slots);
    frame = frames.frame(game.firstFrame());
    world = frame.enter(application, TickInput.NONE);
    try {
      world.start();
      finishTick(TickInput.NONE, Set.of(frame));
    } catch (Fault | VirtualMachineError thrown) {
      throw placed(thrown);
    }
  }

  /**
   * A game that goes on from a snapshot. If the files have been edited since, what the game has
   * changed is kept and the rest follows the files.
   */
  public RunningGame(
      GameData game,
      FrameSource frames,
      GameSnapshot snapshot,
      Consumer<Map<String, Object>> save) {
    this(game, frames, snapshot.frozen, save);
  }

  private RunningGame(
      GameData game, FrameSource frames, RunningGame old, Consumer<Map<String, Object>> save) {
    this.game = game;
    this.frames = frames;
    this.save = save;
    Globals globals = old.application.globals();
    application =
        old.application.with(
            globals.carriedTo(game.saved(), old.game.firstValues(), game.firstValues()));
    frame = frames.frame(old.frame.data().id());
    kept = old.kept;
    ticks = old.ticks;
    isOver = old.isOver;
    try {
      world = frame.takeOver(old.world, old.frame, application, losses);
    } catch (Fault | VirtualMachineError thrown) {
      throw errorOf(thrown);
    }
  }

  /** The game as it stands, to be resumed later. Not for a game that has had a run error. */
  public GameSnapshot snapshot() {
    // The copy never ticks, so it need not keep the other frames or this game alive.
    PlayableFrame present = frame;
    long ownBytes =
        Math.min(bytesSavedSinceSnapshot, kept.bytes() + application.savedGames().bytes());
    bytesSavedSinceSnapshot = 0;
    return new GameSnapshot(new RunningGame(game, id -> present, this, changes -> {}), ownBytes);
  }

  /** What was dropped when this game took over from a game of other files, in words. */
  public List<String> losses() {
    return List.copyOf(losses);
  }

  /** Stands for all that a sheet or a player can see. It is the same on every machine. */
  public long hash() {
    return StateHash.of(world);
  }

  /** Runs the next tick, and any change of frame that it asks for, unless the game is over. */
  public void tick(TickInput input) {
    application.log().clear();
    if (isOver) {
      world.idle();
      return;
    }
    ticks++;
    try {
      TickInput read = hear(input);
      if (application.exit() == null) {
        world.step(read);
      } else {
        world.idle();
      }
      finishTick(input, Set.of());
    } catch (Fault | VirtualMachineError thrown) {
      throw placed(thrown);
    }
  }

  private TickInput hear(TickInput input) {
    KeyboardState keyboard = application.keyboard();
    TickInput read = read(input);
    if ((read.held() & ~application.input().held()) != 0) {
      // A key that was down when it was bound to a control must not press that control.
      application.holdAlready(read.held() & read(keyboard.lastInput()).held());
    }
    keyboard.hear(input);
    return read;
  }

  /** The input as the present frame would see it. */
  public TickInput read(TickInput input) {
    return frame.read(input, application);
  }

  /** Whether the game has lately asked for typed text. */
  public boolean awaitsTyping() {
    return inputUse().readsTyping() && application.keyboard().isListening();
  }

  private void finishTick(TickInput input, Set<PlayableFrame> started) {
    serveRequests();
    if (application.exit() != null) {
      changeFrames(input, new HashSet<>(started));
    }
    passOnSavedChanges();
  }

  /**
   * A frame that leaves from its Start of frame is passed through at once. But once a frame has
   * started twice, the rest waits for the next tick, so a ring of such frames cannot hang the game.
   */
  private void changeFrames(TickInput input, Set<PlayableFrame> started) {
    boolean isNew = true;
    while (application.exit() != null && isNew) {
      world.end();
      if (serveRequests()) {
        isNew = started.add(frame);
        continue;
      }
      passOnSavedChanges();
      application.globals().leave();
      Exit exit = Objects.requireNonNull(application.exit());
      if (exit.way() == Exit.Way.END_APPLICATION) {
        isOver = true;
        return;
      } else if (exit.way() == Exit.Way.RESTART_APPLICATION) {
        application.resetGlobals();
        kept = KeptFrames.NONE;
        frame = frames.frame(game.firstFrame());
      } else if (exit.way() == Exit.Way.JUMP) {
        keepIfPersistent();
        frame = frames.frame(exit.frame());
      }
      isNew = started.add(frame);
      enterFrame(input);
      serveRequests();
    }
  }

  private void keepIfPersistent() {
    if (frame.data().settings().persistent()) {
      byte[] left = frame.save(world);
      bytesSavedSinceSnapshot += left.length;
      kept = kept.with(frameId(), left);
    }
  }

  /** A frame is not among the kept frames while it runs, so a restart finds nothing. */
  private void enterFrame(TickInput input) {
    Optional<byte[]> left =
        kept.world(frameId()).filter(unused -> frame.data().settings().persistent());
    kept = kept.without(frameId());
    if (left.isEmpty()) {
      startFrame(input);
      return;
    }
    try {
      world = frame.load(SavedRecord.fromBytes(left.get()), application, input);
    } catch (UnusableSavedGame unusable) {
      // A load does not prepare the frames that are away, so it cannot see all that is wrong there.
      startFrame(input);
      application.savedGames().setError("The saved game " + unusable.getMessage() + ".");
      world.announce(Occasion.LOAD_FAILED);
      return;
    }
    world.announce(Occasion.RETURN);
  }

  private void startFrame(TickInput input) {
    world = frame.enter(application, input);
    world.start();
  }

  /** Saves, loads and deletes slots, as the events have asked. True if a game was loaded. */
  boolean serveRequests() {
    boolean hasLoaded = false;
    for (int round = 0;
        application.savedGames().hasRequests() && round < MOST_ROUNDS_OF_REQUESTS;
        round++) {
      passOnSavedChanges();
      SlotRequests done = new SlotRequests(game, frames, frame, world, kept, ticks);
      bytesSavedSinceSnapshot += done.bytesSaved();
      SavedGame loaded = done.loaded();
      if (loaded != null) {
        goOnFrom(loaded);
        hasLoaded = true;
      }
      for (SlotRequests.Failure failure : done.failures()) {
        application.savedGames().setError(failure.message());
        world.announce(failure.occasion());
      }
    }
    return hasLoaded;
  }

  private void goOnFrom(SavedGame loaded) {
    loaded.application().continueLog(application);
    application = loaded.application();
    kept = loaded.kept();
    frame = loaded.frame();
    World savedWorld = loaded.world();
    if (savedWorld != null) {
      world = savedWorld;
    } else {
      enterFrame(application.input());
      // A first frame that goes on from the slot by itself would do so for ever.
      application.savedGames().forgetLoads();
    }
    world.announce(Occasion.LOADED);
  }

  private void passOnSavedChanges() {
    Map<String, Object> changes = application.globals().takeSavedChanges();
    if (!changes.isEmpty()) {
      save.accept(changes);
    }
  }

  /**
   * For each watched expression a Double, a String, or a list of them; or null if it names what
   * this frame lacks.
   */
  public List<@Nullable Object> watch() {
    try {
      return frame.queries().watch(world);
    } catch (Fault | VirtualMachineError thrown) {
      throw placed(thrown);
    }
  }

  /** Runs a probe, by its number among those that the game was loaded with. */
  public ProbeResult probe(int number) {
    try {
      ProbeResult answer = frame.queries().probe(number, world);
      if (!isOver && frame.queries().probes().get(number).hasActions()) {
        finishTick(application.input(), Set.of());
      }
      return answer;
    } catch (Fault | VirtualMachineError thrown) {
      throw placed(thrown);
    }
  }

  /** What the conditions of a probe that fits the present frame look at, even if they hold. */
  public List<ProbeResult.Operand> operands(int probe) {
    return frame.queries().operands(probe, world);
  }

  /** The ticks that have run, in all frames together. */
  public long ticks() {
    return ticks;
  }

  /** Whether {@code End the application} has taken effect. */
  public boolean isOver() {
    return isOver;
  }

  /** What the last tick asked to be heard, in every frame that it touched. */
  public List<Cue> cues() {
    return application.soundState().cues();
  }

  /** What {@code Log} has written since the last tick began. */
  public LoggedLines log() {
    return application.log();
  }

  public String frameId() {
    return frame.data().id();
  }

  /** The present frame's file name, without its ending. */
  public String frameName() {
    return application.frameName();
  }

  /** Each start of a frame makes a new world. */
  public World world() {
    return world;
  }

  public Settings settings() {
    return frame.data().settings().inGame(game.title());
  }

  public InputUse inputUse() {
    return frame.data().inputUse();
  }

  public List<Bindings> players() {
    return frame.data().players();
  }

  private RunError placed(Throwable thrown) {
    world.tables().discard();
    return errorOf(thrown);
  }

  private RunError errorOf(Throwable thrown) {
    Fault fault = thrown instanceof Fault own ? own : shortage(thrown);
    return new RunError(
        new Problem(frame.siteOf(thrown), "on tick " + ticks + ", " + fault.problem(), fault.fix()),
        fault.getCause(),
        application.log());
  }

  private static Fault shortage(Throwable thrown) {
    return thrown instanceof StackOverflowError
        ? new Fault(
            "this thread's stack is too small for such deep loops and calls",
            "give Java more with -Xss")
        : new Fault(
            "the game has run out of memory",
            "use fewer instances, waits, nested loops or items in lists, dictionaries and grids, or give Java more with -Xmx");
  }
}
