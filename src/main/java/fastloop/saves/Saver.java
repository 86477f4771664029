package fastloop.saves;

import fastloop.source.Diagnostic;
import fastloop.source.FileErrors;
import java.io.IOException;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;

/**
 * Writes a game's save in the background. Whatever goes wrong is reported, and the game goes on.
 */
public final class Saver implements AutoCloseable {
  private static final long MILLIS_BETWEEN_WRITES = 250;
  private static final String CURE =
      "Check that you may use this file and its folder and that the disk has room, or name another file with --save";

  private final SaveFile file;
  private final Map<String, Object> unwritten = new LinkedHashMap<>();
  private final CountDownLatch closed = new CountDownLatch(1);
  private final Thread atExit = new Thread(this::write);
  private Save found = new Save();
  private boolean isFailing;

  /** A game that began without its save must not replace what is in it. */
  private boolean isUnread;

  private Saver(SaveFile file) {
    this.file = file;
  }

  /** Reads the save. {@code report} hears of trouble, from any thread. */
  public static Saver open(Path path, Consumer<Diagnostic> report) {
    Saver saver = new Saver(new SaveFile(path, report));
    saver.read();
    Thread writer = new Thread(saver::writeUntilClosed, "fastloop-saves");
    writer.setDaemon(true);
    writer.start();
    // For Ctrl+C, and for a system that shuts down.
    Runtime.getRuntime().addShutdownHook(saver.atExit);
    return saver;
  }

  private synchronized void read() {
    try {
      found = file.read();
      file.tidy();
    } catch (IOException | OutOfMemoryError e) {
      isUnread = true;
      file.warn(
          "the save cannot be used: " + reason(e),
          "the game goes on, and saves nothing this time. " + CURE);
    }
  }

  /** What the file had when it was opened. */
  public synchronized Save found() {
    return found;
  }

  /** Takes values by name, which are written soon and together. It never waits for the disk. */
  public void offer(Map<String, Object> changes) {
    synchronized (unwritten) {
      unwritten.putAll(changes);
    }
  }

  /** Writes what is left, and waits for that. */
  @Override
  public void close() {
    closed.countDown();
    write();
    try {
      Runtime.getRuntime().removeShutdownHook(atExit);
    } catch (IllegalStateException shuttingDown) {
      // The hook will find nothing left to write.
    }
  }

  private void writeUntilClosed() {
    try {
      while (!closed.await(MILLIS_BETWEEN_WRITES, TimeUnit.MILLISECONDS)) {
        write();
      }
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
  }

  private synchronized void write() {
    Map<String, Object> changes;
    synchronized (unwritten) {
      changes = new LinkedHashMap<>(unwritten);
      unwritten.clear();
    }
    if (changes.isEmpty() || isUnread) {
      return;
    }
    try {
      file.update(changes);
      isFailing = false;
    } catch (IOException | OutOfMemoryError e) {
      synchronized (unwritten) {
        changes.forEach(unwritten::putIfAbsent);
      }
      fail(e);
    }
  }

  private void fail(Throwable cause) {
    if (!isFailing) {
      file.warn(
          "the save cannot be written: " + reason(cause),
          "the game goes on, and saves when it can. " + CURE);
    }
    isFailing = true;
  }

  private static String reason(Throwable cause) {
    return cause instanceof IOException refusal ? FileErrors.reason(refusal) : "it is too large";
  }
}
