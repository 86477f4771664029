package fastloop.cli;

import fastloop.game.CompiledFrame;
import fastloop.saves.Save;
import fastloop.saves.Saver;
import fastloop.source.Diagnostic;
import java.nio.file.Path;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** Which file, if any, keeps a run's saved globals. */
final class SaveOption implements AutoCloseable {
  @Option(
      names = "--save",
      paramLabel = "F.json",
      description =
          "Reads and writes the saved globals in this file. Without it, run uses the user's data"
              + " folder, and the other commands use no save.")
  private @Nullable Path file;

  private @Nullable Saver saver;

  /** Gives the file that is used. */
  Path orElse(Path usual) {
    file = Objects.requireNonNullElse(file, usual);
    return file;
  }

  /** Reads the save, which is an empty one if no file is used. */
  Save open(CompiledFrame frame, Terminal terminal) {
    return open(frame, terminal, terminal::report);
  }

  Save open(CompiledFrame frame, Terminal terminal, Consumer<Diagnostic> onTrouble) {
    if (file == null) {
      return new Save();
    }
    // A slip such as "--save room.yaml" must not set a game aside as a damaged save.
    if (!FileNames.endsIn(file, ".json")) {
      throw Refusal.misuse(
          "--save " + file + ": a save is JSON, so give a name that ends in .json");
    }
    if (!frame.saves()) {
      terminal
          .err()
          .println("warning: --save does nothing, since the game has no \"saved\" globals");
      return new Save();
    }
    saver = Saver.open(file, onTrouble);
    return saver.found();
  }

  void offer(Map<String, Object> changes) {
    if (saver != null) {
      saver.offer(changes);
    }
  }

  @Override
  public void close() {
    if (saver != null) {
      saver.close();
    }
  }
}
