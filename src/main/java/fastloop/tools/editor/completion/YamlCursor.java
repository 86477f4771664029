package fastloop.tools.editor.completion;

import fastloop.lang.source.Diagnostics;
import fastloop.lang.source.Edit;
import fastloop.lang.source.SourceFile;
import fastloop.lang.source.SourceText;
import fastloop.lang.source.YamlFile;
import fastloop.lang.source.YamlNode;
import fastloop.tools.editor.Cursor;
import fastloop.tools.editor.YamlExtent;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Where the cursor stands in a file's YAML. A mark is put at the cursor, and just the lines that
 * lead to the mark are parsed, so neither the file's size nor its other mistakes matter.
 */
final class YamlCursor {
  /** Of Unicode's private use area, so that YAML takes it for a letter of a text. */
  private static final String MARK = "\uE000";

  /** What YAML would not read as plain text; and what it would not between brackets either. */
  private static final Pattern NEEDS_QUOTES = Pattern.compile("^[^\\p{L}\\p{Nd}(._]|: | #");

  private static final Pattern NEEDS_QUOTES_IN_BRACKETS = Pattern.compile("[,\\[\\]{}?]");

  private final YamlLines lines;
  private final List<YamlLines.Line> excerpt;
  private final String text;
  private final int lineStart;
  private final List<YamlLevel> levels = new ArrayList<>();
  private Map<String, String> entriesBeside = Map.of();
  private SourceText marked = SourceText.of("", MARK);
  private YamlNode.Style style = YamlNode.Style.PLAIN;
  private char quote = ' ';
  private boolean inBrackets;
  private boolean isKey;
  private boolean followsAKey;

  private YamlCursor(YamlLines lines, List<YamlLines.Line> above, YamlLines.Line last) {
    this.lines = lines;
    excerpt = Stream.concat(above.stream(), Stream.of(last)).toList();
    text = excerpt.stream().map(YamlLines.Line::text).collect(Collectors.joining("\n"));
    lineStart = text.length() - last.text().length();
  }

  /** Empty in a comment, and where the lines that lead to the cursor cannot be read. */
  static Optional<YamlCursor> at(Cursor cursor) {
    List<String> all = new ArrayList<>(cursor.document().source().text().lines().toList());
    while (all.size() <= cursor.line()) {
      all.add("");
    }
    String line = cursor.lineText().replace(MARK, "?");
    String before = line.substring(0, cursor.column()) + MARK;
    String whole = before + line.substring(cursor.column());
    all.set(cursor.line(), whole);
    YamlLines lines = new YamlLines(all);
    List<YamlLines.Line> above = lines.above(cursor.line());
    for (String last : List.of(whole, before)) {
      YamlCursor found = new YamlCursor(lines, above, new YamlLines.Line(cursor.line(), last));
      if (parse(found.text).filter(found::descend).isPresent()) {
        return Optional.of(found).filter(it -> !it.isInCommentOfBlock() && it.column(0) >= 0);
      }
    }
    return Optional.empty();
  }

  static Optional<YamlNode> parse(String text) {
    Diagnostics unheard = new Diagnostics();
    return unheard.untilFlooded(() -> YamlFile.parse(new SourceFile("", text + "\n"), unheard));
  }

  /** Notes the way to the mark, if the node has the mark. */
  private boolean descend(YamlNode node) {
    if (node instanceof YamlNode.Scalar scalar) {
      return land(scalar);
    }
    boolean wasInBrackets = inBrackets;
    inBrackets |= YamlExtent.hasBrackets(node);
    boolean isFlow = inBrackets;
    if (node instanceof YamlNode.Sequence list) {
      if (list.items().stream().anyMatch(this::descend)) {
        levels.add(0, YamlLevel.ITEM);
        return true;
      }
    } else if (node instanceof YamlNode.Mapping mapping) {
      for (YamlNode.Entry entry : mapping.entries()) {
        if (land(entry.key())) {
          isKey = true;
          entriesBeside = isFlow ? flowEntries(mapping) : blockEntries(entry.key());
          return true;
        } else if (descend(entry.value())) {
          followsAKey |= levels.isEmpty() && !isKey && entry.key().place().start() >= lineStart;
          levels.add(
              0,
              new YamlLevel(
                  entry.key().text(), isFlow ? flowEntries(mapping) : blockEntries(entry.key())));
          return true;
        }
      }
    }
    inBrackets = wasInBrackets;
    return false;
  }

  private boolean land(YamlNode.Scalar scalar) {
    for (SourceText line : scalar.source().lines()) {
      if (line.text().contains(MARK)) {
        marked =
            line.slice(
                line.text().length() - line.text().stripLeading().length(), line.text().length());
        style = scalar.style();
        quote = style == YamlNode.Style.QUOTED ? charAt(scalar.place().start()) : ' ';
        if (!inBrackets && style == YamlNode.Style.PLAIN) {
          entriesBeside = blockEntries(scalar);
        }
        return true;
      }
    }
    return false;
  }

  private Map<String, String> flowEntries(YamlNode.Mapping mapping) {
    Map<String, String> entries = new LinkedHashMap<>();
    for (YamlNode.Entry entry : mapping.entries()) {
      int start = entry.key().place().start();
      int end = Math.max(start, Math.min(text.length(), entry.value().place().end()));
      entries.put(entry.key().text(), text.substring(start, end));
    }
    return entries;
  }

  private Map<String, String> blockEntries(YamlNode.Scalar key) {
    int offset = key.place().start();
    int line = (int) text.substring(0, offset).chars().filter(it -> it == '\n').count();
    return lines.entries(
        excerpt.get(line).number(), offset - text.lastIndexOf('\n', offset - 1) - 1);
  }

  private char charAt(int offset) {
    return offset < text.length() ? text.charAt(offset) : ' ';
  }

  private boolean isInCommentOfBlock() {
    return isInBlock() && typed().startsWith("#");
  }

  private boolean isInBlock() {
    return style == YamlNode.Style.LITERAL || style == YamlNode.Style.FOLDED;
  }

  /** The keys and items that lead to the text at the cursor, or to the mapping if that is a key. */
  List<YamlLevel> levels() {
    return levels;
  }

  /** The mapping that the text at the cursor is a key of, or would be with a colon. */
  YamlLevel beside() {
    return new YamlLevel("", entriesBeside);
  }

  /** The text before the cursor, in this scalar or this line of a block, without YAML's escapes. */
  String typed() {
    return marked.text().substring(0, marked.text().indexOf(MARK));
  }

  /** The same after the cursor. */
  String following() {
    return marked.text().substring(marked.text().indexOf(MARK) + 1).stripTrailing();
  }

  boolean isKey() {
    return isKey;
  }

  /** Whether the cursor is in a key that has its colon. */
  boolean hasColon() {
    return isKey
        && text.substring(text.lastIndexOf(MARK) + 1 + following().length())
            .matches("(?s)[\"']? *:.*");
  }

  /** Whether a key could be written here, which it cannot straight after another key. */
  boolean mayBeKey() {
    return isKey || (style == YamlNode.Style.PLAIN && !inBrackets && !followsAKey);
  }

  boolean inBrackets() {
    return inBrackets;
  }

  /** The spaces that take a later line from this line's indentation to where the text starts. */
  String hangingIndent() {
    String line = text.substring(lineStart);
    return " ".repeat(Math.max(0, column(0) - (line.length() - line.stripLeading().length())));
  }

  /** The index in the cursor's line of an offset in the typed text and what follows. */
  int column(int offset) {
    boolean isPastMark = offset > typed().length();
    int at = isPastMark ? offset + 1 : offset;
    int inExcerpt =
        style == YamlNode.Style.QUOTED || !isPastMark
            ? marked.place(at, at).start()
            : marked.place(0, 0).start() + at;
    return inExcerpt - lineStart - (isPastMark ? 1 : 0);
  }

  /** Whether the scalar needs quotes that it lacks, if it is to hold this text. */
  boolean lacksQuotesFor(String whole) {
    return style == YamlNode.Style.PLAIN
        && (NEEDS_QUOTES.matcher(whole).find()
            || (inBrackets && NEEDS_QUOTES_IN_BRACKETS.matcher(whole).find()));
  }

  /** A text as it is written within the scalar's quotes, if there are any. */
  String escaped(String plain) {
    return Edit.escaped(plain, quote);
  }
}
