package fastloop.tools.live;

import fastloop.lang.audio.SoundLibrary;
import fastloop.lang.game.CompiledFrame;
import fastloop.lang.game.DeepStack;
import fastloop.lang.game.PackedGame;
import fastloop.lang.source.Diagnostic;
import fastloop.runtime.display.Settings;
import fastloop.runtime.game.RunningGame;
import fastloop.runtime.game.SoundSync;
import fastloop.runtime.input.TickInput;
import fastloop.runtime.world.LoggedLines;
import fastloop.tools.log.LogPrinter;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.LongSupplier;
import org.jspecify.annotations.Nullable;

/** A game being played, and all that can be done to it from its window. Methods may run ticks. */
public final class Session {
  /** Long work is done in slices, with a picture after each. */
  private static final long NANOS_IN_A_SLICE = 30_000_000;

  private static final long NANOS_OF_NEWS = 1_500_000_000;

  private final boolean debugs;
  private final SessionOutputs outputs;
  private final LongSupplier clock;
  private final Settings firstSettings;
  private final DebugInputQueue debugInput;
  private final SaveGate saves;
  private final SoundSync soundSync;
  private final Timeline timeline;
  private final PlaybackControl playback;

  /** Null for a game that has no files. */
  private final @Nullable Reloader reloader;

  private final Inspector inspector = new Inspector();
  private final ReloadReports reports;
  private final LogPrinter log;
  private volatile @Nullable RecordingInProgress recordingInProgress;
  private @Nullable Replay replay;
  private long newsUntil;

  /** Ticks before this one have had their {@code Log}s printed, and are only being shown again. */
  private long firstUnlogged;

  private boolean listsKeys;
  private volatile boolean isClosed;
  private volatile boolean isHalted;

  /**
   * Nothing runs until {@link #play}, {@link #record} or {@link #replay}.
   *
   * @param debugs without it there are no debugging keys, no past is kept and no file is watched
   * @param clock in nanoseconds
   */
  public Session(GameStart gameStart, SessionOutputs outputs, boolean debugs, LongSupplier clock) {
    this.debugs = debugs;
    this.outputs = outputs;
    this.clock = clock;
    firstSettings = gameStart.frame().settings();
    newsUntil = clock.getAsLong();
    debugInput = new DebugInputQueue(clock);
    saves = new SaveGate(gameStart.frame(), outputs);
    gameStart.save().savedGames().writeOnlyWhile(saves::isOpen);
    soundSync = new SoundSync(outputs.speaker(), SoundLibrary.SHARED::newest);
    reports = new ReloadReports(outputs);
    log = new LogPrinter(outputs.terminal());
    History history = debugs ? new History(History.BYTES) : null;
    timeline = new Timeline(gameStart, history, saves, new Listener());
    playback =
        new PlaybackControl(timeline, saves, soundSync, debugInput, clock, this::beforeNewTick);
    reloader = gameStart.frame() instanceof CompiledFrame files ? new Reloader(files) : null;
  }

  /** Runs tick 0. */
  public synchronized void play() {
    saves.openFor(timeline, timeline::restart);
  }

  /** The same. The keeper is called when a run error halts the game, and by {@link #close}. */
  public synchronized void record(RecordingInProgress.Keeper keeper) {
    recordingInProgress = new RecordingInProgress(keeper, outputs.terminal());
    play();
  }

  /** The same, to show a play test. It pauses where that fails, and at its end. */
  public synchronized void replay(Replay shown) {
    replay = shown;
    timeline.load(shown.tape());
    playback.showRecording();
    timeline.restart();
  }

  /** From now on the other frames are prepared, and a changed file is loaded, in the background. */
  public void workInTheBackground() {
    if (reloader != null) {
      reloader.prepareAhead();
      if (debugs) {
        DeepStack.executor().execute(reloader::pollUntilClosed);
      }
    } else if (timeline.gameStart().frame() instanceof PackedGame packed) {
      DeepStack.executor().execute(packed::prepareAll);
    }
  }

  /** So that Ctrl+C, or a system that shuts down, loses no recording. */
  public void closeAtExit() {
    Runnable close = () -> CompletableFuture.runAsync(this::close, DeepStack.executor()).join();
    Runtime.getRuntime().addShutdownHook(new Thread(close));
  }

  /** Does all that is due, but returns in time for the next picture. */
  public synchronized void advance(Function<RunningGame, TickInput> player) {
    if (isClosed) {
      return;
    }
    long deadline = clock.getAsLong() + NANOS_IN_A_SLICE;
    BooleanSupplier hasTime = () -> clock.getAsLong() - deadline < 0;
    if (debugs) {
      debug(player, hasTime);
    } else {
      debugInput.clear();
    }
    playback.run(player, hasTime);
    debugInput.setTakesClicks(debugs && !playback.isPlayed());
    RecordingInProgress recording = recordingInProgress;
    if (recording != null && recording.isDue()) {
      recording.write(timeline.gameStart(), timeline.tape(), hasTime);
    }
  }

  private void debug(Function<RunningGame, TickInput> player, BooleanSupplier hasTime) {
    Reloader reloader = reloader();
    if (timeline.seekOn(hasTime)) {
      reloader.take().ifPresent(this::adopt);
      reloader.takeFindings().ifPresent(reports::foundLater);
      timeline.game().ifPresent(game -> reloader.setPlayedFrame(game.frameId()));
    }
    while (timeline.seekOn(hasTime) && debugInput.hasPress()) {
      obey(debugInput.takePress(), player);
    }
    debugInput
        .nextClick()
        .ifPresent(at -> timeline.game().ifPresent(game -> inspector.click(game, at.x(), at.y())));
  }

  private void obey(DebugKey key, Function<RunningGame, TickInput> player) {
    switch (key) {
      case HELP -> listsKeys = !listsKeys;
      case LEAP_BACK -> playback.leapBack();
      case PAUSE -> playback.togglePause();
      case BACK -> playback.back();
      case STEP -> playback.step(player);
      case SLOW -> playback.nextSpeed();
      case AGAIN -> {
        reports.forgetRefusal();
        playback.again();
      }
    }
  }

  private void adopt(Reloader.Load load) {
    reports.loaded(load);
    load.frame()
        .ifPresent(
            frame -> {
              replay = null;
              saves.reloaded(frame);
              forgetFrom(0);
              timeline.adopt(frame);
              newsUntil = clock.getAsLong() + NANOS_OF_NEWS;
            });
  }

  private void beforeNewTick() {
    replay = null;
    forgetFrom(timeline.tick() + 1);
  }

  private void forgetFrom(long tick) {
    firstUnlogged = Math.min(firstUnlogged, tick);
    Optional.ofNullable(recordingInProgress).ifPresent(it -> it.forgetFrom(tick));
  }

  private Optional<Replay.Failure> failure() {
    return Optional.ofNullable(replay).flatMap(Replay::failure);
  }

  /** Zero or less when {@link #advance} has work to do. Keys and files may bring some sooner. */
  public synchronized long nanosUntilDue() {
    return Optional.ofNullable(recordingInProgress).filter(RecordingInProgress::isDue).isPresent()
        ? 0
        : playback.nanosUntilDue();
  }

  /** The scene holds the live world, so it is good only during the call. */
  public synchronized void show(Consumer<WindowContents> painter) {
    if (isClosed) {
      return;
    }
    List<String> trouble = new ArrayList<>(reports.standing());
    timeline.error().ifPresent(error -> trouble.add(ReloadReports.halt(error, debugs)));
    failure()
        .filter(it -> it.tick() <= timeline.shownTick() && timeline.error().isEmpty())
        .ifPresent(it -> trouble.add(it.error().render().stripTrailing()));
    boolean hasNews = clock.getAsLong() - newsUntil < 0 && trouble.isEmpty();
    painter.accept(
        new WindowContents(
            timeline.game().map(RunningGame::world),
            timeline.settings(),
            debugs
                ? playback.status()
                    + (saves.hasStopped() ? "  not saving" : "")
                    + (hasNews ? "  reloaded" : "")
                : "",
            playback.isPlain() && !hasNews,
            playback.isHurrying(),
            trouble.stream().reduce((first, next) -> first + "\n\n" + next),
            outputs.notices().shownAt(clock.getAsLong()),
            timeline.game().flatMap(inspector::chosen),
            listsKeys));
  }

  public boolean debugs() {
    return debugs;
  }

  public DebugInputQueue debugInput() {
    return debugInput;
  }

  Reloader reloader() {
    return Objects.requireNonNull(reloader);
  }

  /** The present frame's. */
  public synchronized Settings settings() {
    return timeline.settings();
  }

  public boolean opensInFullScreen() {
    return firstSettings.fullscreen() || settings().fullscreen();
  }

  /** Whether the game has ended itself, in play or just as its recording says. */
  public synchronized boolean isOver() {
    return timeline.game().filter(RunningGame::isOver).isPresent()
        && (playback.wasPlayed() || (replay != null && failure().isEmpty()));
  }

  /** Whether the game stands at a run error. */
  public boolean isHalted() {
    return isHalted;
  }

  /** Writes any recording. Only for that does it wait for a tick, which may be a runaway loop. */
  public void close() {
    isClosed = true;
    if (reloader != null) {
      reloader.close();
    }
    RecordingInProgress recording = recordingInProgress;
    if (recording != null) {
      synchronized (this) {
        recording.write(timeline.gameStart(), timeline.tape(), () -> true);
      }
    }
  }

  private final class Listener implements Timeline.Listener {
    @Override
    public void ticked(RunningGame game) {
      soundSync.ticked(game);
      Optional.ofNullable(recordingInProgress).ifPresent(it -> it.ticked(game));
      if (replay == null) {
        return;
      }
      if (failure().filter(it -> it.tick() == game.ticks()).isPresent()) {
        playback.pause();
      } else if (failure().isEmpty() && game.ticks() == timeline.tape().length()) {
        outputs.terminal().accept("the replay ended on tick " + game.ticks() + ", with no drift");
      }
    }

    @Override
    public void logged(long tick, LoggedLines lines) {
      if (debugs && tick >= firstUnlogged) {
        firstUnlogged = tick + 1;
        log.print(tick, lines);
      }
    }

    @Override
    public void halted(long tick, Diagnostic error) {
      isHalted = true;
      // A replay's failure was reported before it began.
      if (failure().filter(it -> it.isAt(error.place())).isEmpty()) {
        outputs.terminal().accept(error.render().stripTrailing());
      }
      Optional.ofNullable(recordingInProgress).ifPresent(it -> it.halted(tick, error));
    }

    @Override
    public void refused(Diagnostic error) {
      reports.refused(error);
    }

    @Override
    public void lost(List<String> losses) {
      reports.lost(losses);
    }

    @Override
    public void replaced() {
      isHalted = false;
      soundSync.loseTrack();
    }
  }
}
