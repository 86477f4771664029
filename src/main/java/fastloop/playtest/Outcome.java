package fastloop.playtest;

import fastloop.game.Tape;
import fastloop.source.Diagnostic;
import fastloop.source.Diagnostics;
import fastloop.source.FileErrors;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** How the run of a play test went. */
public final class Outcome {
  private final Tape tape;
  private final long ticks;
  private final long failedTick;
  private final List<Diagnostic> failures;
  private final List<Change> changes;

  Outcome(Tape tape, long ticks, long failedTick, List<Diagnostic> failures, List<Change> changes) {
    this.tape = tape;
    this.ticks = ticks;
    this.failedTick = failedTick;
    this.failures = List.copyOf(failures);
    this.changes = List.copyOf(changes);
  }

  /** All of the test's input and set-up, also past a failure, as far as it can be known. */
  public Tape tape() {
    return tape;
  }

  /** How many ticks the game ran. */
  public long ticks() {
    return ticks;
  }

  /** The tick of the first failure, if there is one. */
  public long failedTick() {
    return failedTick;
  }

  /** Empty if the test passed. */
  public List<Diagnostic> failures() {
    return failures;
  }

  /**
   * Writes the pictures that show a failure, or else what an update has renewed. Gives the files
   * that were updated, and reports those that could not be written.
   */
  public List<Path> writeFiles(Diagnostics diagnostics) {
    List<Path> updated = new ArrayList<>();
    for (Change change : changes) {
      // What a failing game shows is not to be expected of it from now on.
      if (change.isUpdate() && !failures.isEmpty()) {
        continue;
      }
      try {
        change.make();
        if (change.isUpdate()) {
          updated.add(change.file());
        }
      } catch (IOException e) {
        diagnostics.error(
            change.place(),
            "cannot write " + change.file() + ": " + FileErrors.reason(e),
            change instanceof Change.Write
                ? "give the picture another name, or delete that file if you do not need it"
                : "mend that, and run the test again");
      }
    }
    return updated;
  }
}
