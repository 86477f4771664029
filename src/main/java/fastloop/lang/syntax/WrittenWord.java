package fastloop.lang.syntax;

import fastloop.lang.source.Place;
import fastloop.lang.source.SourceText;
import java.util.ArrayList;
import java.util.List;

/**
 * A word, number, text or symbol of a sentence, for an editor.
 *
 * @param source as YAML has read it, a text with its quotes
 * @param followsSpace whether white space stands before it
 */
public record WrittenWord(Sort sort, SourceText source, boolean followsSpace) {
  /** What the lexer makes of the word. */
  public enum Sort {
    WORD,
    NUMBER,
    TEXT,
    SYMBOL
  }

  /** An unclosed text goes to the sentence's end. Empty for a sentence that is past a limit. */
  public static List<WrittenWord> in(SourceText sentence) {
    String text = sentence.text();
    List<Token> tokens = tokens(sentence);
    if (tokens.isEmpty()) {
      tokens = tokens(SourceText.of("", text + "\""));
    }
    List<WrittenWord> words = new ArrayList<>();
    int before = 0;
    for (Token token : tokens) {
      if (token.type() != Token.Type.END) {
        int end = Math.min(token.end(), text.length());
        words.add(
            new WrittenWord(
                sortOf(token), sentence.slice(token.start(), end), token.start() > before));
        before = end;
      }
    }
    return words;
  }

  private static List<Token> tokens(SourceText sentence) {
    try {
      return Lexer.tokens(sentence);
    } catch (SyntaxError reportedByTheCheck) {
      return List.of();
    }
  }

  private static Sort sortOf(Token token) {
    return switch (token.type()) {
      case WORD -> Sort.WORD;
      case NUMBER, CLOCK -> Sort.NUMBER;
      case TEXT -> Sort.TEXT;
      case SYMBOL, END -> Sort.SYMBOL;
    };
  }

  public Place place() {
    return source.place();
  }
}
