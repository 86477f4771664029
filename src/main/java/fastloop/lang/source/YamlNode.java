package fastloop.lang.source;

import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** A YAML value with its place. An alias is the very node that it names. */
public sealed interface YamlNode {
  Place place();

  /** Whether nothing at all is written here, as after {@code events:}. */
  default boolean isBlank() {
    return this instanceof Scalar scalar && scalar.isPlain() && scalar.text().isEmpty();
  }

  /** Whether the node is blank or a YAML word for null. */
  default boolean isNull() {
    return this instanceof Scalar scalar
        && scalar.isPlain()
        && Set.of("", "~", "null").contains(scalar.text());
  }

  /** How a scalar is written: bare, in quotes, or after {@code |} or {@code >}. */
  enum Style {
    PLAIN,
    QUOTED,
    LITERAL,
    FOLDED
  }

  /** Text, not yet taken for a number or anything else. The place includes any quotes. */
  final class Scalar implements YamlNode {
    // A large level has millions of scalars, so a scalar's place and source are made on demand.
    private final SourceFile file;
    private final int start;
    private final int end;
    private final String text;
    private final Style style;
    private final String cutHint;

    /** Null if the text is just what stands at the place. */
    private final @Nullable SourceText source;

    public Scalar(Place place, SourceText source, Style style) {
      this(place, source.text(), style, source.cutHint(), source);
    }

    private Scalar(
        Place place, String text, Style style, String cutHint, @Nullable SourceText source) {
      file = place.file();
      start = place.start();
      end = place.end();
      this.text = text;
      this.style = style;
      this.cutHint = cutHint;
      this.source = source;
    }

    /** A plain scalar whose text is exactly the file's text at the place. */
    static Scalar verbatim(Place place, String text) {
      return new Scalar(place, text, Style.PLAIN, "", null);
    }

    Scalar withCutHint(String hint) {
      return new Scalar(
          place(), text, style, hint, source == null ? null : source.withCutHint(hint));
    }

    @Override
    public Place place() {
      return new Place(file, start, end);
    }

    public SourceText source() {
      int first = start;
      return source != null ? source : new SourceText(file, text, at -> first + at, cutHint);
    }

    public Style style() {
      return style;
    }

    public String text() {
      return text;
    }

    public boolean isPlain() {
      return style == Style.PLAIN;
    }

    /** Whether the text was read as quoted after an error about its quotes. */
    public boolean hasCurlyQuotes() {
      return style == Style.QUOTED && file.charAt(start) != '"' && file.charAt(start) != '\'';
    }

    /** The start of the comment that follows on the same line, with its #; or else empty. */
    public String commentAfter() {
      int at = end;
      while (file.charAt(at) == ' ' || file.charAt(at) == '\t') {
        at++;
      }
      return file.charAt(at) == '#' ? file.text().substring(at, file.lineEnd(at)) : "";
    }

    /** Whether this is the missing value of a key that has no colon, as in {@code {a: 1, b}}. */
    public boolean lacksColon() {
      int before = start - 1;
      while (before >= 0 && Character.isWhitespace(file.charAt(before))) {
        before--;
      }
      return isBlank() && before >= 0 && file.charAt(before) != ':';
    }

    public boolean isFollowedBy(char next) {
      return file.charAt(end) == next;
    }
  }

  /** A list. */
  record Sequence(Place place, List<YamlNode> items) implements YamlNode {}

  /** Keys with values, as written: a key may be repeated. */
  record Mapping(Place place, List<Entry> entries) implements YamlNode {}

  /** One key of a mapping, and its value. */
  record Entry(Scalar key, YamlNode value) {}
}
