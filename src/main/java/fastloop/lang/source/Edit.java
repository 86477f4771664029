package fastloop.lang.source;

import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Text to write in place of a stretch of a file, spelt as YAML needs it there. */
public record Edit(Place place, String text) {
  /** What would need escapes in one of the ways that YAML and a sentence can quote a name. */
  private static final Pattern UNSAFE_IN_A_NAME = Pattern.compile("[\"'\\\\,\\[\\]{}\n]|: | #");

  private static final Pattern SLIP = Pattern.compile("\\p{Ll}?>\\p{Ll}?|(.)(.)>\\2\\1");

  /** Replaces a name at a place, and keeps any quotes or folders around the name. */
  static Optional<Edit> ofName(Place place, String written, String meant) {
    if (place.end() > place.file().text().length() || UNSAFE_IN_A_NAME.matcher(meant).find()) {
      return Optional.empty();
    }
    Matcher name =
        Pattern.compile("(?<![^\"'/\\\\])" + Pattern.quote(written) + "(?![^\"'/\\\\])")
            .matcher(place.text());
    if (!name.find()) {
      return Optional.empty();
    }
    int start = place.start();
    return Optional.of(
        new Edit(new Place(place.file(), start + name.start(), start + name.end()), meant));
  }

  /** Text as YAML quotes it, in double quotes unless those would need escapes. */
  public static String quoted(String text) {
    return text.contains("\"") || text.contains("\\")
        ? "'" + text.replace("'", "''") + "'"
        : '"' + text + '"';
  }

  /** Text as it stands within YAML's single or double quotes. Any other character is no quote. */
  public static String escaped(String text, char quote) {
    return switch (quote) {
      case '"' -> text.replace("\\", "\\\\").replace("\"", "\\\"");
      case '\'' -> text.replace("'", "''");
      default -> text;
    };
  }

  /**
   * Whether this adds, drops, changes or swaps just one small letter of a name. Names that differ
   * by more, or as "MovX" and "MovY" do, are often both meant.
   */
  boolean fixesASlipIn(String old) {
    int shorter = Math.min(old.length(), text.length());
    int start = 0;
    while (start < shorter && old.charAt(start) == text.charAt(start)) {
      start++;
    }
    int tail = 0;
    while (start + tail < shorter
        && old.charAt(old.length() - 1 - tail) == text.charAt(text.length() - 1 - tail)) {
      tail++;
    }
    String change =
        old.substring(start, old.length() - tail)
            + ">"
            + text.substring(start, text.length() - tail);
    return old.equals(place.text()) && SLIP.matcher(change).matches();
  }
}
