package fastloop.input;

import java.util.List;
import java.util.Map;
import java.util.Objects;

/**
 * All that a game is told on one tick.
 *
 * @param held the controls: eight bits for each player, the first player's lowest
 * @param buttons a bit for each mouse button that is down
 */
public record Input(long held, KeySet keys, int buttons, Pointer pointer) {
  /** As many players as have room for their controls in a long. */
  public static final int MAX_PLAYERS = 8;

  public static final Input NONE = new Input(0);

  /** Controls alone. */
  public Input(long held) {
    this(held, KeySet.NONE, 0, Pointer.AWAY);
  }

  /** Whether that player, counted from 0, holds the control. */
  public boolean holds(int player, Control control) {
    return (held & bit(player, control)) != 0;
  }

  public boolean holds(Button button) {
    return (buttons & button.bit()) != 0;
  }

  /** This input with one more control held. */
  public Input with(int player, Control control) {
    return new Input(held | bit(player, control), keys, buttons, pointer);
  }

  /** This input with one more key held. A game also works the controls that are bound to it. */
  public Input with(Key key) {
    return new Input(held, keys.plus(KeySet.of(key)), buttons, pointer);
  }

  public Input with(Button button) {
    return new Input(held, keys, buttons | button.bit(), pointer);
  }

  public Input with(Pointer other) {
    return new Input(held, keys, buttons, other);
  }

  /** This input with the pointer on a pixel of the window. */
  public Input pointingAt(int x, int y) {
    return with(new Pointer(x, y, true));
  }

  /** What either holds. The other's pointer counts while it clicks, or while this one is away. */
  public Input plus(Input other) {
    boolean otherPoints = other.pointer.inside() && (other.buttons != 0 || !pointer.inside());
    return new Input(
        held | other.held,
        keys.plus(other.keys),
        buttons | other.buttons,
        otherPoints ? other.pointer : pointer);
  }

  /** This input as a frame with those players and a window of that size reads it. */
  public Input readBy(List<Bindings> players, int width, int height) {
    if (keys.isEmpty() && pointer.equals(Pointer.AWAY)) {
      return this;
    }
    long controls = held;
    for (int player = 0; player < players.size(); player++) {
      for (Map.Entry<Control, List<Key>> binding : players.get(player).keys().entrySet()) {
        for (Key key : binding.getValue()) {
          controls |= keys.meets(KeySet.of(key)) ? bit(player, binding.getKey()) : 0;
        }
      }
    }
    return new Input(controls, keys, buttons, pointer.within(width, height));
  }

  private static long bit(int player, Control control) {
    return (long) control.bit() << (Byte.SIZE * Objects.checkIndex(player, MAX_PLAYERS));
  }
}
