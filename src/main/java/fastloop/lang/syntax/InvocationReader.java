package fastloop.lang.syntax;

import fastloop.lang.source.Place;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Reads a use of one of the game's own functions. Null means no match. */
final class InvocationReader {
  private final Lexicon lexicon;
  private final SentenceTokens reading;
  private final TermReader terms;

  InvocationReader(Lexicon lexicon, SentenceTokens reading, TermReader terms) {
    this.lexicon = lexicon;
    this.reading = reading;
    this.terms = terms;
  }

  boolean startsAt(int at) {
    int end = lexicon.functions().endOfLongest(reading.tokens, at);
    return end >= 0 && reading.is(end, "(");
  }

  /** In an expression, where an object may follow. */
  @Nullable Match<Term> result(int at) {
    Match<Term.Invocation> call = invocation(at);
    if (call == null || !terms.ownerFollows(call.end())) {
      return call == null ? null : new Match<>(call.value(), call.end());
    }
    Match<Term.Name> owner = terms.object(call.end() + 1);
    if (owner == null) {
      return null;
    }
    Place place = reading.place(at, owner.end());
    return new Match<>(
        new Term.Invocation(
            call.value().function(), call.value().arguments(), owner.value(), place),
        owner.end());
  }

  /** After "Call", any words are taken for a name, and no brackets are needed. */
  @Nullable Match<Term.Invocation> invocation(int at) {
    int end =
        startsAt(at) ? lexicon.functions().endOfLongest(reading.tokens, at) : endAfterCall(at);
    if (end == at) {
      return null;
    }
    Term.Name name = reading.name(reading.text(at, end), at, end);
    List<Term> arguments = new ArrayList<>();
    if (reading.is(end, "(")) {
      end++;
      while (!reading.expect(end, ")")) {
        if (!arguments.isEmpty() && !reading.expect(end++, ",")) {
          return null;
        }
        if (reading.notesGaps()) {
          reading.note(new Gap.Argument(reading.offset(end), name.text(), arguments.size()));
        }
        Match<Term> argument = terms.expression(end);
        if (argument == null) {
          return null;
        }
        arguments.add(argument.value());
        end = argument.end();
      }
      end++;
    }
    return new Match<>(new Term.Invocation(name, arguments, null, reading.place(at, end)), end);
  }

  private int endAfterCall(int at) {
    if (at == 0 || !reading.is(at - 1, "call")) {
      return at;
    }
    if (lexicon.objects().endOfLongest(reading.tokens, at - 1) >= 0) {
      // "Call" may be the subject, so only a function's real name will do.
      return Math.max(at, lexicon.functions().endOfLongest(reading.tokens, at));
    }
    int end = at;
    while (reading.token(end).type() == Token.Type.WORD) {
      end++;
    }
    if (end == at) {
      reading.want(at, SentenceTokens.Wanted.FUNCTION);
    }
    return Math.max(end, lexicon.functions().endOfLongest(reading.tokens, at));
  }
}
