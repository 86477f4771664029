package fastloop.tools.live;

import fastloop.lang.game.CompiledFrame;
import fastloop.lang.game.OptionException;
import fastloop.lang.game.Preparation;
import fastloop.lang.source.Diagnostic;
import fastloop.lang.source.Diagnostics;
import fastloop.lang.source.FilesRead;
import java.util.Optional;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicReference;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * Loads a game again when one of its files has changed. It polls: that sees every way of saving, on
 * every system and through links, and macOS's own watch service takes seconds.
 */
final class Reloader {
  private static final long POLL_MILLIS = 40;

  /** An editor may empty or remove a file first, and an empty sheet would load without an error. */
  static final int POLLS_FOR_AN_EMPTIED_FILE = 18;

  /**
   * What came of a load.
   *
   * @param frame empty if there are errors
   * @param report the errors and warnings
   */
  record Load(Optional<CompiledFrame> frame, String report, String errors) {}

  private final AtomicReference<@Nullable Load> untaken = new AtomicReference<>();
  private final CountDownLatch closed = new CountDownLatch(1);
  private final AtomicReference<@Nullable Load> untakenFindings = new AtomicReference<>();
  private volatile String playedFrame;
  private @Nullable Preparation preparation;
  private long checkedFrames;
  private volatile CompiledFrame newest;
  private FilesRead loaded;
  private FilesRead seen;
  private int quietPolls;

  Reloader(CompiledFrame frame) {
    newest = frame;
    playedFrame = frame.firstFrameId();
    loaded = frame.files();
    seen = loaded;
  }

  /** A reload checks this frame before the game goes on, and a big game's other frames after. */
  void setPlayedFrame(String id) {
    playedFrame = id;
  }

  /** Gets the newest files' other frames ready in the background. */
  synchronized void prepareAhead() {
    stopPreparing();
    CompiledFrame prepared = newest;
    if (closed.getCount() > 0) {
      preparation = prepared.prepareAhead(findings -> found(prepared, findings));
    }
  }

  private synchronized void found(CompiledFrame prepared, Diagnostics findings) {
    if (prepared.equals(newest)) {
      untakenFindings.set(
          new Load(Optional.empty(), findings.render().stripTrailing(), errorsOf(findings)));
    }
  }

  /** False if nothing was being prepared. */
  private synchronized boolean stopPreparing() {
    Preparation running = preparation;
    preparation = null;
    if (running != null) {
      running.stop();
    }
    return running != null;
  }

  void pollUntilClosed() {
    try {
      while (!closed.await(POLL_MILLIS, TimeUnit.MILLISECONDS)) {
        poll();
      }
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
  }

  /** Loads once the files have changed and then come to rest. */
  void poll() {
    long checked = newest.checkedFrameCount();
    if (checked != checkedFrames) {
      checkedFrames = checked;
      loaded.addAll(newest.files());
    }
    FilesRead now = loaded.now();
    quietPolls = now.equals(seen) ? Math.min(quietPolls + 1, POLLS_FOR_AN_EMPTIED_FILE) : 0;
    seen = now;
    int needed = now.hasEmptiedSince(loaded) ? POLLS_FOR_AN_EMPTIED_FILE : 1;
    if (!now.equals(loaded) && quietPolls >= needed) {
      // The load is to have the processor to itself.
      boolean wasPreparing = stopPreparing();
      load();
      if (wasPreparing) {
        prepareAhead();
      }
    }
  }

  private void load() {
    Diagnostics diagnostics = new Diagnostics();
    Load load;
    try {
      Optional<CompiledFrame> frame = newest.update(playedFrame, diagnostics);
      load = new Load(frame, diagnostics.render().stripTrailing(), errorsOf(diagnostics));
    } catch (OptionException e) {
      load = failure(String.valueOf(e.getMessage()).stripTrailing());
    } catch (RuntimeException | VirtualMachineError | LinkageError e) {
      // The game that is running must outlive whatever loading does.
      load = failure("error: the files could not be loaded again: " + e);
    }
    FilesRead read = diagnostics.files();
    if (load.frame().isEmpty()) {
      // A load that gives up early has not met every file.
      read.addAll(seen);
    }
    if (read.now().equals(read) && !read.hasEmptiedSince(seen)) {
      loaded = read;
      load.frame().ifPresent(this::replaceNewest);
      untaken.set(load);
    }
  }

  private synchronized void replaceNewest(CompiledFrame frame) {
    newest.dropUnplayedFrames();
    newest = frame;
    checkedFrames = 0;
    untakenFindings.set(null);
  }

  private static Load failure(String error) {
    return new Load(Optional.empty(), error, error);
  }

  private static String errorsOf(Diagnostics diagnostics) {
    return diagnostics.all().stream()
        .filter(Diagnostic::isError)
        .map(Diagnostic::render)
        .collect(Collectors.joining("\n"))
        .stripTrailing();
  }

  /** The latest load, once. Any thread may ask. */
  Optional<Load> take() {
    return Optional.ofNullable(untaken.getAndSet(null));
  }

  /** The latest errors and warnings of frames that were checked in the background, once. */
  Optional<Load> takeFindings() {
    return Optional.ofNullable(untakenFindings.getAndSet(null));
  }

  void close() {
    closed.countDown();
    stopPreparing();
  }
}
