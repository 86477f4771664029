package fastloop.runtime.sentences;

import fastloop.runtime.display.ColorText;
import fastloop.runtime.display.Tint;
import fastloop.runtime.input.Key;
import fastloop.runtime.input.KeySet;
import fastloop.runtime.names.FrameSearch;
import fastloop.runtime.names.KnownNames;
import fastloop.runtime.names.UnknownNames;
import fastloop.runtime.value.Fault;

/**
 * Look-ups that the checker puts around a text that stands where a name in quotes may. No sheet
 * writes them.
 */
public interface NameLookups {
  @Sentence(
      role = Role.FUNCTION,
      effects = Effect.LOOKS_UP_NAME,
      says = "{known} {text}",
      help = "",
      example = "")
  static Object among(KnownNames known, String text) {
    return known.require(text);
  }

  @Sentence(
      role = Role.FUNCTION,
      effects = {},
      says = "{known} {text}",
      help = "",
      example = "")
  static FrameSearch frameSearch(KnownNames known, String text) {
    return known.find(text) == null ? FrameSearch.MISSING : FrameSearch.FOUND;
  }

  @Sentence(
      role = Role.FUNCTION,
      effects = Effect.LOOKS_UP_NAME,
      says = "{text}",
      help = "",
      example = "")
  static Tint colour(String text) {
    return new Tint(
        ColorText.parse(text)
            .orElseThrow(
                () -> new Fault(UnknownNames.quoted(text) + " is not a colour", ColorText.FIX)));
  }

  /** The empty text is no key, which is never down. */
  @Sentence(
      role = Role.FUNCTION,
      effects = {Effect.LOOKS_UP_NAME, Effect.READS_ANY_KEY},
      says = "{text}",
      help = "",
      example = "")
  static KeySet key(String text) {
    return text.isEmpty() ? KeySet.NONE : KeySet.of(Key.required(text));
  }
}
