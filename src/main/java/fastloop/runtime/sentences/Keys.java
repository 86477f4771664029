package fastloop.runtime.sentences;

import fastloop.runtime.input.Button;
import fastloop.runtime.input.KeySet;
import fastloop.runtime.input.Pointer;
import fastloop.runtime.input.TickInput;
import fastloop.runtime.world.World;
import fastloop.runtime.world.WorldInstance;

/** The keyboard and the mouse. */
@Topic("Keyboard and mouse")
public interface Keys {
  @Sentence(
      role = Role.CONDITION,
      says = "Upon pressing {key}",
      help = "Holds on the tick that the [key](input.md#keys) goes down.",
      example = "Upon pressing \"Space\"")
  static boolean keyPressed(World world, KeySet key) {
    return now(world).keys().meets(key) && !before(world).keys().meets(key);
  }

  @Sentence(
      role = Role.CONDITION,
      says = "Upon releasing {key}",
      help = "Holds on the tick that the key goes up.",
      example = "Upon releasing \"Space\"")
  static boolean keyReleased(World world, KeySet key) {
    return !now(world).keys().meets(key) && before(world).keys().meets(key);
  }

  @Sentence(
      role = Role.CONDITION,
      effects = Effect.HOLDS_WHILE_HELD,
      says = "Repeat while {key} is pressed",
      negated = "Repeat while {key} is not pressed",
      help = "Holds on every tick that the key is down.",
      example = "Repeat while \"A\" is pressed")
  static boolean keyHeld(World world, KeySet key) {
    return now(world).keys().meets(key);
  }

  @Sentence(
      role = Role.CONDITION,
      effects = Effect.READS_ANY_KEY,
      says = "Upon pressing any key",
      help = "Holds on a tick that a key goes down, even while others are held.",
      example = "Upon pressing any key")
  static boolean keyPressedAny(World world) {
    return !now(world).keys().minus(before(world).keys()).isEmpty();
  }

  @Sentence(
      role = Role.CONDITION,
      effects = Effect.READS_ANY_KEY,
      says = "Repeat while any key is pressed",
      help = "Holds on every tick that a key is down.",
      example = "Repeat while any key is pressed")
  static boolean keyHeldAny(World world) {
    return !now(world).keys().isEmpty();
  }

  @Sentence(
      role = Role.CONDITION,
      says = "User clicks with {button} button",
      help = "Holds on the tick that the mouse button goes down.",
      example = "User clicks with left button")
  static boolean mouseClicked(World world, Button button) {
    return now(world).holds(button) && !before(world).holds(button);
  }

  @Sentence(
      role = Role.CONDITION,
      effects = Effect.TESTS_PIXELS,
      says = "User clicks with {button} button on {object}",
      help = "Picks every instance that the pointer is over as the button goes down.",
      example = "User clicks with left button on (\"Enemy\")")
  static boolean mouseClickedOn(World world, Button button, WorldInstance object) {
    return mouseClicked(world, button) && mouseIsOver(world, object);
  }

  @Sentence(
      role = Role.CONDITION,
      says = "User releases {button} button",
      help = "Holds on the tick that the mouse button goes up.",
      example = "User releases left button")
  static boolean mouseReleased(World world, Button button) {
    return !now(world).holds(button) && before(world).holds(button);
  }

  @Sentence(
      role = Role.CONDITION,
      effects = Effect.HOLDS_WHILE_HELD,
      says = {
        "Repeat while {button} mouse-key is pressed",
        "Repeat while {button} button is pressed",
        "User holds {button} button"
      },
      help = "Holds on every tick that the mouse button is down.",
      example = "Repeat while right mouse-key is pressed")
  static boolean mouseHeld(World world, Button button) {
    return now(world).holds(button);
  }

  @Sentence(
      role = Role.CONDITION,
      effects = {Effect.TESTS_PIXELS, Effect.HOLDS_WHILE_HELD},
      says = "Mouse pointer is over {object}",
      negated = "Mouse pointer is not over {object}",
      help = "Picks the instances with a solid pixel under the pointer, invisible ones too.",
      example = "Mouse pointer is over (\"Enemy\")")
  static boolean mouseIsOver(World world, WorldInstance object) {
    Pointer pointer = pointer(world);
    return pointer.inside() && world.display().isUnder(object, pointer.x(), pointer.y());
  }

  @Sentence(
      role = Role.FUNCTION,
      says = "XMouse",
      help = "The X of the point of the frame that is shown under the pointer.",
      example = "XMouse")
  static double pointerX(World world) {
    return world.display().frameX(pointer(world).x());
  }

  @Sentence(
      role = Role.FUNCTION,
      says = "YMouse",
      help = "The Y of the point of the frame that is shown under the pointer.",
      example = "YMouse")
  static double pointerY(World world) {
    return world.display().frameY(pointer(world).y());
  }

  @Sentence(
      role = Role.FUNCTION,
      says = "WindowXMouse",
      help = "The pointer's column in the window at 1:1, whatever the scrolling: for a HUD.",
      example = "WindowXMouse")
  static double windowX(World world) {
    return pointer(world).x();
  }

  @Sentence(
      role = Role.FUNCTION,
      says = "WindowYMouse",
      help = "The pointer's row in the window at 1:1.",
      example = "WindowYMouse")
  static double windowY(World world) {
    return pointer(world).y();
  }

  @Sentence(
      role = Role.FUNCTION,
      says = "DragX({button} button)",
      help =
          "How far right the pointer has been [dragged](input.md#dragging) with that button on this tick, in the frame's pixels.",
      example = "DragX(left button)")
  static double dragX(World world, Button button) {
    return drag(world, button, before(world).pointer().x(), now(world).pointer().x());
  }

  @Sentence(
      role = Role.FUNCTION,
      says = "DragY({button} button)",
      help = "The same, downward.",
      example = "DragY(left button)")
  static double dragY(World world, Button button) {
    return drag(world, button, before(world).pointer().y(), now(world).pointer().y());
  }

  /** The tick of the release counts too, or a quick flick would be lost. */
  private static double drag(World world, Button button, double from, double to) {
    return before(world).holds(button) ? (to - from) / world.display().camera().zoom() : 0;
  }

  private static Pointer pointer(World world) {
    var view = world.blueprint().view();
    return now(world).pointer().within(view.windowWidth(), view.windowHeight());
  }

  private static TickInput now(World world) {
    return world.input();
  }

  private static TickInput before(World world) {
    return world.inputBefore();
  }
}
