package fastloop.runtime.device;

import fastloop.runtime.input.Analogue;
import fastloop.runtime.input.Button;
import fastloop.runtime.input.Pointer;
import fastloop.runtime.input.TickInput;
import fastloop.runtime.maths.Rounding;
import java.util.EnumMap;
import java.util.Map;
import java.util.Set;

/** Turns what a mouse does, in pixels of the real window, into the input of each tick. */
public final class MouseState {
  /** A turn of at least this much is a click of a wheel, and less is from a touchpad. */
  private static final double LEAST_CLICK = 0.4;

  private final HeldButtons<Button> buttons = new HeldButtons<>();
  private final Map<Button, Pointer> pressedAt = new EnumMap<>(Button.class);
  private final Map<Button, Pointer> releasedAt = new EnumMap<>(Button.class);

  /** Where a press ended that ticks have yet to see end, if the button has gone down again. */
  private final Map<Button, Pointer> earlierRelease = new EnumMap<>(Button.class);

  private Set<Button> lastRead = Set.of();
  private Pointer pointer = Pointer.AWAY;
  private double unreadNotches;

  public void move(int x, int y) {
    pointer = new Pointer(x, y, true);
  }

  public void leave(int x, int y) {
    pointer = new Pointer(x, y, false);
  }

  public void press(Button button, int x, int y) {
    move(x, y);
    if (buttons.press(button) && lastRead.contains(button) && releasedAt.containsKey(button)) {
      earlierRelease.putIfAbsent(button, releasedAt.get(button));
    }
    pressedAt.put(button, pointer);
  }

  public void release(Button button, int x, int y) {
    move(x, y);
    buttons.release(button);
    releasedAt.put(button, pointer);
  }

  /** Positive for up. Small turns add up until they make a notch. */
  public void turnWheel(double notches) {
    double size = Math.abs(notches);
    double turn = size < LEAST_CLICK ? size : (double) Math.max(1, Rounding.halfUp(size));
    if (notches * unreadNotches < 0) {
      // What is left of a notch must not swallow a turn the other way.
      unreadNotches = unreadNotches < 0 ? Math.ceil(unreadNotches) : Math.floor(unreadNotches);
    }
    unreadNotches += notches < 0 ? -turn : turn;
  }

  public void releaseAll() {
    buttons.releaseAll();
    releasedAt.clear();
    earlierRelease.clear();
  }

  /** A tick on which a button goes down or up sees the pointer where the button did so. */
  public TickInput read(Viewport view) {
    Set<Button> held = buttons.read();
    Pointer seen = pointer;
    for (Button button : Button.values()) {
      if (lastRead.contains(button) && !held.contains(button)) {
        seen = earlierRelease.getOrDefault(button, releasedAt.getOrDefault(button, seen));
        earlierRelease.remove(button);
      }
    }
    long notches = (long) unreadNotches;
    unreadNotches -= (double) notches;
    TickInput input = TickInput.NONE.with(Analogue.ofWheel(notches));
    for (Button button : Button.values()) {
      if (held.contains(button)) {
        input = input.with(button);
        seen = lastRead.contains(button) ? seen : pressedAt.getOrDefault(button, seen);
      }
    }
    lastRead = held;
    return input.with(new Pointer(view.column(seen.x()), view.row(seen.y()), seen.inside()));
  }
}
