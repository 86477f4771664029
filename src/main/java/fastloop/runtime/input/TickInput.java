package fastloop.runtime.input;

import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;

/**
 * All that a game is told on one tick.
 *
 * @param held the controls: eight bits for each player, the first player's lowest
 * @param keys the keys whose name and place agree; after {@link #readBy}, all that sheets see
 * @param buttons a bit for each mouse button that is down
 */
public record TickInput(
    long held,
    KeySet keys,
    Set<MovedKey> moved,
    int buttons,
    Pointer pointer,
    Typing typing,
    Analogue analogue) {
  /** As many players as have room for their controls in a long. */
  public static final int MAX_PLAYERS = 8;

  public static final TickInput NONE = new TickInput(0);

  /** With nothing typed, and no wheel or stick. */
  public TickInput(long held, KeySet keys, Set<MovedKey> moved, int buttons, Pointer pointer) {
    this(held, keys, moved, buttons, pointer, Typing.NONE, Analogue.NONE);
  }

  /** Controls alone. */
  public TickInput(long held) {
    this(held, KeySet.NONE, Set.of(), 0, Pointer.AWAY);
  }

  /** Whether that player, counted from 0, holds the control. */
  public boolean holds(int player, Control control) {
    return (held & bit(player, control)) != 0;
  }

  public boolean holds(Button button) {
    return (buttons & button.bit()) != 0;
  }

  /** This input with one more control held. */
  public TickInput with(int player, Control control) {
    return new TickInput(
        held | bit(player, control), keys, moved, buttons, pointer, typing, analogue);
  }

  /** This input with one more key held. A game also works the controls that are bound to it. */
  public TickInput with(Key key) {
    return new TickInput(
        held, keys.plus(KeySet.of(key)), moved, buttons, pointer, typing, analogue);
  }

  public TickInput with(MovedKey key) {
    Key name = key.name();
    if (name == key.place()) {
      return name == null ? this : with(name);
    }
    return new TickInput(held, keys, movedPlus(Set.of(key)), buttons, pointer, typing, analogue);
  }

  public TickInput with(Button button) {
    return new TickInput(held, keys, moved, buttons | button.bit(), pointer, typing, analogue);
  }

  public TickInput with(Pointer other) {
    return new TickInput(held, keys, moved, buttons, other, typing, analogue);
  }

  /** This input with that typing in place of its own. */
  public TickInput with(Typing other) {
    // Objects.equals tries == first, which spares a start the linking of a record's equals.
    return Objects.equals(other, typing)
        ? this
        : new TickInput(held, keys, moved, buttons, pointer, other, analogue);
  }

  /** This input with that wheel and those sticks in place of its own. */
  public TickInput with(Analogue other) {
    return Objects.equals(other, analogue)
        ? this
        : new TickInput(held, keys, moved, buttons, pointer, typing, other);
  }

  /** This input with those controls held in place of its own. */
  public TickInput holding(long controls) {
    return controls == held
        ? this
        : new TickInput(controls, keys, moved, buttons, pointer, typing, analogue);
  }

  /** The keys that are down, by what the player's layout calls them. */
  public KeySet keysByName() {
    KeySet named = keys;
    if (!moved.isEmpty()) {
      for (MovedKey key : moved) {
        Key name = key.name();
        named = name == null ? named : named.plus(KeySet.of(name));
      }
    }
    return named;
  }

  /** Only this input's keys, and none of those that have one of some names. */
  TickInput keysOtherThan(KeySet names) {
    Set<MovedKey> rest = new HashSet<>(moved);
    rest.removeIf(key -> key.name() != null && names.meets(KeySet.of(key.name())));
    return new TickInput(0, keys.minus(names), rest, 0, Pointer.AWAY);
  }

  /** This input with the pointer on a pixel of the window. */
  public TickInput pointingAt(int x, int y) {
    return with(new Pointer(x, y, true));
  }

  /** What either input holds. The other pointer wins while it clicks or this pointer is outside. */
  public TickInput plus(TickInput other) {
    boolean otherPoints = other.pointer.inside() && (other.buttons != 0 || !pointer.inside());
    return new TickInput(
        held | other.held,
        keys.plus(other.keys),
        movedPlus(other.moved),
        buttons | other.buttons,
        otherPoints ? other.pointer : pointer,
        typing.plus(other.typing),
        analogue.plus(other.analogue));
  }

  /** This input with the other's controls, keys and buttons let go. */
  public TickInput without(TickInput other) {
    return new TickInput(
        held & ~other.held, keys.minus(other.keys), moved, buttons & ~other.buttons, pointer);
  }

  /**
   * What has gone down since the earlier input, what is typed and the wheel; the pointer only with
   * a click.
   */
  public TickInput pressedSince(TickInput earlier) {
    TickInput pressed = without(earlier).with(typing).with(analogue.withoutSticks());
    return pressed.buttons == 0 ? pressed.with(Pointer.AWAY) : pressed;
  }

  /** This input as a frame with those players reads it. */
  public TickInput readBy(List<Bindings> players) {
    if (keys.isEmpty() && moved.isEmpty()) {
      return this;
    }
    boolean byPlace = !moved.isEmpty() && players.stream().anyMatch(Bindings::choosesWasd);
    KeySet named = keys;
    for (MovedKey key : moved) {
      Key meant = byPlace ? key.place() : key.name();
      named = meant == null ? named : named.plus(KeySet.of(meant));
    }
    long controls = held;
    for (int player = 0; player < players.size(); player++) {
      Bindings bindings = players.get(player);
      for (Map.Entry<Control, List<Key>> binding : bindings.keys().entrySet()) {
        Control control = binding.getKey();
        boolean isDefaultByPlace = !byPlace && !bindings.chosen().contains(control);
        KeySet down = isDefaultByPlace ? keys : named;
        for (Key key : binding.getValue()) {
          controls |= down.meets(KeySet.of(key)) ? bit(player, control) : 0;
        }
        if (isDefaultByPlace && holdsMovedDefault(players, player, control)) {
          controls |= bit(player, control);
        }
      }
    }
    return new TickInput(controls, named, Set.of(), buttons, pointer, typing, analogue);
  }

  /** A key that a player has chosen by name does not also work the default of its place. */
  private boolean holdsMovedDefault(List<Bindings> players, int player, Control control) {
    for (MovedKey key : moved) {
      Key name = key.name();
      Key place = key.place();
      if (place != null
          && DefaultKeys.of(player, control).contains(place)
          && (name == null || players.stream().noneMatch(each -> each.chooses(name)))) {
        return true;
      }
    }
    return false;
  }

  private Set<MovedKey> movedPlus(Set<MovedKey> more) {
    if (more.isEmpty()) {
      return moved;
    }
    Set<MovedKey> both = new HashSet<>(moved);
    both.addAll(more);
    return Set.copyOf(both);
  }

  /** A control's bit for every player. */
  public static long bits(Control control) {
    return control.bit() * 0x0101010101010101L;
  }

  static long bit(int player, Control control) {
    return (long) control.bit() << (Byte.SIZE * Objects.checkIndex(player, MAX_PLAYERS));
  }
}
