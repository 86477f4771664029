package fastloop.runtime.sentences;

import fastloop.runtime.input.ControlName;
import fastloop.runtime.input.Key;
import fastloop.runtime.input.KeySet;
import fastloop.runtime.input.Rebindings;
import fastloop.runtime.world.Player;
import fastloop.runtime.world.World;
import java.util.List;
import java.util.stream.Stream;

/** Giving controls other keys while the game runs. */
@Topic("Rebinding keys")
public interface Rebinding {
  @Sentence(
      role = Role.FUNCTION,
      says = "LastKey$",
      help = "The name of the last key that went down, in any frame; empty before the first.",
      example = "LastKey$")
  static String lastKey(World world) {
    return world.application().keyboard().lastKey();
  }

  @Sentence(
      role = Role.ACTION,
      effects = Effect.BINDS_KEY,
      says = {"Bind {control} of {player} to {key}", "Rebind {control} of {player} to {key}"},
      help =
          "From the next tick, in all frames, only that key works the control, and it works no other. The control may be [a text](input.md#rebinding-keys).",
      example = "Bind fire 1 of (\"Player 1\") to \"J\"")
  static void bind(ControlName control, Player player, KeySet key) {
    player.bind(control.control(), key.list());
  }

  @Sentence(
      role = Role.ACTION,
      effects = Effect.BINDS_KEY,
      says = {
        "Also bind {control} of {player} to {key}",
        "Bind {control} of {player} also to {key}"
      },
      help = "The same, but the control keeps its other keys.",
      example = "Also bind left of (\"Player 1\") to \"A\"")
  static void bindAlso(ControlName control, Player player, KeySet key) {
    player.bind(
        control.control(),
        Stream.concat(player.keysOf(control.control()).stream(), key.list().stream()).toList());
  }

  @Sentence(
      role = Role.ACTION,
      says = "Unbind {control} of {player}",
      help = "Leaves the control with no key. A gamepad still works it.",
      example = "Unbind fire 2 of (\"Player 1\")")
  static void unbind(ControlName control, Player player) {
    player.bind(control.control(), List.of());
  }

  @Sentence(
      role = Role.FUNCTION,
      says = {"Key$({control} of {player})", "Key$({control}, {player})"},
      help = "The name of the control's first key; empty if it has none.",
      example = "Key$(fire 1 of \"Player 1\")")
  static String key(ControlName control, Player player) {
    List<Key> keys = player.keysOf(control.control());
    return keys.isEmpty() ? "" : keys.get(0).toString();
  }

  @Sentence(
      role = Role.FUNCTION,
      says = {"KeyNames$({control} of {player})", "KeyNames$({control}, {player})"},
      help = "The names of all its keys: `Shift, Z, Space`.",
      example = "KeyNames$(fire 1 of \"Player 1\")")
  static String keyNames(ControlName control, Player player) {
    return String.join(", ", player.keysOf(control.control()).stream().map(Key::toString).toList());
  }

  @Sentence(
      role = Role.ACTION,
      says = {"Restore the default keys", "Reset the bindings"},
      help = "Undoes every `Bind`.",
      example = "Restore the default keys")
  static void restore(World world) {
    world.application().keyboard().rebind(Rebindings.NONE);
  }

  @Sentence(
      role = Role.ACTION,
      says = {"Restore the default keys of {player}", "Reset the bindings of {player}"},
      help = "The same for one player.",
      example = "Restore the default keys of (\"Player 1\")")
  static void restoreOf(Player player) {
    player.restoreKeys();
  }

  @Sentence(
      role = Role.FUNCTION,
      says = "Bindings$",
      help = "All that has been bound, as a text to keep in a saved global; empty if nothing has.",
      example = "Bindings$")
  static String bindings(World world) {
    return world.application().keyboard().rebindings().text();
  }

  @Sentence(
      role = Role.ACTION,
      says = {"Restore the bindings from {text}", "Restore bindings from {text}"},
      help = "Goes back to what `Bindings$` once gave.",
      example = "Restore the bindings from \"\"")
  static void restoreFrom(World world, String text) {
    world.application().keyboard().rebind(Rebindings.parse(text));
  }
}
