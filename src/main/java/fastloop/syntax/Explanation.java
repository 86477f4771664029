package fastloop.syntax;

import fastloop.source.Diagnostic;
import fastloop.source.Names;
import fastloop.vocabulary.Role;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** Says why a sentence could not be read, from the furthest point that any wording got to. */
final class Explanation {
  private static final int MOST_LISTED = 8;
  private static final int MOST_WORDS_IN_A_GUESS = 4;
  private static final Set<String> COMPARING = Set.of("=", "<", ">");

  private final Grammar grammar;
  private final Lexicon lexicon;
  private final Reading reading;
  private final Role role;
  private final int at;

  Explanation(Grammar grammar, Lexicon lexicon, Reading reading, Role role) {
    this.grammar = grammar;
    this.lexicon = lexicon;
    this.reading = reading;
    this.role = role;
    at = reading.furthest;
  }

  Diagnostic diagnostic() {
    if (reading.isEnd(at)) {
      return error(at + 1, "this sentence ends too soon: expected " + expected(), usages());
    }
    if (role == Role.CONDITION && wantsWord(")") && COMPARING.contains(reading.token(at).key())) {
      return error(
          at + 1,
          "conditions have no brackets",
          "\"and\" binds tighter than \"or\"; conditions on separate lines must all hold");
    }
    if (reading.token(at).type() != Token.Type.WORD) {
      return error(at + 1, "expected " + expected() + " here", usages());
    }
    return misspelling().orElseGet(() -> error(at + 1, unknown(at + 1), advice()));
  }

  private Optional<Diagnostic> misspelling() {
    List<String> candidates = candidates();
    int end = at;
    while (end - at < MOST_WORDS_IN_A_GUESS && isWordOrNumber(end)) {
      end++;
    }
    for (; end > at; end--) {
      Optional<String> nearest = Names.nearest(reading.text(at, end), candidates);
      if (nearest.isPresent()) {
        return Optional.of(error(end, unknown(end), "did you mean \"" + nearest.get() + "\"?"));
      }
    }
    // The first word of a longer name may be a name itself, as in "Jump hieght".
    return at == 0
        ? Optional.empty()
        : Names.nearest(reading.text(at - 1, at + 1), lexicon.values().names())
            .filter(name -> Names.key(name).startsWith(reading.token(at - 1).key() + " "))
            .map(name -> error(at + 1, unknown(at + 1), "did you mean \"" + name + "\"?"));
  }

  private boolean isWordOrNumber(int position) {
    Token.Type type = reading.token(position).type();
    return type == Token.Type.WORD || type == Token.Type.NUMBER;
  }

  private List<String> candidates() {
    List<String> candidates = new ArrayList<>();
    if (wants(Reading.Wanted.VALUE)) {
      candidates.addAll(lexicon.values().names());
    }
    if (wants(Reading.Wanted.OBJECT)) {
      candidates.addAll(lexicon.objects().names());
    }
    if (wants(Reading.Wanted.PLAYER)) {
      candidates.addAll(lexicon.players().names());
    }
    if (wants(Reading.Wanted.EXPRESSION)) {
      grammar.shapes(Role.FUNCTION).forEach(shape -> candidates.add(firstWord(shape)));
    }
    for (Grammar.Shape shape : grammar.shapes(role)) {
      if (wantsWord(shape.pieces().get(0).word())) {
        candidates.add(firstWord(shape));
      }
    }
    candidates.addAll(reading.wantedWords);
    String written = reading.token(at).key();
    candidates.removeIf(candidate -> Names.key(candidate).equals(written));
    return candidates;
  }

  private static String firstWord(Grammar.Shape shape) {
    return shape.wordings().get(0).text().split("[ (]", 2)[0];
  }

  private String unknown(int end) {
    String written = "\"" + reading.text(at, end) + "\"";
    if (startsASentence()) {
      return role == Role.ACTION
          ? "no action starts with " + written
          : "no condition starts with " + written + ", and no value has that name";
    } else if (wants(Reading.Wanted.VALUE)) {
      return "no value is called " + written;
    } else if (wants(Reading.Wanted.OBJECT) && reading.wantedWords.isEmpty()) {
      return "no object is called " + written;
    }
    return "expected " + expected() + ", but found " + written;
  }

  private boolean startsASentence() {
    return role != Role.FUNCTION
        && wantsWord(grammar.shapes(role).get(0).pieces().get(0).word())
        && reading.attempts.isEmpty();
  }

  private String advice() {
    if (wants(Reading.Wanted.VALUE) && lexicon.objects().endOfLongest(reading.tokens, at) > 0) {
      return "this is an object; name one of its values, as in X(\""
          + reading.text(at, at + 1)
          + "\")";
    } else if (wants(Reading.Wanted.VALUE)) {
      return "declare it under \"globals\", or in an object's \"values\"; text goes in double quotes";
    } else if (startsASentence()) {
      return "docs/reference.md lists every action";
    } else if (wants(Reading.Wanted.OBJECT) && reading.wantedWords.isEmpty()) {
      return "declare it under \"objects\"";
    }
    return usages();
  }

  private String expected() {
    if (startsASentence()) {
      return role == Role.ACTION ? "an action" : "a condition";
    }
    List<String> options = new ArrayList<>();
    for (Reading.Wanted wanted : reading.wanted) {
      if (wanted != Reading.Wanted.VALUE || !wants(Reading.Wanted.EXPRESSION)) {
        options.add(describe(wanted));
      }
    }
    reading.wantedWords.stream()
        .limit(MOST_LISTED)
        .forEach(word -> options.add("\"" + word + "\""));
    String last = options.remove(options.size() - 1);
    return options.isEmpty() ? last : String.join(", ", options) + " or " + last;
  }

  private static String describe(Reading.Wanted wanted) {
    return switch (wanted) {
      case EXPRESSION -> "a number, a text or a value";
      case VALUE -> "the name of a value";
      case OBJECT -> "an object";
      case PLAYER -> "a player";
      case QUOTED_NAME -> "a name in double quotes";
      case END -> "the end of the sentence";
    };
  }

  private String usages() {
    List<String> usages =
        reading.attempts.stream()
            .map(shape -> "write: " + shape.wordings().get(0).usage())
            .sorted()
            .limit(MOST_LISTED)
            .toList();
    if (!usages.isEmpty()) {
      return String.join("\n", usages);
    } else if (wants(Reading.Wanted.END)) {
      return "write one sentence on each line";
    } else if (wantsWord("=")) {
      return "a condition compares, as in \"Score > 0\" or \"Ready is on\"";
    }
    return "docs/reference.md lists every sentence";
  }

  private boolean wants(Reading.Wanted wanted) {
    return reading.wanted.contains(wanted);
  }

  private boolean wantsWord(String word) {
    return reading.wantedWords.contains(word);
  }

  private Diagnostic error(int end, String message, String cure) {
    return Diagnostic.error(reading.place(at, end), message, cure);
  }
}
