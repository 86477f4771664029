package fastloop.tools.editor;

import fastloop.lang.source.Diagnostics;
import fastloop.lang.source.Place;
import fastloop.lang.source.RealPath;
import fastloop.lang.source.SourceFile;
import fastloop.lang.source.TextFiles;
import fastloop.lang.source.YamlFile;
import fastloop.lang.source.YamlNode;
import java.nio.file.Path;
import java.text.Normalizer;
import java.util.Arrays;
import java.util.Optional;
import java.util.stream.IntStream;

/**
 * One version of a file's text, as the editor has it and as the checker reads it.
 *
 * <p>Every offset, as in a {@link Place}, is in the checker's text, {@link #source}. That has the
 * editor's lines, but {@code \n} between them, no spaces at their ends, no byte order mark, and
 * accents joined to their letters. So a column goes to and from the editor through this class.
 */
public final class Document {
  /** A spot in the editor's text: the line and the UTF-16 units before it there, both from 0. */
  public record Spot(int line, int column) {}

  static final String BYTE_ORDER_MARK = "\uFEFF";

  private final Path path;
  private final String text;
  private final SourceFile source;
  private final int[] lineStarts;
  private final int[] sourceLineStarts;
  private Optional<YamlNode> yaml = Optional.empty();
  private boolean isParsed;

  public Document(Path path, String text) {
    this.path = path;
    this.text = text;
    source = TextFiles.level(path, unmarkedText());
    lineStarts = lineStarts(text);
    sourceLineStarts = lineStarts(source.text());
  }

  private static int[] lineStarts(String text) {
    IntStream.Builder starts = IntStream.builder().add(0);
    for (int at = 0; at < text.length(); at++) {
      char letter = text.charAt(at);
      if (letter == '\n' || (letter == '\r' && !text.startsWith("\n", at + 1))) {
        starts.add(at + 1);
      }
    }
    return starts.build().toArray();
  }

  /** The real path, by which a {@link EditedProject} knows the file. */
  public Path path() {
    return path;
  }

  /** Exactly what the editor has. */
  public String editorText() {
    return text;
  }

  String unmarkedText() {
    return text.substring(markLength(0));
  }

  /** An analysis has a {@code SourceFile} of its own with the same text; see {@link #holds}. */
  public SourceFile source() {
    return source;
  }

  /** Whether a place is in this file, by whatever path the file was reached. */
  public boolean holds(Place place) {
    return place
        .file()
        .path()
        .filter(it -> it.equals(path) || RealPath.of(it).equals(path))
        .isPresent();
  }

  /** Empty if the text is too broken to tell what was meant. */
  public synchronized Optional<YamlNode> yaml() {
    if (!isParsed) {
      Diagnostics unheard = new Diagnostics();
      yaml = unheard.untilFlooded(() -> YamlFile.parse(source, unheard));
      isParsed = true;
    }
    return yaml;
  }

  /** A spot beyond its line or the text stands for the end of the line or text. */
  public Cursor cursorAt(Spot spot) {
    int at = editorOffset(spot);
    int line = lineOf(lineStarts, at);
    int start = lineStarts[line] + markLength(line);
    int column = joined(text.substring(start, Math.max(start, at))).length();
    String typed = joined(editorLine(line));
    int offset = sourceLineStarts[line] + Math.min(column, typed.stripTrailing().length());
    return new Cursor(this, offset, line, typed, column);
  }

  public Spot spotOf(int offset) {
    int line = lineOf(sourceLineStarts, offset);
    return line < lineStarts.length
        ? spotOf(line, offset - sourceLineStarts[line])
        : spotOf(lineStarts.length - 1, Integer.MAX_VALUE);
  }

  /** The spot of a column of {@link Cursor#lineText}, which may be among spaces at a line's end. */
  public Spot spotOf(int line, int column) {
    String typed = editorLine(line);
    if (Normalizer.isNormalized(typed, Normalizer.Form.NFC)) {
      return new Spot(line, markLength(line) + Math.min(column, typed.length()));
    }
    // The longest start of the line that is no longer than the column once its accents are joined.
    int low = 0;
    int high = typed.length();
    while (low < high) {
      int middle = (low + high + 1) >>> 1;
      if (joined(typed.substring(0, middle)).length() <= column) {
        low = middle;
      } else {
        high = middle - 1;
      }
    }
    return new Spot(line, markLength(line) + low);
  }

  /** The next version, with a stretch of the editor's text replaced. */
  public Document replacing(Spot from, Spot to, String replacement) {
    int start = editorOffset(from);
    int end = Math.max(start, editorOffset(to));
    return new Document(path, text.substring(0, start) + replacement + text.substring(end));
  }

  private int editorOffset(Spot spot) {
    if (spot.line >= lineStarts.length) {
      return text.length();
    }
    int line = Math.max(0, spot.line);
    return lineStarts[line] + Math.max(0, Math.min(spot.column, lineEnd(line) - lineStarts[line]));
  }

  private String editorLine(int line) {
    return text.substring(lineStarts[line] + markLength(line), lineEnd(line));
  }

  private int lineEnd(int line) {
    if (line + 1 == lineStarts.length) {
      return text.length();
    }
    int next = lineStarts[line + 1];
    return next - (text.startsWith("\r\n", next - 2) ? 2 : 1);
  }

  private int markLength(int line) {
    return line == 0 && text.startsWith(BYTE_ORDER_MARK) ? 1 : 0;
  }

  private static int lineOf(int[] starts, int offset) {
    int found = Arrays.binarySearch(starts, Math.max(0, offset));
    return found >= 0 ? found : -found - 2;
  }

  private static String joined(String text) {
    return Normalizer.normalize(text, Normalizer.Form.NFC);
  }
}
