package fastloop.source;

import java.util.List;
import java.util.Set;

/** A YAML value with its place. An alias is the very node that it names. */
public sealed interface YamlNode {
  Place place();

  /** Whether nothing at all is written here, as after {@code events:}. */
  default boolean isBlank() {
    return this instanceof Scalar scalar && scalar.isPlain() && scalar.text().isEmpty();
  }

  /** Whether this is blank or one of YAML's words for nothing. */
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
  record Scalar(Place place, SourceText source, Style style) implements YamlNode {
    public String text() {
      return source.text();
    }

    public boolean isPlain() {
      return style == Style.PLAIN;
    }

    /** The start of the comment that follows on the same line, with its #; or else empty. */
    public String commentAfter() {
      SourceFile file = place.file();
      int start = place.end();
      while (file.charAt(start) == ' ' || file.charAt(start) == '\t') {
        start++;
      }
      return file.charAt(start) == '#' ? file.text().substring(start, file.lineEnd(start)) : "";
    }

    public boolean isFollowedBy(char next) {
      return place.file().charAt(place.end()) == next;
    }
  }

  /** A list. */
  record Sequence(Place place, List<YamlNode> items) implements YamlNode {}

  /** Keys with values, as written: a key may be repeated. */
  record Mapping(Place place, List<Entry> entries) implements YamlNode {}

  /** One key of a mapping, and its value. */
  record Entry(Scalar key, YamlNode value) {}
}
