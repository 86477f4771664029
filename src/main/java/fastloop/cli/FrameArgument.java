package fastloop.cli;

import fastloop.lang.game.CompiledFrame;
import fastloop.lang.source.Diagnostics;
import fastloop.lang.source.Printable;
import fastloop.lang.source.RealPath;
import fastloop.lang.source.SourceText;
import fastloop.tools.editor.LoneSheet;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import picocli.CommandLine.Parameters;

/** The frame that every command takes. */
final class FrameArgument {
  @Parameters(paramLabel = "FRAME", description = "The frame's YAML file.")
  private Path path = Path.of("");

  /** {@link CompiledFrame#load} or {@link CompiledFrame#loadToPlay}. */
  interface Loader {
    Optional<CompiledFrame> load(
        Path path, List<SourceText> watches, Map<String, String> globals, Diagnostics diagnostics);
  }

  /** Checks every frame of the game. */
  static final Loader WHOLE_GAME =
      (path, watches, globals, diagnostics) ->
          CompiledFrame.load(path, watches, List.of(), globals, diagnostics);

  /** Loads the frame and prints its warnings, or ends the command with its errors. */
  CompiledFrame load(
      Loader loader, List<SourceText> watches, Map<String, String> globals, Terminal terminal) {
    if (Files.isDirectory(path)) {
      throw CommandFailure.fault(
          Printable.quote(path.toAbsolutePath().normalize().toString())
              + " is a folder, not a file; name the game's first frame in it, such as main.yaml");
    }
    Diagnostics diagnostics = new Diagnostics();
    CompiledFrame frame =
        loader.load(path, watches, globals, diagnostics).orElseThrow(() -> failure(diagnostics));
    terminal.report(diagnostics);
    return frame;
  }

  private CommandFailure failure(Diagnostics errors) {
    // An exported game's files are in its jar, which has none of the editor's classes.
    boolean isOnDisk = path.getFileSystem().equals(FileSystems.getDefault());
    LoneSheet sheet = isOnDisk ? LoneSheet.recognise(path, errors.all()).orElse(null) : null;
    if (sheet == null) {
      return CommandFailure.of(errors);
    } else if (sheet.frames().isEmpty()) {
      return new CommandFailure(
          ExitStatus.FAULT,
          errors.render().stripTrailing()
              + "\n\nnote: if "
              + this
              + " is a sheet and not a frame, name the frame that includes it instead");
    }
    Path folder = RealPath.of(path).resolveSibling("");
    Path frame = path.resolveSibling(folder.relativize(sheet.frames().get(0))).normalize();
    return CommandFailure.fault(
        "%s is a sheet, which is checked and played through a frame that includes it; name %s instead"
            .formatted(path, frame));
  }

  void setPath(Path path) {
    this.path = path;
  }

  /** Empty if no frame was named, which some commands allow. */
  Optional<Path> path() {
    return Optional.of(path).filter(named -> !named.toString().isEmpty());
  }

  @Override
  public String toString() {
    return Printable.of(path.toString());
  }
}
