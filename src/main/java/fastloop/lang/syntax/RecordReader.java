package fastloop.lang.syntax;

import fastloop.runtime.sentences.SentenceForm;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Reads {@code FIELD of TABLE(KEY)}. Null means no match. */
final class RecordReader {
  private final Grammar grammar;
  private final Lexicon lexicon;
  private final SentenceTokens reading;
  private final TermReader terms;

  RecordReader(Grammar grammar, Lexicon lexicon, SentenceTokens reading, TermReader terms) {
    this.grammar = grammar;
    this.lexicon = lexicon;
    this.reading = reading;
    this.terms = terms;
  }

  boolean startsAt(int at) {
    return endOfTable(endOfField(at)) >= 0;
  }

  @Nullable Match<Term> field(int at) {
    int of = endOfField(at);
    int open = endOfTable(of);
    if (open >= 0 && reading.notesGaps()) {
      reading.note(new Gap.RecordKey(reading.offset(open + 1), reading.text(of + 1, open)));
    }
    Match<Term> key = open < 0 ? null : terms.expression(open + 1);
    if (key == null || !reading.expect(key.end(), ")")) {
      return null;
    }
    return terms.apply(
        grammar.operators(SentenceForm.RECORD_FIELD),
        List.of(name(at, of), name(of + 1, open), key.value()),
        at,
        key.end() + 1);
  }

  /** For where an action wants the value that it changes. */
  void refuseChange(int at) {
    Match<Term> field = field(at);
    if (field != null) {
      throw new SyntaxError(
          field.value().place(),
          "records are read-only",
          "copy the field into a value, a list or a dictionary, and change that");
    }
  }

  private int endOfField(int at) {
    int end = lexicon.fields().endOfLongest(reading.tokens, at);
    // Any word passes here, so that the checker can say that the table has no such field.
    return endOfTable(end) < 0 && reading.token(at).type() == Token.Type.WORD ? at + 1 : end;
  }

  /** Where the bracket stands in "of TABLE(", or -1. */
  private int endOfTable(int of) {
    int end =
        of >= 0 && terms.ownerFollows(of)
            ? lexicon.records().endOfLongest(reading.tokens, of + 1)
            : -1;
    return end >= 0 && reading.is(end, "(") ? end : -1;
  }

  private Term.Name name(int start, int end) {
    return reading.name(reading.text(start, end), start, end);
  }
}
