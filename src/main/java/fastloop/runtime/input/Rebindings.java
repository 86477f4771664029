package fastloop.runtime.input;

import fastloop.runtime.letters.LooseName;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * The keys that a running game has given to controls, in place of those of its files. They go by
 * the player's name and the key's name, so they mean the same in every frame and on every layout.
 */
public final class Rebindings {
  public static final Rebindings NONE = new Rebindings(List.of());

  /** What separates the parts of the text, and so cannot stand in a player's name there. */
  private static final String SEPARATORS = ":=;";

  private record Rebound(String player, Control control, List<Key> keys) {
    boolean isOf(String otherPlayer, Control otherControl) {
      return control == otherControl && player.equals(otherPlayer);
    }

    String text() {
      return player
          + ":"
          + control
          + "="
          + String.join(",", keys.stream().map(Key::toString).toList());
    }
  }

  private final List<Rebound> all;
  private final String text;

  private Rebindings(List<Rebound> all) {
    this.all = all;
    text = String.join(";", all.stream().map(Rebound::text).sorted().toList());
  }

  /** Reads what {@link #text} gave, perhaps in another version of the game, and skips the rest. */
  public static Rebindings parse(String text) {
    Map<String, Rebound> read = new LinkedHashMap<>();
    for (String entry : cut(text, ';')) {
      int colon = entry.indexOf(':');
      int equals = entry.indexOf('=');
      if (colon >= 0 && equals > colon) {
        String player = keyOf(entry.substring(0, colon));
        List<Key> keys =
            cut(entry.substring(equals + 1), ',').stream()
                .flatMap(name -> Key.named(name).stream())
                .distinct()
                .toList();
        Control.named(entry.substring(colon + 1, equals))
            .ifPresent(
                control -> read.put(player + ":" + control, new Rebound(player, control, keys)));
      }
    }
    return new Rebindings(List.copyOf(read.values()));
  }

  private static List<String> cut(String text, char separator) {
    List<String> parts = new ArrayList<>();
    for (int start = 0; start < text.length(); ) {
      int found = text.indexOf(separator, start);
      int end = found < 0 ? text.length() : found;
      parts.add(text.substring(start, end));
      start = end + 1;
    }
    return parts;
  }

  private static String keyOf(String player) {
    String key = LooseName.of(player);
    for (int i = 0; i < SEPARATORS.length(); i++) {
      key = key.replace(SEPARATORS.charAt(i), '_');
    }
    return key;
  }

  /** As in {@code player1:fire 1=J,Space;player1:left=A}. Games keep this text in their saves. */
  public String text() {
    return text;
  }

  /** With a control that has just those keys, which no other control keeps. */
  public Rebindings with(String player, Control control, List<Key> keys) {
    String key = keyOf(player);
    List<Rebound> next = new ArrayList<>();
    for (Rebound old : all) {
      if (!old.isOf(key, control)) {
        next.add(
            new Rebound(
                old.player,
                old.control,
                old.keys.stream().filter(it -> !keys.contains(it)).toList()));
      }
    }
    next.add(new Rebound(key, control, keys.stream().distinct().toList()));
    return new Rebindings(next);
  }

  public Rebindings without(String player) {
    String key = keyOf(player);
    return new Rebindings(all.stream().filter(it -> !it.player.equals(key)).toList());
  }

  /** The keys that work a control of one of a frame's players. */
  public List<Key> keysOf(List<Bindings> players, int seat, Control control) {
    String player = keyOf(players.get(seat).player());
    for (Rebound rebound : all) {
      if (rebound.isOf(player, control)) {
        return rebound.keys;
      }
    }
    KeySet taken = taken(players);
    return players.get(seat).keys().getOrDefault(control, List.of()).stream()
        .filter(key -> !taken.meets(KeySet.of(key)))
        .toList();
  }

  /** The controls that an input holds, as {@link TickInput#held} has them. */
  public long controls(TickInput input, List<Bindings> players) {
    if (input.keys().isEmpty() && input.moved().isEmpty()) {
      return input.held();
    }
    KeySet down = input.keysByName();
    long byKeys = input.keysOtherThan(taken(players)).readBy(players).held();
    for (Rebound rebound : all) {
      int seat = seatOf(rebound, players);
      if (seat >= 0) {
        long bit = TickInput.bit(seat, rebound.control);
        byKeys = down.meets(setOf(rebound.keys)) ? byKeys | bit : byKeys & ~bit;
      }
    }
    return input.held() | byKeys;
  }

  public boolean isEmpty() {
    return all.isEmpty();
  }

  private KeySet taken(List<Bindings> players) {
    KeySet taken = KeySet.NONE;
    for (Rebound rebound : all) {
      taken = seatOf(rebound, players) < 0 ? taken : taken.plus(setOf(rebound.keys));
    }
    return taken;
  }

  private static KeySet setOf(List<Key> keys) {
    return keys.stream().map(KeySet::of).reduce(KeySet.NONE, KeySet::plus);
  }

  private static int seatOf(Rebound rebound, List<Bindings> players) {
    for (int seat = 0; seat < players.size(); seat++) {
      if (keyOf(players.get(seat).player()).equals(rebound.player)) {
        return seat;
      }
    }
    return -1;
  }
}
