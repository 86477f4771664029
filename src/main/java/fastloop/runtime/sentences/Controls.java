package fastloop.runtime.sentences;

import fastloop.runtime.input.Control;
import fastloop.runtime.input.ControlName;
import fastloop.runtime.input.TickInput;
import fastloop.runtime.world.Application;
import fastloop.runtime.world.Player;
import fastloop.runtime.world.World;

/** What the players press. */
@Topic("Controls")
public interface Controls {
  @Sentence(
      role = Role.CONDITION,
      says = "{player} pressed {control}",
      help = "Holds on the tick that the control goes down.",
      example = "(\"Player 1\") pressed fire 1")
  static boolean pressed(Player player, Control control) {
    return player.holds(control) && !player.held(control);
  }

  @Sentence(
      role = Role.CONDITION,
      says = "{player} released {control}",
      help = "Holds on the tick that the control goes up.",
      example = "(\"Player 1\") released fire 1")
  static boolean released(Player player, Control control) {
    return !player.holds(control) && player.held(control);
  }

  @Sentence(
      role = Role.CONDITION,
      effects = Effect.HOLDS_WHILE_HELD,
      says = {
        "{player} holds {control}",
        "{player} moved {control}",
        "Repeat while {player} pressed {control}",
        "Repeat while {player} moved {control}"
      },
      help = "Holds on every tick that the control is down.",
      example = "(\"Player 1\") holds right")
  static boolean holds(Player player, Control control) {
    return player.holds(control);
  }

  @Sentence(
      role = Role.CONDITION,
      says = "Any player pressed {control}",
      help = "Holds on a tick that the control goes down for a player. The control may be a text.",
      example = "Any player pressed fire 1")
  static boolean anyPressed(World world, ControlName control) {
    return (world.input().held() & ~world.inputBefore().held() & TickInput.bits(control.control()))
        != 0;
  }

  @Sentence(
      role = Role.CONDITION,
      says = "Any player holds {control}",
      help = "Holds on every tick that the control is down for a player.",
      example = "Any player holds right")
  static boolean anyHolds(World world, ControlName control) {
    return (world.input().held() & TickInput.bits(control.control())) != 0;
  }

  @Sentence(
      role = Role.ACTION,
      says = "Take the input",
      help =
          "For the rest of this tick and the next, only groups that run when paused see controls, keys, clicks and typing. For other events, what is down by then stays up until it is let go, also in another frame; directions do not.",
      example = "Take the input")
  static void take(World world) {
    world.application().takenInput().take(world.application().input());
  }

  @Sentence(
      role = Role.ACTION,
      says = "Take the next press of {control}",
      help =
          "If a player presses the control on the next tick, only groups that run when paused see that press. Say it on every tick for as long as that should last.",
      example = "Take the next press of fire 1")
  static void takeNextPress(World world, ControlName control) {
    Application application = world.application();
    application.takenInput().takeNextPress(control.control(), application.input());
  }
}
