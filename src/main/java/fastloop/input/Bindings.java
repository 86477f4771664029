package fastloop.input;

import java.util.Collections;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;

/** A player's name, and the keys that work each of that player's controls. */
public record Bindings(String player, Map<Control, List<Key>> keys) {
  /** Bindings in which each control that is not {@code chosen} keeps its default keys. */
  public static Bindings withDefaults(String player, Map<Control, List<Key>> chosen) {
    Map<Control, List<Key>> keys = new EnumMap<>(Control.class);
    for (Control control : Control.values()) {
      keys.put(control, List.copyOf(chosen.getOrDefault(control, defaultKeys(control))));
    }
    return new Bindings(player, Collections.unmodifiableMap(keys));
  }

  private static List<Key> defaultKeys(Control control) {
    return switch (control) {
      case LEFT -> List.of(Key.LEFT);
      case RIGHT -> List.of(Key.RIGHT);
      case UP -> List.of(Key.UP);
      case DOWN -> List.of(Key.DOWN);
      case FIRE_1 -> List.of(Key.SHIFT, Key.Z, Key.SPACE);
      case FIRE_2 -> List.of(Key.CTRL, Key.X);
      case FIRE_3 -> List.of(Key.C);
      case FIRE_4 -> List.of(Key.V);
    };
  }
}
