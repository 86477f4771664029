package fastloop.lang.source;

import fastloop.runtime.letters.NearestName;
import fastloop.runtime.text.NameKey;
import java.text.Normalizer;
import java.util.Collection;
import java.util.Locale;
import java.util.Optional;

/** Compares names as sheets do, and finds the name that a misspelling was meant to be. */
public final class Names {

  private Names() {}

  /** A form that is equal for names which differ only in case, spacing or how accents are kept. */
  public static String key(String name) {
    if (isOneAsciiToken(name)) {
      return name.toLowerCase(Locale.ROOT);
    }
    return NameKey.of(name, Names::composed);
  }

  /** Nearly all names and words of sentences are, and need no folding or splitting. */
  private static boolean isOneAsciiToken(String name) {
    if (name.length() == 1) {
      return name.charAt(0) > ' ' && name.charAt(0) < 0x7F;
    }
    boolean isNumber = true;
    for (int i = 0; i < name.length(); i++) {
      char next = name.charAt(i);
      boolean isLetter = (next >= 'a' && next <= 'z') || (next >= 'A' && next <= 'Z');
      if (isLetter ? isNumber && i > 0 : next < '0' || next > '9') {
        return false;
      }
      isNumber &= !isLetter;
    }
    return true;
  }

  /** The first of the candidates that are spelt most like the name, if any is close. */
  public static Optional<String> nearest(String name, Collection<String> candidates) {
    return NearestName.among(candidates, name, Names::key);
  }

  /** {@code did you mean "X"?} with the nearest candidate, or else {@code otherwise}. */
  public static String suggest(String name, Collection<String> candidates, String otherwise) {
    return nearest(name, candidates)
        .map(found -> "did you mean " + Printable.quote(found) + "?")
        .orElse(otherwise);
  }

  private static String composed(String text) {
    for (int i = 0; i < text.length(); i++) {
      // The normaliser is slow to load, and changes nothing in ASCII.
      if (text.charAt(i) >= 0x80) {
        return Normalizer.normalize(text, Normalizer.Form.NFC);
      }
    }
    return text;
  }
}
