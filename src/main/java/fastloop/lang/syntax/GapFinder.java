package fastloop.lang.syntax;

import fastloop.lang.source.Nesting;
import fastloop.lang.source.SourceText;
import fastloop.lang.vocabulary.Vocabulary;
import fastloop.runtime.sentences.Role;
import java.util.ArrayList;
import java.util.List;

/** Reads the beginning of a sentence, and tells what may stand at each point of the sentence. */
public final class GapFinder {
  private GapFinder() {}

  /** The gaps that start within the text or at its end. */
  public static List<Gap> find(Vocabulary vocabulary, Lexicon lexicon, Role role, String text) {
    Grammar grammar = new Grammar(vocabulary);
    List<Gap> gaps = new ArrayList<>();
    try {
      String closed = Nesting.after(text).inQuotes() ? text + "\"" : text;
      SentenceTokens reading = SentenceTokens.notingGaps(SourceText.of("", closed), gaps);
      SentenceReader reader = new SentenceReader(grammar, lexicon, reading);
      if (role == Role.ACTION) {
        reader.command();
      } else {
        reader.clause();
      }
    } catch (SyntaxError stopsTheReading) {
      // The gaps before the mistake are still right.
    }
    return gaps.stream().filter(it -> it.start() <= text.length()).toList();
  }
}
