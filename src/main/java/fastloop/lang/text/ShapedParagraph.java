package fastloop.lang.text;

import fastloop.runtime.text.ColorRun;
import fastloop.runtime.text.MeasuredParagraph;
import java.awt.font.TextHitInfo;
import java.awt.font.TextLayout;
import java.awt.font.TextMeasurer;
import java.util.ArrayList;
import java.util.List;

/** A paragraph on the desktop. It is shaped as a whole, so that no colour moves a letter. */
record ShapedParagraph(String text, TextMeasurer measurer)
    implements MeasuredParagraph<ShapedLine> {
  @Override
  public int overflow(int start, float width) {
    return measurer.getLineBreakIndex(start, width);
  }

  @Override
  public ShapedLine line(int start, int end, List<ColorRun> runs) {
    TextLayout whole = measurer.getLayout(start, end);
    List<ShapedLine.Piece> pieces = new ArrayList<>();
    for (ColorRun run : runs) {
      if (run.end() - run.start() == end - start) {
        pieces.add(new ShapedLine.Piece(whole, 0, run.color()));
      } else {
        addPieces(whole, start, run, pieces);
      }
    }
    return new ShapedLine(whole, pieces);
  }

  /** Adds a piece for each stretch of the run that is written in one direction. */
  private void addPieces(
      TextLayout whole, int lineStart, ColorRun run, List<ShapedLine.Piece> pieces) {
    for (int from = run.start(), to = from; from < run.end(); from = to) {
      byte level = whole.getCharacterLevel(from);
      while (to < run.end() && whole.getCharacterLevel(to) == level) {
        to++;
      }
      // A space at the end of a layout would take the paragraph's direction.
      int inkEnd = to;
      while (inkEnd > from && Character.isWhitespace(text.charAt(lineStart + inkEnd - 1))) {
        inkEnd--;
      }
      if (inkEnd > from) {
        TextLayout layout = measurer.getLayout(lineStart + from, lineStart + inkEnd);
        float edge = whole.getCaretInfo(TextHitInfo.leading(from))[0];
        float ownEdge = layout.getCaretInfo(TextHitInfo.leading(0))[0];
        pieces.add(new ShapedLine.Piece(layout, edge - ownEdge, run.color()));
      }
    }
  }
}
