package fastloop.lang.source;

import static fastloop.lang.source.Printable.quote;

import java.util.Collection;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.yaml.snakeyaml.error.MarkedYAMLException;

/** Turns SnakeYAML's complaints into errors that name the cause and the fix. */
final class YamlErrors {
  private static final Pattern HASH_KEY = Pattern.compile("[{,] *+(#):");
  private static final Pattern EVENT_KEY = Pattern.compile("(?:- )?(else if|if|then|else)(?: |$)");

  private final SourceFile file;
  private final YamlInput input;

  YamlErrors(SourceFile file, YamlInput input) {
    this.file = file;
    this.input = input;
  }

  /** The cause often lies before the place where YAML gives up, but not before {@code from}. */
  YamlMistake explain(MarkedYAMLException error, int from, boolean inFlow) {
    int at = withinText(error.getProblemMark().getIndex());
    int context = error.getContextMark() == null ? at : error.getContextMark().getIndex();
    String problem = Objects.toString(error.getContext(), "") + " " + error.getProblem();
    if (problem.contains("(TAB)")) {
      return new YamlMistake(
              character(at),
              "YAML does not allow a tab in indentation",
              "indent with spaces, two for each level; most editors can convert tabs to spaces")
          .offering(new Correction.Untab(file));
    }
    if (problem.contains("escape")) {
      return badEscape(at);
    }
    if (!inFlow) {
      for (int line = file.lineStart(from); line <= at; line = file.lineEnd(line) + 1) {
        Optional<YamlMistake> trap = trapIn(line);
        if (trap.isPresent()) {
          return trap.get();
        }
      }
    }
    // SnakeYAML reads ahead, so it may give up on a tag's words while it is still in the brackets.
    return mistakesIn(file.lineStart(withinText(context)))
        .leadingTag()
        .orElseGet(() -> reword(problem, at, withinText(context), from, inFlow));
  }

  /** For the few SnakeYAML errors that carry no position. */
  YamlMistake unexpectedHere() {
    int at = withinText(input.getIndex());
    return file.text().startsWith("\\U", at - 2) ? badEscape(at) : unexpected(at);
  }

  private YamlMistake badEscape(int at) {
    int backslash = file.text().lastIndexOf('\\', at);
    int end = backslash;
    while (file.charAt(end) != '"' && file.charAt(end) != '\n') {
      end++;
    }
    int start = Math.max(file.lineStart(backslash), file.text().lastIndexOf('"', backslash));
    return new YamlMistake(
            character(backslash),
            "in double quotes, YAML reads a backslash as the start of a special character",
            "write / between folders; for a real backslash, use 'single quotes'")
        .retyped(
            "Write / between folders",
            start,
            end,
            file.text().substring(start, end).replaceAll("\\\\+", "/"));
  }

  YamlMistake unknownAlias(Place place, String name, Collection<String> anchors) {
    return trapIn(file.lineStart(place.start()))
        .orElseGet(
            () ->
                new YamlMistake(
                    place,
                    "YAML reads "
                        + quote("*" + name)
                        + " as an alias, but nothing above is marked "
                        + quote("&" + name),
                    Names.suggest(
                        name,
                        anchors,
                        "if this is a sentence, delete the *; other text can go in quotes")));
  }

  private Optional<YamlMistake> trapIn(int lineStart) {
    return mistakesIn(lineStart).find();
  }

  private CommonYamlMistakes mistakesIn(int lineStart) {
    return new CommonYamlMistakes(file, lineStart, input.seen(lineStart, file.lineEnd(lineStart)));
  }

  private YamlMistake reword(String problem, int at, int context, int from, boolean inFlow) {
    if (problem.contains("quoted scalar")) {
      return YamlTruncationChecks.unclosedQuote(file, context);
    }
    boolean quoteRanOn = file.charAt(from) == '"' || file.charAt(from) == '\'';
    if (quoteRanOn && endsItsLineOpen(from)) {
      return YamlTruncationChecks.unclosedQuote(file, from);
    }
    if (inFlow || problem.contains("flow")) {
      return hashKey(Math.min(from, context), at).orElseGet(() -> inBrackets(at, context));
    }
    if (problem.contains("simple key")) {
      return new YamlMistake(
              new Place(file, context, file.lineEnd(context)),
              "this line has no key",
              fixForNoKey(context))
          .offering(new Correction.FitLine(lineAt(context)));
    }
    if (problem.contains("mapping values") && file.line(from) < file.line(at)) {
      if (file.text().startsWith("- ", lineAt(at).start())) {
        return YamlTruncationChecks.joinedItem(file, lineAt(at).start());
      }
      if (lacksColon(from, at)) {
        return new YamlMistake(
                lineAt(from),
                "this line has no colon after its key",
                colonAfterEventKey(from).orElse("end the line with a colon"))
            .offering(new Correction.FitLine(lineAt(at)));
      }
      return new YamlMistake(
              lineAt(at),
              "YAML takes this line for more of the text on line " + file.line(from),
              "indent it as deep as the keys that it goes with; or, if line "
                  + file.line(from)
                  + " is a key, end that with a colon; or, if these are sentences, put them in a |"
                  + " block")
          .offering(new Correction.FitLine(lineAt(at)));
    }
    if (isFirstOnItsLine(at)) {
      return new YamlMistake(
              lineAt(at),
              "this line's indentation does not fit the lines above it",
              "line it up with the keys, or the \"-\" items, that it goes with; keys and items cannot"
                  + " share a level")
          .offering(new Correction.FitLine(lineAt(at)));
    }
    return unexpected(at);
  }

  private String fixForNoKey(int at) {
    int lineStart = file.lineStart(at);
    if (lineStart > 0 && lineAt(lineStart - 1).text().stripTrailing().endsWith(": |")) {
      return "indent the lines under a | two spaces deeper than its key";
    }
    return colonAfterEventKey(at)
        .orElse(
            "write \"key: value\", with a space after the colon; start an item of a list with \"- \";"
                + " indent a line of a | block as deep as the others");
  }

  /** Whether the text at {@code from} was meant as a key, for the line that YAML joins to it. */
  private boolean lacksColon(int from, int joined) {
    String line = lineAt(from).text();
    boolean headsDeeperLines =
        isFirstOnItsLine(from) && file.indentation(from) < file.indentation(joined);
    return !line.contains(":")
        && !line.isBlank()
        && (colonAfterEventKey(from).isPresent() || (headsDeeperLines && !line.startsWith("- ")));
  }

  private Optional<String> colonAfterEventKey(int at) {
    Matcher key = EVENT_KEY.matcher(lineAt(at).text());
    return key.lookingAt()
        ? Optional.of("put a colon right after " + quote(key.group(1)))
        : Optional.empty();
  }

  private YamlMistake unexpected(int at) {
    return new YamlMistake(
        character(at),
        "YAML does not expect " + quote(Character.toString(file.text().codePointAt(at))) + " here",
        "check the brackets, quotes and colons on this line; text can go in 'single quotes'");
  }

  private Optional<YamlMistake> hashKey(int from, int to) {
    Matcher key = HASH_KEY.matcher(file.text()).region(from, file.lineEnd(Math.max(from, to)));
    return key.find()
        ? Optional.of(
            new YamlMistake(
                    character(key.start(1)),
                    "YAML reads this # as the start of a comment",
                    "put it in quotes: \"#\"")
                .retyped("Put the # in quotes", key.start(1), key.end(1), "\"#\""))
        : Optional.empty();
  }

  private YamlMistake inBrackets(int at, int context) {
    char bracket = file.charAt(context);
    if (file.line(context) < file.line(at) || at >= file.text().stripTrailing().length()) {
      if (bracket == '[' || bracket == '{') {
        return unclosedBracket(file, context, at);
      }
    }
    return new YamlMistake(
        YamlMistake.Cause.IN_BRACKETS,
        character(at),
        "YAML cannot read on from here, inside [ ] or { }",
        file.charAt(at) == '?' || (at > 0 && file.charAt(at - 1) == '*' && file.charAt(at) == '.')
            ? "put an item in quotes if it has a ? or starts with *, as in [\"*.wav\"]"
            : """
        put a comma between the items, and close each bracket with its own kind
        a sentence that starts with a quote or *, or has a comma or ": ", needs a | block""");
  }

  static YamlMistake unclosedBracket(SourceFile file, int at, int gaveUpAt) {
    char bracket = file.charAt(at);
    return new YamlMistake(
        YamlMistake.Cause.IN_BRACKETS,
        new Place(file, at, at + 1),
        "this \"" + bracket + "\" is not closed, or a comma is missing inside it",
        "end it with \""
            + (bracket == '[' ? ']' : '}')
            + "\"; YAML gave up on line "
            + file.line(gaveUpAt));
  }

  private boolean endsItsLineOpen(int quote) {
    int closing = file.text().indexOf(file.charAt(quote), quote + 1);
    return closing < 0 || closing > file.lineEnd(quote);
  }

  private boolean isFirstOnItsLine(int at) {
    return input.seen(file.lineStart(at), at).isBlank();
  }

  /** An error at the very end is shown on the last line. */
  private int withinText(int offset) {
    return Math.max(0, Math.min(offset, file.text().length() - 1));
  }

  private Place character(int at) {
    return new Place(file, at, at + 1);
  }

  private Place lineAt(int at) {
    int end = file.lineEnd(at);
    return new Place(file, end - input.seen(file.lineStart(at), end).stripLeading().length(), end);
  }
}
