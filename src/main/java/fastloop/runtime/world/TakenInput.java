package fastloop.runtime.world;

import fastloop.runtime.input.Control;
import fastloop.runtime.input.Key;
import fastloop.runtime.input.TickInput;

/** What {@code Take the input} hides from the events that stand still in a pause. */
public final class TakenInput implements Stateful {
  /** These come back at once, so that a hero walks on when a menu closes. */
  private static final TickInput DIRECTIONS = directions();

  /** How many ticks, this one included, have all their input hidden. */
  private int ticks;

  /** What was down on such a tick, and has not been let go since. */
  private TickInput hidden = TickInput.NONE;

  private TickInput hiddenBefore = TickInput.NONE;

  private static TickInput directions() {
    TickInput all = TickInput.NONE.with(Key.LEFT).with(Key.RIGHT).with(Key.UP).with(Key.DOWN);
    for (int player = 0; player < TickInput.MAX_PLAYERS; player++) {
      all =
          all.with(player, Control.LEFT)
              .with(player, Control.RIGHT)
              .with(player, Control.UP)
              .with(player, Control.DOWN);
    }
    return all;
  }

  /** Lasts through the next tick, for the events that stand above the one that takes. */
  public void take(TickInput now) {
    ticks = 2;
    hidden = buttonsOf(now.without(DIRECTIONS));
  }

  /** A control that is up is forgotten on the next tick, unless it is down by then. */
  public void takeNextPress(Control control, TickInput now) {
    hidden = hidden.plus(new TickInput(TickInput.bits(control) & ~now.held()));
  }

  void advance(TickInput now) {
    ticks = Math.max(0, ticks - 1);
    hiddenBefore = hidden;
    if (ticks > 0) {
      hidden = buttonsOf(now.without(DIRECTIONS));
    } else if (!hidden.equals(TickInput.NONE)) {
      hidden = hidden.without(hidden.without(now));
    }
  }

  /** A new frame has its input from the start, but for what is still down. */
  void enterFrame() {
    ticks = 0;
    hiddenBefore = hidden;
  }

  TickInput leftOf(TickInput now) {
    return left(now, hidden);
  }

  TickInput leftOfBefore(TickInput before) {
    return left(before, hiddenBefore);
  }

  private TickInput left(TickInput input, TickInput stillDown) {
    if (ticks > 0) {
      return TickInput.NONE.with(input.pointer());
    }
    return stillDown.equals(TickInput.NONE)
        ? input
        : input.without(stillDown).with(input.typing()).with(input.analogue());
  }

  private static TickInput buttonsOf(TickInput input) {
    return input.with(TickInput.NONE.pointer());
  }

  @Override
  public void state(StateVisitor fields) {
    ticks = fields.field("ticks", ticks, 0);
    hidden = fields.field("hidden", hidden, TickInput.NONE);
    hiddenBefore = fields.field("hidden before", hiddenBefore, TickInput.NONE);
  }
}
