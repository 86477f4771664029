package fastloop.runtime.text;

import fastloop.runtime.letters.LetterCase;
import fastloop.runtime.letters.Spaces;
import java.util.function.UnaryOperator;

/** The key by which names are compared, for any platform's normaliser. */
public final class NameKey {
  private NameKey() {}

  /**
   * A form that is equal for names which differ only in case, spacing or how accents are kept.
   *
   * @param composed gives a text in Unicode's normal form C
   */
  public static String of(String name, UnaryOperator<String> composed) {
    String text = fold(name, composed);
    StringBuilder key = new StringBuilder();
    for (int start = 0; start < text.length(); ) {
      int first = text.codePointAt(start);
      int end = start + Character.charCount(first);
      while (end < text.length() && continues(first, text.codePointAt(end))) {
        end += Character.charCount(text.codePointAt(end));
      }
      if (!Spaces.isSpace(text.charAt(start))) {
        key.append(key.length() == 0 ? "" : " ").append(text, start, end);
      }
      start = end;
    }
    return key.toString();
  }

  /** One character at a time, so that no letter's case depends on its neighbours. */
  private static String fold(String text, UnaryOperator<String> composed) {
    String whole = composed.apply(text);
    StringBuilder folded = new StringBuilder(text.length());
    for (int start = 0; start < whole.length(); ) {
      int character = whole.codePointAt(start);
      int end = start + Character.charCount(character);
      if (character < 0x80) {
        folded.append(
            (char) (character >= 'A' && character <= 'Z' ? character - 'A' + 'a' : character));
      } else {
        String lower = LetterCase.lower(whole.substring(start, end));
        folded.append(LetterCase.lower(LetterCase.upper(lower)));
      }
      start = end;
    }
    return composed.apply(folded.toString());
  }

  /** A name is made of words, numbers and single signs. */
  private static boolean continues(int first, int next) {
    if (first != '_' && !Character.isLetter(first)) {
      return Character.isDigit(first) && Character.isDigit(next);
    }
    int type = Character.getType(next);
    return next == '_'
        || next == '$'
        || Character.isLetterOrDigit(next)
        || type == Character.NON_SPACING_MARK
        || type == Character.COMBINING_SPACING_MARK
        || type == Character.ENCLOSING_MARK;
  }
}
