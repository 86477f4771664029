package fastloop.world;

import fastloop.input.Control;
import fastloop.input.Input;

/** One player's controls on this tick and the one before. */
public final class Player {
  private final int number;
  private Input now = Input.NONE;
  private Input before = Input.NONE;

  Player(int number) {
    this.number = number;
  }

  void read(Input input) {
    before = now;
    now = input;
  }

  public boolean holds(Control control) {
    return now.holds(number, control);
  }

  public boolean held(Control control) {
    return before.holds(number, control);
  }
}
