package fastloop.sketch;

import fastloop.source.Diagnostic;
import java.util.ArrayList;
import java.util.List;

/** Shows a run error across the window, in the words that the terminal has. */
final class ErrorPanel {
  private static final int RED = 0xff8c1024;

  private ErrorPanel() {}

  /** At the top, or at the bottom while the overlay needs that place. */
  static void paint(Diagnostic error, Pen pen, int width, int height, boolean overlay) {
    String text = error.render().stripTrailing() + "\n\nThe game has stopped.";
    List<String> lines = wrap(text, pen.columnsIn(width));
    pen.panel(lines, 0, overlay ? height - pen.heightOf(lines) : 0, width, RED);
  }

  /** Breaks the lines that are too long, between words where there are any. */
  static List<String> wrap(String text, int columns) {
    List<String> lines = new ArrayList<>();
    for (String line : text.lines().toList()) {
      String rest = line;
      while (rest.length() > columns) {
        int space = rest.lastIndexOf(' ', columns);
        lines.add(rest.substring(0, space > 0 ? space : columns));
        rest = rest.substring(space > 0 ? space + 1 : columns);
      }
      lines.add(rest);
    }
    return lines;
  }
}
