package fastloop.input;

import java.util.Objects;

/** What is down on one tick: eight bits for each player, the first player's lowest. */
public record Input(long held) {
  /** As many players as have room for their controls in a long. */
  public static final int MAX_PLAYERS = 8;

  public static final Input NONE = new Input(0);

  /** Whether that player, counted from 0, holds the control. */
  public boolean holds(int player, Control control) {
    return (held & bit(player, control)) != 0;
  }

  /** This input with one more control held. */
  public Input with(int player, Control control) {
    return new Input(held | bit(player, control));
  }

  private static long bit(int player, Control control) {
    return (long) control.bit() << (Byte.SIZE * Objects.checkIndex(player, MAX_PLAYERS));
  }
}
