package fastloop.lang.source;

import static fastloop.lang.source.Printable.quote;

import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Looks at one line near a YAML syntax error for what people often write and YAML forbids. */
final class CommonYamlMistakes {
  private static final Pattern DASHES = Pattern.compile(" *+(?:- ++){0,50}+");
  private static final Pattern KEY =
      Pattern.compile("(?:\"[^\"]*+\"|[^\"'\\[{*#:](?:[^\":#]*+(?:\"[^\":]*+\"[^\":#]*+)?)): ++");
  private static final Pattern TIGHT_DASH = Pattern.compile("-[\\p{L}({]");
  private static final Pattern TIGHT_KEY = Pattern.compile("\\p{L}[\\p{L}\\p{Nd}_]*+:[^ ]");
  private static final Pattern QUOTE_THEN_MORE =
      Pattern.compile("(?:\"[^\"\\\\]*+\"|'[^']*+'(?!'))(?! *+(?:#|:$|$))");
  private static final Pattern TAG_THEN_WORDS =
      Pattern.compile("(?:\\[[^\\[\\],]++]|\\{[^{}:,]++})(?! *+(?:[#\\]}]|[,:]? *+$)|,[^:]*+: )");
  private static final Pattern STARRED_WORDS =
      Pattern.compile("\\*\\p{L}[^*]*+(?<! )\\*(?:[ .,!?]|$)");
  private static final Pattern BULLET = Pattern.compile("\\*(?: ++|(?=[^ ]*+ ++[^#]))");
  private static final Pattern TEXT_AFTER_BAR = Pattern.compile("[|>][-+]?(?: ++[^#]|[^ \\d+-])");
  private static final Pattern AFTER_BAR = Pattern.compile("[-+]? *+");

  private final SourceFile file;
  private final int lineStart;
  private final String line;

  CommonYamlMistakes(SourceFile file, int lineStart, String line) {
    this.file = file;
    this.lineStart = lineStart;
    this.line = line;
  }

  Optional<YamlMistake> find() {
    if (line.startsWith("```")) {
      return Optional.of(
          mistake(
              0,
              "``` marks code in Markdown, and is not part of the YAML",
              "delete both ``` lines"));
    }
    int item = skip(DASHES, 0);
    if (skip(TIGHT_DASH, item) > item) {
      return Optional.of(
          mistake(item, "YAML needs a space after the \"-\" of a list's item", "add one")
              .retyped("Add a space after the -", lineStart + item, lineStart + item + 1, "- "));
    }
    int tightKey = skip(TIGHT_KEY, item);
    if (tightKey > item) {
      return Optional.of(
          mistake(tightKey - 2, "YAML needs a space after the colon of a key", "add one")
              .retyped(
                  "Add a space after the colon",
                  lineStart + tightKey - 2,
                  lineStart + tightKey - 1,
                  ": "));
    }
    int value = skip(KEY, item);
    return value == line.length() ? Optional.empty() : leadingTag().or(() -> inValue(value));
  }

  /** Text such as {@code {Name}, hello} or {@code [color=#f00]Run}, as dialogue often starts. */
  Optional<YamlMistake> leadingTag() {
    int item = skip(DASHES, 0);
    int value = skip(KEY, item);
    return value > item && skip(TAG_THEN_WORDS, value) > value
        ? Optional.of(needsQuotes(value))
        : Optional.empty();
  }

  private Optional<YamlMistake> inValue(int at) {
    if (skip(QUOTE_THEN_MORE, at) > at) {
      return Optional.of(
          takenAsText(
              mistake(
                  at,
                  "this starts with a quote, so YAML expects it to end at the closing quote",
                  "write an object in brackets, as in (\"MC\"); or "
                      + YamlTruncationChecks.USE_A_BLOCK),
              at));
    }
    if (skip(STARRED_WORDS, at) > at) {
      return Optional.of(needsQuotes(at));
    }
    int afterBullet = skip(BULLET, at);
    if (afterBullet > at) {
      return Optional.of(
          mistake(
                  at,
                  "YAML reads a leading \"*\" as an alias",
                  "delete the *, and any + before further conditions; write one sentence on each"
                      + " line of a | block")
              .repairedBy(lineStart + at, lineStart + afterBullet, ' ')
              .retyped("Delete the *", lineStart + at, lineStart + afterBullet, ""));
    }
    if (skip(TEXT_AFTER_BAR, at) > at) {
      return Optional.of(
          mistake(
                  at,
                  "a " + line.charAt(at) + " block starts on the next line",
                  "move this text to the line below, and indent it deeper than the key")
              .retyped(
                  "Move the text to the next line",
                  lineStart + at + 1,
                  lineStart + skip(AFTER_BAR, at + 1),
                  lineBelow()));
    }
    if (line.startsWith("- ", at)) {
      return Optional.of(
          mistake(
                  at,
                  "a list cannot start on the line of its key",
                  "move this \"-\" to the next line")
              .retyped(
                  "Move the - to the next line",
                  lineStart + line.substring(0, at).stripTrailing().length(),
                  lineStart + at,
                  lineBelow()));
    }
    char first = line.charAt(at);
    if ("@`%".indexOf(first) >= 0 && at > 0) {
      return Optional.of(needsQuotes(at));
    }
    return "\"'[]{}#&*|>".indexOf(first) >= 0 ? Optional.empty() : strayColon(at);
  }

  private YamlMistake needsQuotes(int at) {
    return takenAsText(
        mistake(
            at,
            "unquoted text cannot start with " + quote(line.substring(at, at + 1)) + " in YAML",
            "put the whole text in quotes"),
        at);
  }

  private Optional<YamlMistake> strayColon(int at) {
    String value = line.substring(at, valueEnd(at));
    boolean afterKey = at > skip(DASHES, 0);
    int colon = (afterKey ? value + " " : value).indexOf(": ");
    if (colon < 0) {
      return Optional.empty();
    }
    if (Nesting.after(value.substring(0, colon)).inQuotes()) {
      return Optional.of(takenAsText(YamlTruncationChecks.colon(file, lineStart + at + colon), at));
    }
    if (!afterKey) {
      return Optional.empty();
    }
    YamlMistake secondKey =
        mistake(
            at + colon,
            "YAML reads \": \" as the end of a key, and this line has a key already",
            "start each key on a line of its own; or " + YamlTruncationChecks.USE_A_BLOCK);
    boolean isAction =
        line.startsWith("then: ", skip(DASHES, 0)) || line.startsWith("else: ", skip(DASHES, 0));
    return Optional.of(
        isAction
            ? secondKey.offering(
                new Correction.Quote(new Place(file, lineStart + at, lineStart + valueEnd(at))))
            : secondKey);
  }

  private YamlMistake takenAsText(YamlMistake mistake, int at) {
    return mistake
        .repairedBy(lineStart + at, lineStart + valueEnd(at), YamlInput.LETTER)
        .offeringQuotes();
  }

  /** Starts a line that is indented under this line's key. */
  private String lineBelow() {
    return "\n" + " ".repeat(skip(DASHES, 0) + 2);
  }

  private int valueEnd(int at) {
    int comment = Nesting.indexOutsideQuotes(line.substring(at), " #");
    return comment < 0 ? line.length() : line.substring(0, at + comment).stripTrailing().length();
  }

  private int skip(Pattern pattern, int from) {
    Matcher matcher = pattern.matcher(line).region(from, line.length());
    return matcher.lookingAt() ? matcher.end() : from;
  }

  private YamlMistake mistake(int at, String message, String fix) {
    return new YamlMistake(new Place(file, lineStart + at, lineStart + at + 1), message, fix);
  }
}
