package fastloop.syntax;

import fastloop.source.Diagnostic;
import fastloop.source.Diagnostics;
import fastloop.source.SourceText;
import fastloop.vocabulary.Role;
import fastloop.vocabulary.Vocabulary;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Parses the sentences of one frame, and reports those that make no sense. */
public final class Parser {
  private final Grammar grammar;
  private final Lexicon lexicon;
  private final Diagnostics diagnostics;

  public Parser(Vocabulary vocabulary, Lexicon lexicon, Diagnostics diagnostics) {
    grammar = new Grammar(vocabulary);
    this.lexicon = lexicon;
    this.diagnostics = diagnostics;
  }

  public Optional<Clause> clause(SourceText source) {
    return parse(source, Role.CONDITION, SentenceReader::clause);
  }

  public Optional<Command> command(SourceText source) {
    return parse(source, Role.ACTION, SentenceReader::command);
  }

  public Optional<Term> expression(SourceText source) {
    return parse(source, Role.FUNCTION, SentenceReader::expression);
  }

  private <T> Optional<T> parse(
      SourceText source, Role role, Function<SentenceReader, @Nullable T> read) {
    Diagnostic error;
    try {
      Reading reading = new Reading(source);
      T tree = read.apply(new SentenceReader(grammar, lexicon, reading));
      if (tree != null) {
        return Optional.of(tree);
      }
      error =
          misplaced(source, role)
              .or(() -> Habits.explain(reading))
              .orElseGet(() -> new Explanation(grammar, lexicon, reading, role).diagnostic());
    } catch (SyntaxError refusal) {
      error = refusal.diagnostic;
    }
    String cure = (source.cutHint() + "\n" + error.cure()).strip();
    diagnostics.error(error.place(), error.message(), cure);
    return Optional.empty();
  }

  private Optional<Diagnostic> misplaced(SourceText source, Role role) {
    SentenceReader reader = new SentenceReader(grammar, lexicon, new Reading(source));
    if (role == Role.CONDITION && reader.command() != null) {
      return Optional.of(
          Diagnostic.error(
              source.place(), "this is an action, not a condition", "move it under \"then\""));
    } else if (role == Role.ACTION && reader.clause() != null) {
      return Optional.of(
          Diagnostic.error(
              source.place(),
              "this is a condition, not an action",
              "move it under \"if\"; to change a value, write: Set VALUE to NUMBER"));
    }
    return Optional.empty();
  }
}
