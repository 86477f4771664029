package fastloop.lang.syntax;

import static fastloop.lang.source.Printable.quote;

import fastloop.lang.source.Correction;
import fastloop.lang.source.Diagnostic;
import fastloop.lang.source.Names;
import fastloop.runtime.sentences.Role;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Explains a word that stands where a name or the start of a sentence could, but is neither. */
final class UnknownName {
  private static final int MOST_WORDS = 4;
  private static final Set<String> AFTER_A_VALUE =
      Set.of("=", "<", ">", "+", "-", "*", "/", "(", "mod", "pow", "of", "is");
  private static final Set<String> AFTER_A_PLAYER = Set.of("pressed", "released", "holds", "moved");
  private static final Set<String> ENDING_A_NAME =
      Set.of("to", "from", "on", "off", "at", "and", "or", "with", "times", "ticks", "seconds");

  private enum Sort {
    ACTION,
    CONDITION,
    VALUE,
    FUNCTION,
    OBJECT,
    PLAYER
  }

  /** What was meant by the words from the start up to an end. */
  private record Guess(String meant, int end) {}

  private final Grammar grammar;
  private final Lexicon lexicon;
  private final NameSuggester suggester;
  private final SentenceTokens reading;
  private final Role role;
  private final int at;

  UnknownName(
      Grammar grammar,
      Lexicon lexicon,
      NameSuggester suggester,
      SentenceTokens reading,
      Role role) {
    this.grammar = grammar;
    this.lexicon = lexicon;
    this.suggester = suggester;
    this.reading = reading;
    this.role = role;
    at = reading.furthest;
  }

  /** Empty if no name can stand here, and the word is like none that can. */
  Optional<Diagnostic> diagnostic() {
    if (reading.token(at).type() != Token.Type.WORD) {
      return Optional.empty();
    }
    Optional<Diagnostic> longer = endOfALongerName();
    if (longer.isPresent()) {
      return longer;
    }
    int end = endOfName();
    Sort sort = sort(end);
    Optional<Diagnostic> other = sort == null ? Optional.empty() : ofAnotherSort(sort, end);
    if (other.isPresent()) {
      return other;
    }
    Guess guess = guess(sort);
    if (guess != null) {
      Sort meant = sortOf(guess.meant, sort);
      Diagnostic error = misspelt(at, guess.end, unknown(meant, guess.end), guess.meant);
      return Optional.of(
          meant == Sort.PLAYER
              ? error.withHint(advice(meant))
              : error.offering(declarations(meant == sort ? sort : null, end)));
    }
    if (sort == null) {
      return Optional.empty();
    }
    int shown = sort == Sort.ACTION || sort == Sort.CONDITION ? at + 1 : end;
    return Optional.of(
        error(at, shown, unknown(sort, shown), advice(sort)).offering(declarations(sort, end)));
  }

  private List<Correction> declarations(@Nullable Sort sort, int end) {
    if (sort == Sort.VALUE && !reading.is(at, "for")) {
      return List.of(new UndeclaredValue(reading, lexicon).declaration(at, end));
    }
    return sort == Sort.OBJECT
        ? List.of(new Correction.DeclareObject(reading.text(at, end)))
        : List.of();
  }

  /** The first word of a longer name may be a name itself, as in "Jump hieght". */
  private Optional<Diagnostic> endOfALongerName() {
    if (at == 0 || reading.token(at - 1).type() != Token.Type.WORD) {
      return Optional.empty();
    }
    boolean ofValue = lexicon.values().begins(reading.token(at - 1).key());
    NameSet names = ofValue ? lexicon.values() : lexicon.objects();
    if (!names.begins(reading.token(at - 1).key())) {
      return Optional.empty();
    }
    String written = reading.text(at - 1, at + 1);
    String message = "no " + (ofValue ? "value" : "object") + " is called " + quote(written);
    return suggester
        .nearest(written, names::names)
        .filter(name -> Names.key(name).startsWith(reading.token(at - 1).key() + " "))
        .map(name -> misspelt(at - 1, at + 1, message, name));
  }

  private int endOfName() {
    int end = at + 1;
    while (end - at < MOST_WORDS && reading.isWordOrNumber(end) && !endsAName(end)) {
      end++;
    }
    return end;
  }

  private boolean endsAName(int position) {
    String key = reading.token(position).key();
    return ENDING_A_NAME.contains(key)
        || AFTER_A_VALUE.contains(key)
        || AFTER_A_PLAYER.contains(key)
        || (at == 0 && startsAnAction(key));
  }

  private boolean startsAnAction(String key) {
    return grammar.shapes(Role.ACTION).stream()
        .anyMatch(shape -> shape.pieces().get(0).word().equals(key));
  }

  /** What follows the name tells what it was meant to be. */
  private @Nullable Sort sort(int end) {
    int after = reading.is(end, ")") ? end + 1 : end;
    String next = reading.token(after).key();
    boolean starts = reading.wantsASentence(grammar, role);
    if (reading.wants(SentenceTokens.Wanted.PLAYER)
        && (AFTER_A_PLAYER.contains(next) || !reading.wants(SentenceTokens.Wanted.OBJECT))) {
      return Sort.PLAYER;
    }
    if (reading.wants(SentenceTokens.Wanted.OBJECT)) {
      boolean asFlag = reading.is(after + 1, "on") || reading.is(after + 1, "off");
      if ((next.equals("is") && !asFlag)
          || (starts
              ? next.equals(":") || startsAnAction(next)
              : !reading.wants(SentenceTokens.Wanted.VALUE))) {
        return Sort.OBJECT;
      }
    }
    if (reading.wants(SentenceTokens.Wanted.VALUE) && (!starts || AFTER_A_VALUE.contains(next))) {
      boolean called =
          reading.wants(SentenceTokens.Wanted.EXPRESSION)
              && end == at + 1
              && reading.is(end, "(")
              && reading.token(end + 1).type() != Token.Type.TEXT
              && lexicon.objects().endOfLongest(reading.tokens, end + 1) < 0;
      return called ? Sort.FUNCTION : Sort.VALUE;
    }
    return !starts ? null : role == Role.ACTION ? Sort.ACTION : Sort.CONDITION;
  }

  /** A name that is declared, but as something that cannot stand here. */
  private Optional<Diagnostic> ofAnotherSort(Sort sort, int end) {
    String name = quote(reading.text(at, end));
    if (sort == Sort.VALUE && lexicon.objects().endOfLongest(reading.tokens, at) == end) {
      return Optional.of(
          error(
              at,
              end,
              name + " is an object, not a value",
              "name one of its values, as in X(" + name + ")"));
    } else if (sort == Sort.OBJECT && lexicon.values().endOfLongest(reading.tokens, at) == end) {
      return Optional.of(
          error(
              at, end, name + " is a value, not an object", "name one of those under \"objects\""));
    } else if (sort == Sort.VALUE
        && !grammar.functions(reading.token(at).key()).isEmpty()
        && end == at + 1) {
      return Optional.of(
          error(
              at,
              end,
              name + " can be read, but not set",
              "declare a value of your own under \"globals\""));
    }
    return Optional.empty();
  }

  /** The guess that covers the most words, less those that only make the likeness worse. */
  private @Nullable Guess guess(@Nullable Sort sort) {
    int end = at;
    while (end - at < MOST_WORDS && reading.isWordOrNumber(end)) {
      end++;
    }
    for (; end > at; end--) {
      String meant = suggester.nearest(reading.text(at, end), () -> candidates(sort)).orElse(null);
      if (meant != null) {
        while (end > at + 1 && excess(meant, end - 1) < excess(meant, end)) {
          end--;
        }
        return new Guess(meant, end);
      }
    }
    return null;
  }

  private int excess(String meant, int end) {
    return Math.abs(reading.text(at, end).length() - meant.length());
  }

  private List<String> candidates(@Nullable Sort sort) {
    List<String> candidates = new ArrayList<>();
    if (sort != Sort.FUNCTION && reading.wants(SentenceTokens.Wanted.VALUE)) {
      candidates.addAll(lexicon.values().names());
    }
    if (reading.wants(SentenceTokens.Wanted.OBJECT)) {
      candidates.addAll(sort == Sort.OBJECT ? 0 : candidates.size(), lexicon.objects().names());
    }
    if (reading.wants(SentenceTokens.Wanted.PLAYER)) {
      candidates.addAll(lexicon.players().names());
    }
    if (sort != Sort.OBJECT && reading.wants(SentenceTokens.Wanted.EXPRESSION)) {
      grammar.shapes(Role.FUNCTION).forEach(shape -> candidates.add(shape.firstWords(1)));
    }
    if (reading.is(at + 1, "(")) {
      candidates.addAll(lexicon.functions().names());
    }
    if (reading.wantsASentence(grammar, role)) {
      for (Grammar.Shape shape : grammar.shapes(role)) {
        candidates.addAll(List.of(shape.firstWords(1), shape.firstWords(2)));
      }
    } else {
      candidates.addAll(reading.wantedWords);
    }
    candidates.removeIf(candidate -> candidate.equalsIgnoreCase(reading.text(at, at + 1)));
    return candidates;
  }

  private @Nullable Sort sortOf(String meant, @Nullable Sort likely) {
    if (reading.wants(SentenceTokens.Wanted.OBJECT) && lexicon.objects().has(meant)) {
      return Sort.OBJECT;
    } else if (reading.wants(SentenceTokens.Wanted.VALUE) && lexicon.values().has(meant)) {
      return Sort.VALUE;
    } else if (reading.wants(SentenceTokens.Wanted.PLAYER) && lexicon.players().has(meant)) {
      return Sort.PLAYER;
    } else if (likely != null && !grammar.functions(Names.key(meant)).isEmpty()) {
      return likely == Sort.VALUE ? likely : Sort.FUNCTION;
    }
    return !reading.wantsASentence(grammar, role)
        ? null
        : role == Role.ACTION ? Sort.ACTION : Sort.CONDITION;
  }

  private String unknown(@Nullable Sort sort, int end) {
    String written = quote(reading.text(at, end));
    if (sort == null) {
      return written + " does not fit here";
    }
    boolean isSentence = sort == Sort.ACTION || sort == Sort.CONDITION;
    return "no "
        + sort.name().toLowerCase(Locale.ROOT)
        + (isSentence ? " starts with " : " is called ")
        + written;
  }

  private String advice(Sort sort) {
    return switch (sort) {
      case ACTION -> "the command \"fastloop reference actions\" lists them all";
      case CONDITION -> "the command \"fastloop reference conditions\" lists them all";
      case FUNCTION -> "the command \"fastloop reference functions\" lists them all";
      case PLAYER -> "another player is declared under \"players\"";
      case OBJECT ->
          "declare it under \"objects\""
              + (reading.wantedWords.isEmpty() || at == 0
                  ? ""
                  : ", or write "
                      + ParseErrorWriter.either(ParseErrorWriter.quoted(reading.wantedWords)));
      case VALUE ->
          "declare it under \"globals\", or in an object's \"values\""
              + (reading.wants(SentenceTokens.Wanted.EXPRESSION) && at > 0
                  ? "; text goes in double quotes"
                  : "");
    };
  }

  private Diagnostic misspelt(int from, int to, String message, String meant) {
    return error(from, to, message, "").suggesting(reading.text(from, to), Optional.of(meant));
  }

  private Diagnostic error(int from, int to, String message, String fix) {
    return Diagnostic.error(reading.place(from, to), message, fix);
  }
}
