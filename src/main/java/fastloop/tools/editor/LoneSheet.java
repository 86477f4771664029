package fastloop.tools.editor;

import fastloop.lang.frame.Frame;
import fastloop.lang.game.AnalysedFrame;
import fastloop.lang.source.Diagnostic;
import fastloop.lang.source.Diagnostics;
import fastloop.lang.source.RealPath;
import fastloop.lang.source.Workspace;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/**
 * A sheet that was checked as if it were a frame, and so lacks the names of the game's other files.
 *
 * @param frames the real paths of the nearby frames that include the sheet, if there are any
 */
public record LoneSheet(List<Path> frames) {
  /** A file that declares things and has no more unknown names than this is taken for a frame. */
  private static final int FEW_SLIPS = 3;

  /** Empty if the file, which gave these diagnostics as a frame, seems to be meant as a frame. */
  public static Optional<LoneSheet> recognise(Path path, List<Diagnostic> asAFrame) {
    Path file = RealPath.of(path);
    EditedProject empty = new EditedProject(List.of());
    Document document = empty.document(file).orElse(null);
    if (document == null) {
      return Optional.empty();
    }
    boolean lacksNames = sureErrors(empty.workspace(), file, asAFrame).isPresent();
    // This spares a frame with a typing mistake the search through the nearby folders.
    if (!lacksNames && TopKeys.of(document).laysOutALevel()) {
      return Optional.empty();
    }
    FileGraph graph = empty.with(document).graph();
    List<Path> frames = graph.framesOf(file);
    boolean isIncluded = !frames.isEmpty() && !frames.contains(file);
    if (graph.kindOf(file) != FileKind.SHEET) {
      return Optional.empty();
    } else if (isIncluded && (lacksNames || graph.mayBeALoneSheet(file))) {
      return Optional.of(new LoneSheet(frames));
    }
    return lacksNames && graph.mayBeALoneSheet(file)
        ? Optional.of(new LoneSheet(List.of()))
        : Optional.empty();
  }

  /**
   * The errors that no frame's declarations could fix. Empty if the other errors are few enough to
   * be a frame's own mistakes.
   */
  static Optional<List<Diagnostic>> sureErrors(
      Workspace workspace, Path sheet, List<Diagnostic> asAFrame) {
    int errors = errorsAmong(asAFrame).size();
    if (errors == 0) {
      return Optional.empty();
    }
    Diagnostics lenient = new Diagnostics();
    lenient.unread().noteMissingFile();
    Optional<Frame> frame = AnalysedFrame.of(workspace, sheet, lenient).frame();
    List<Diagnostic> sure = errorsAmong(lenient.all());
    boolean declares =
        frame.filter(it -> !it.objects().isEmpty() || !it.globals().isEmpty()).isPresent();
    return errors - sure.size() > (declares ? FEW_SLIPS : 0) ? Optional.of(sure) : Optional.empty();
  }

  static List<Diagnostic> errorsAmong(List<Diagnostic> all) {
    return all.stream().filter(Diagnostic::isError).toList();
  }
}
