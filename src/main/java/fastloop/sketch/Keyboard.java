package fastloop.sketch;

import fastloop.input.Input;
import fastloop.input.Key;
import java.util.List;
import java.util.Set;

/** Turns key events, which come at any moment on AWT's thread, into the input of each tick. */
final class Keyboard {
  private static final List<Key> KEYS = List.of(Key.values());

  private final Switches<Integer> codes = new Switches<>();

  /** Returns false if this is only key repeat. */
  synchronized boolean press(int code) {
    return codes.press(code);
  }

  synchronized void release(int code) {
    codes.release(code);
  }

  synchronized void releaseAll() {
    codes.releaseAll();
  }

  synchronized Input read() {
    Set<Integer> held = codes.read();
    Input input = Input.NONE;
    for (Key key : KEYS) {
      input = held.contains(key.code()) ? input.with(key) : input;
    }
    return input;
  }
}
