package fastloop.sketch;

import fastloop.input.Button;
import fastloop.input.Input;
import fastloop.input.Pointer;
import java.util.EnumMap;
import java.util.Map;
import java.util.Set;

/** Turns mouse events, in pixels of the real window, into the input of each tick. */
final class Mouse {
  private final Switches<Button> buttons = new Switches<>();
  private final Map<Button, Pointer> pressedAt = new EnumMap<>(Button.class);
  private final Map<Button, Pointer> releasedAt = new EnumMap<>(Button.class);
  private Set<Button> lastRead = Set.of();
  private Pointer pointer = Pointer.AWAY;

  synchronized void move(int x, int y) {
    pointer = new Pointer(x, y, true);
  }

  synchronized void leave(int x, int y) {
    pointer = new Pointer(x, y, false);
  }

  synchronized void press(Button button, int x, int y) {
    move(x, y);
    buttons.press(button);
    pressedAt.put(button, pointer);
  }

  synchronized void release(Button button, int x, int y) {
    move(x, y);
    buttons.release(button);
    releasedAt.put(button, pointer);
  }

  synchronized void releaseAll() {
    buttons.releaseAll();
    releasedAt.clear();
  }

  /** A tick on which a button goes down or up sees the pointer where that happened. */
  synchronized Input read(Viewport view) {
    Set<Button> held = buttons.read();
    Pointer seen = pointer;
    for (Button button : Button.values()) {
      if (lastRead.contains(button) && !held.contains(button)) {
        seen = releasedAt.getOrDefault(button, seen);
      }
    }
    Input input = Input.NONE;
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
