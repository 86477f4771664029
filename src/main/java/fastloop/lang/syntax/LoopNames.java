package fastloop.lang.syntax;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Reads the name that a {@code For} introduces: the words up to its "from", "in" or "=". */
final class LoopNames {
  private LoopNames() {}

  static @Nullable Match<Term.Name> at(SentenceTokens reading, int start) {
    int end = end(reading, start);
    if (end == start || !endsAName(reading, end)) {
      // Without "to" or "in", the line is more likely a faulty For each of objects.
      if (reading.tokens.stream().noneMatch(it -> it.key().equals("to") || it.key().equals("in"))) {
        return null;
      } else if (end == start) {
        reading.want(start, SentenceTokens.Wanted.NEW_NAME);
        return null;
      }
    }
    return new Match<>(reading.name(reading.text(start, end), start, end), end);
  }

  /** What a line seems to introduce. The rest of the same line may already use those names. */
  static List<String> guessed(SentenceTokens reading) {
    List<String> names = new ArrayList<>();
    for (int at = 0; !reading.isEnd(at); at++) {
      if (reading.is(at, "for")) {
        int start = reading.is(at + 1, "each") ? at + 2 : at + 1;
        int end = end(reading, start);
        if (end > start && endsAName(reading, end)) {
          names.add(reading.text(start, end));
        }
      }
    }
    return names;
  }

  private static int end(SentenceTokens reading, int start) {
    if (reading.token(start).type() != Token.Type.WORD) {
      return start;
    }
    int end = start + 1;
    while (reading.isWordOrNumber(end) && !endsAName(reading, end)) {
      end++;
    }
    // With nothing to end it, a name is one word, so that the error comes right after that word.
    return endsAName(reading, end) ? end : start + 1;
  }

  private static boolean endsAName(SentenceTokens reading, int at) {
    return reading.is(at, "from") || reading.is(at, "in") || reading.is(at, "=");
  }
}
