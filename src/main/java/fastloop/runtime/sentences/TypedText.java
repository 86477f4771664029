package fastloop.runtime.sentences;

import fastloop.runtime.input.Typing;
import fastloop.runtime.value.Limits;
import fastloop.runtime.world.World;

/** The text that the player types. */
@Topic("Typing")
public interface TypedText {
  @Sentence(
      role = Role.FUNCTION,
      effects = Effect.READS_TYPING,
      says = "Typed$",
      help =
          "The text [typed](input.md#typing) on this tick, as the layout and the input method made it. It has no control characters.",
      example = "Typed$")
  static String typed(World world) {
    return now(world).text();
  }

  @Sentence(
      role = Role.FUNCTION,
      effects = Effect.READS_TYPING,
      says = "NErased",
      help =
          "How many characters Backspace takes off on this tick, with key repeat. They go before `Typed$` comes.",
      example = "NErased")
  static double erased(World world) {
    return now(world).erased();
  }

  @Sentence(
      role = Role.ACTION,
      effects = Effect.READS_TYPING,
      says = "Type into {value}",
      help =
          "Makes a text a field for this tick: takes off what Backspace erased, and adds what was typed.",
      example = "Type into Name")
  static String edit(World world, @Changed String value) {
    return now(world).appliedTo(value, Limits.TEXT_LENGTH);
  }

  @Sentence(
      role = Role.ACTION,
      effects = Effect.READS_TYPING,
      says = {
        "Type into {value} up to {most} characters",
        "Type into {value} up to {most} character"
      },
      help = "The same, and leaves out what would make the text longer than that.",
      example = "Type into Name up to 12 characters")
  static String editUpTo(World world, @Changed String value, double most) {
    return now(world).appliedTo(value, (int) Math.min(most, Limits.TEXT_LENGTH));
  }

  private static Typing now(World world) {
    world.application().keyboard().listen();
    return world.input().typing();
  }
}
