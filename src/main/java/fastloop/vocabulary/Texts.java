package fastloop.vocabulary;

import fastloop.world.Numbers;

/** Functions of text. */
@Topic("Text")
public interface Texts {
  @Sentence(
      role = Role.FUNCTION,
      says = "Str$({n})",
      help = "A number as text, rounded to six decimals.",
      example = "Str$(1 / 3)")
  static String text(double n) {
    return Numbers.text(n);
  }

  @Sentence(
      role = Role.FUNCTION,
      says = "Val({text})",
      help = "The number that a text spells in decimal, or else 0.",
      example = "Val(\"2.5\")")
  static double number(String text) {
    return Numbers.parse(text).orElse(0.0);
  }

  @Sentence(
      role = Role.FUNCTION,
      says = "Len({text})",
      help = "How many characters a text has.",
      example = "Len(Name)")
  static double length(String text) {
    return text.codePointCount(0, text.length());
  }
}
