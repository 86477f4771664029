package fastloop.desktop.saves;

import fastloop.lang.game.Save;
import fastloop.lang.source.Diagnostic;
import fastloop.lang.source.FileErrors;
import fastloop.lang.source.WholeFile;
import fastloop.runtime.save.SavedGameStorage;
import java.io.IOException;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Writes a game's save in the background. Whatever goes wrong is reported, and the game goes on.
 */
public final class Saver implements AutoCloseable {
  private static final long MILLIS_BETWEEN_WRITES = 250;
  private static final String FIX =
      "Check that you may use this file and its folder and that the disk has room, or name another"
          + " file with --save";

  private final SaveFile file;
  private final Map<String, Object> unwritten = new LinkedHashMap<>();
  private final CountDownLatch closed = new CountDownLatch(1);
  private final Thread atExit = new Thread(this::finish);
  private Save found = new Save();
  private @Nullable SaveLock lock;
  private boolean isFailing;
  private boolean isSlotFailing;

  /** A game that began without its save, or beside another copy, must not replace the save. */
  private boolean writesNothing;

  private Saver(SaveFile file) {
    this.file = file;
  }

  /**
   * Reads the save.
   *
   * @param earlier other saves of this game to carry over, the most important first
   * @param report hears of trouble, from any thread
   */
  public static Saver open(Path path, List<Path> earlier, Consumer<Diagnostic> report) {
    Saver saver = new Saver(new SaveFile(path, report));
    saver.read(earlier);
    saver.openSlots();
    Thread writer = new Thread(saver::writeUntilClosed, "fastloop-saves");
    writer.setDaemon(true);
    writer.start();
    // For Ctrl+C, and for a system that shuts down.
    Runtime.getRuntime().addShutdownHook(saver.atExit);
    return saver;
  }

  /** What a run starts from that must not write the save. No file is changed or locked. */
  public static Save readOnly(Path path, List<Path> earlier) {
    Save save = SaveReader.readOrEmpty(path);
    EarlierSaves.pending(earlier).forEach(old -> save.addMissing(SaveReader.readOrEmpty(old)));
    return save.with(new SavedGameStorage(slotsOrNone(new SlotFolder(path)), List.of()));
  }

  private static Map<String, byte[]> slotsOrNone(SlotFolder slots) {
    try {
      return slots.read();
    } catch (IOException unreadable) {
      return Map.of();
    }
  }

  private synchronized void openSlots() {
    try {
      found.with(new SavedGameStorage(file.slots().read(), this::writeSlot));
    } catch (IOException e) {
      file.warn(
          "the slots cannot be read: " + reason(e),
          "the game goes on, and saves to no slot this time. " + FIX);
      found.with(
          new SavedGameStorage(
              Map.of(), (key, contents) -> Optional.of("the folder of the slots cannot be read")));
    }
  }

  /** Waits for the disk, since the game is told at once whether its player's progress is safe. */
  private synchronized Optional<String> writeSlot(String key, byte @Nullable [] contents) {
    try {
      if (lock == null && !writesNothing) {
        takeLock();
      }
      if (writesNothing) {
        return Optional.of(
            lock == null ? "another copy of the game is running" : "its save cannot be read");
      }
      file.slots().write(key, contents);
      isSlotFailing = false;
      return Optional.empty();
    } catch (IOException e) {
      if (!isSlotFailing) {
        file.warn("a slot cannot be written: " + reason(e), "the slot stays as it was. " + FIX);
      }
      isSlotFailing = true;
      return Optional.of(reason(e));
    }
  }

  private synchronized void read(List<Path> earlier) {
    try {
      takeLock();
    } catch (IOException unwritableFolder) {
      // The first write tries again, and reports the failure.
    }
    try {
      found = writesNothing ? readOnly(file.target(), earlier) : file.read();
    } catch (IOException | OutOfMemoryError e) {
      writesNothing = true;
      file.warn(
          "the save cannot be used: " + reason(e),
          "the game goes on, and saves nothing this time. " + FIX);
    }
    try {
      if (!writesNothing) {
        EarlierSaves.carryOver(earlier, found, file);
      }
    } catch (IOException e) {
      fail(e);
    }
  }

  private void takeLock() throws IOException {
    lock = SaveLock.take(file.target()).orElse(null);
    if (lock == null) {
      writesNothing = true;
      file.warn(
          "another copy of this game is running, so this copy saves nothing",
          "to keep your progress, play in the other copy, or close both and start the game again");
    } else {
      WholeFile.deleteDrafts(file.target());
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
    finish();
    try {
      Runtime.getRuntime().removeShutdownHook(atExit);
    } catch (IllegalStateException shuttingDown) {
      // The hook will find nothing left to write.
    }
  }

  private synchronized void finish() {
    write();
    writesNothing = true;
    if (lock != null) {
      lock.release();
      lock = null;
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
    if (changes.isEmpty() || writesNothing) {
      return;
    }
    try {
      if (lock == null) {
        takeLock();
      }
      if (!writesNothing) {
        file.update(changes);
      }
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
          "the game goes on, and saves when it can. " + FIX);
    }
    isFailing = true;
  }

  private static String reason(Throwable cause) {
    return cause instanceof IOException refusal ? FileErrors.reason(refusal) : "it is too large";
  }
}
