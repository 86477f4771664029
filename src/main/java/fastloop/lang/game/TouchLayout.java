package fastloop.lang.game;

import fastloop.lang.frame.TouchChoices;
import fastloop.runtime.input.Button;
import fastloop.runtime.input.Control;
import fastloop.runtime.input.Key;
import fastloop.runtime.input.TickInput;
import fastloop.runtime.input.TouchButton;
import fastloop.runtime.input.TouchButton.Spot;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** Chooses a frame's touch controls from the input that it names, and from its {@code touch}. */
final class TouchLayout {
  /** A frame that names more letters than this is for typing, and buttons would bury the game. */
  private static final int MOST_LETTERS = 10;

  private static final List<Key> THUMB_KEYS = List.of(Key.SPACE, Key.SHIFT, Key.CTRL, Key.Z, Key.X);

  private record Direction(
      Spot arm, Spot swipe, Control control, Key arrow, Key letter, String label) {}

  private static final List<Direction> DIRECTIONS =
      List.of(
          new Direction(Spot.LEFT, Spot.SWIPE_LEFT, Control.LEFT, Key.LEFT, Key.A, "←"),
          new Direction(Spot.RIGHT, Spot.SWIPE_RIGHT, Control.RIGHT, Key.RIGHT, Key.D, "→"),
          new Direction(Spot.UP, Spot.SWIPE_UP, Control.UP, Key.UP, Key.W, "↑"),
          new Direction(Spot.DOWN, Spot.SWIPE_DOWN, Control.DOWN, Key.DOWN, Key.S, "↓"));

  private final NamedInput named;
  private final TouchChoices choices;
  private final List<TouchButton> buttons = new ArrayList<>();
  private final Set<TickInput> placed = new HashSet<>();

  private TouchLayout(NamedInput named, TouchChoices choices) {
    this.named = named;
    this.choices = choices;
  }

  static List<TouchButton> of(NamedInput named, TouchChoices choices) {
    return choices.isOn() ? new TouchLayout(named, choices).buttons() : List.of();
  }

  private List<TouchButton> buttons() {
    add(Spot.THUMB, "A", control(Control.FIRE_1));
    add(Spot.THUMB, "B", control(Control.FIRE_2));
    add(Spot.THUMB, "X", control(Control.FIRE_3));
    add(Spot.THUMB, "Y", control(Control.FIRE_4));
    addDirections();
    THUMB_KEYS.forEach(key -> add(Spot.THUMB, key.toString(), key(key)));
    add(Spot.THUMB, "Right click", TickInput.NONE.with(Button.RIGHT));
    add(Spot.THUMB, "Middle click", TickInput.NONE.with(Button.MIDDLE));
    addOtherKeys();
    return List.copyOf(buttons);
  }

  private void addDirections() {
    List<TouchButton> arms = new ArrayList<>();
    DIRECTIONS.forEach(direction -> arm(direction).ifPresent(arms::add));
    for (TouchButton arm : arms) {
      buttons.add(
          arms.size() == 1 && !choices.swipes()
              ? new TouchButton(Spot.THUMB, arm.label(), arm.input())
              : arm);
    }
  }

  /** The control and the keys that mean one direction share an arm, unless given a label. */
  private Optional<TouchButton> arm(Direction direction) {
    List<TickInput> ways =
        new ArrayList<>(List.of(control(direction.control), key(direction.arrow)));
    if (ways.stream().anyMatch(choices.hidden()::contains)) {
      placed.addAll(ways);
      return Optional.empty();
    }
    ways.stream().filter(this::hasLabel).forEach(way -> add(Spot.THUMB, direction.label, way));
    TickInput letter = key(direction.letter);
    if (steersByLetters() && !hasLabel(letter) && isWanted(letter)) {
      if (ways.stream().anyMatch(this::isWanted)) {
        placed.add(letter);
      } else {
        ways.add(letter);
      }
    }
    Optional<TickInput> held = ways.stream().filter(this::isWanted).reduce(TickInput::plus);
    placed.addAll(ways);
    Spot spot = choices.swipes() ? direction.swipe : direction.arm;
    return held.map(input -> new TouchButton(spot, direction.label, input));
  }

  private boolean steersByLetters() {
    return !isForTyping()
        && ((isNamed(key(Key.A)) && isNamed(key(Key.D)))
            || (isNamed(key(Key.W)) && isNamed(key(Key.S))));
  }

  private boolean isForTyping() {
    return Stream.of(Key.values()).filter(it -> isLetter(it) && isNamed(key(it))).count()
        > MOST_LETTERS;
  }

  private void addOtherKeys() {
    for (Key key : Key.values()) {
      if (!isLetter(key) || !isForTyping() || choices.added().containsKey(key(key))) {
        add(Spot.SMALL, key.toString(), key(key));
      }
    }
    TickInput enter = key(Key.ENTER);
    if (named.readsAnyKey()
        && choices.buttons()
        && !choices.hidden().contains(enter)
        && buttons.stream().allMatch(button -> button.input().keys().isEmpty())) {
      buttons.add(new TouchButton(Spot.SMALL, "Any key", enter));
    }
  }

  private void add(Spot spot, String usualLabel, TickInput input) {
    if (isWanted(input) && (choices.buttons() || choices.added().containsKey(input))) {
      placed.add(input);
      String label = choices.added().getOrDefault(input, "");
      buttons.add(new TouchButton(spot, label.isEmpty() ? usualLabel : label, input));
    }
  }

  private boolean isWanted(TickInput input) {
    return (isNamed(input) || choices.added().containsKey(input))
        && !choices.hidden().contains(input)
        && !placed.contains(input);
  }

  private boolean isNamed(TickInput input) {
    return named.all().plus(input).equals(named.all());
  }

  private boolean hasLabel(TickInput input) {
    return !choices.added().getOrDefault(input, "").isEmpty();
  }

  private static boolean isLetter(Key key) {
    return key.compareTo(Key.A) >= 0 && key.compareTo(Key.Z) <= 0;
  }

  private static TickInput control(Control control) {
    return TickInput.NONE.with(0, control);
  }

  private static TickInput key(Key key) {
    return TickInput.NONE.with(key);
  }
}
