package fastloop.sketch;

import fastloop.input.Bindings;
import fastloop.input.Control;
import fastloop.input.Input;
import fastloop.input.Key;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Turns key events, which come at any moment on AWT's thread, into the input of each tick. */
final class Keyboard {
  private final List<Bindings> players;
  private final Set<Integer> down = new HashSet<>();
  private final Set<Integer> unreadPresses = new HashSet<>();
  private Set<Integer> lastRead = Set.of();

  Keyboard(List<Bindings> players) {
    this.players = players;
  }

  /** Returns false if this is only key repeat. */
  synchronized boolean press(int code) {
    boolean fresh = down.add(code);
    if (fresh) {
      unreadPresses.add(code);
    }
    return fresh;
  }

  synchronized void release(int code) {
    down.remove(code);
  }

  synchronized void releaseAll() {
    down.clear();
    unreadPresses.clear();
  }

  /** What is held on the next tick. Each press shows as one, however short it was. */
  synchronized Input read() {
    Set<Integer> held = new HashSet<>(down);
    for (Integer code : List.copyOf(unreadPresses)) {
      if (lastRead.contains(code)) {
        // It went up and down again since the last tick. The release has to be seen first.
        held.remove(code);
      } else {
        held.add(code);
        unreadPresses.remove(code);
      }
    }
    lastRead = held;
    return controlsOf(held);
  }

  private Input controlsOf(Set<Integer> held) {
    Input input = Input.NONE;
    for (int player = 0; player < players.size(); player++) {
      for (Map.Entry<Control, List<Key>> binding : players.get(player).keys().entrySet()) {
        for (Key key : binding.getValue()) {
          if (held.contains(key.code())) {
            input = input.with(player, binding.getKey());
          }
        }
      }
    }
    return input;
  }
}
