package fastloop.lang.frame;

import static fastloop.lang.source.Printable.quote;

import fastloop.lang.source.Diagnostic;
import fastloop.lang.source.Names;
import fastloop.lang.source.StandardSheets;
import fastloop.lang.source.YamlNode.Scalar;
import fastloop.runtime.input.Button;
import fastloop.runtime.input.Control;
import fastloop.runtime.input.Key;
import fastloop.runtime.input.TickInput;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** Reads {@code touch}, from every file of a frame. A later file wins, button by button. */
final class TouchReader {
  private static final List<Button> MOUSE_BUTTONS = List.of(Button.RIGHT, Button.MIDDLE);
  private static final String SWIPES = "swipes";
  private static final String BUTTONS = "buttons";
  private static final int LONGEST_LABEL = 12;
  private static final List<String> LIKE_FLAGS = List.of("yes", "no", "on", "off", "none", "null");

  /** The controls come first, so "left" is a control, and its key is "Left Arrow". */
  static final List<String> NAMES =
      Stream.of(
              Stream.of(Control.values()).map(Control::toString),
              MOUSE_BUTTONS.stream().map(TouchReader::nameOf),
              Key.names().stream()
                  .map(key -> Control.named(key).isPresent() ? key + " Arrow" : key),
              Stream.of(SWIPES, BUTTONS))
          .flatMap(names -> names)
          .toList();

  private boolean isOn = true;
  private boolean swipes;
  private boolean buttons = true;
  private final Map<TickInput, String> added = new HashMap<>();
  private final Set<TickInput> hidden = new HashSet<>();

  /** The buttons that only a standard sheet has asked for. */
  private final Set<TickInput> offered = new HashSet<>();

  void read(YamlValue given) {
    if (given.node() instanceof Scalar && !given.node().isNull()) {
      isOn =
          Literals.flag(given.node())
              .or(() -> given.mustBe("false, or controls and keys with their labels"))
              .orElse(isOn);
      return;
    }
    // A standard sheet only offers a label, and must not undo the game's "touch: false".
    isOn |= !StandardSheets.holds(given.place());
    for (YamlValue.Named entry :
        given.names(name -> input(name).map(TickInput::toString).orElse(name))) {
      String name = entry.name().text();
      Optional<TickInput> input = input(name);
      if (input.isPresent()) {
        choose(input.get(), entry.value());
      } else if (Names.key(name).equals(SWIPES)) {
        swipes = flag(entry.value()).orElse(swipes);
      } else if (Names.key(name).equals(BUTTONS)) {
        buttons = flag(entry.value()).orElse(buttons);
      } else {
        given
            .diagnostics()
            .add(
                Diagnostic.error(
                        entry.name().place(),
                        "no control or key is called " + quote(name),
                        "write left, right, up, down, fire 1 to fire 4, right button, middle"
                            + " button, swipes, buttons, or a key such as Escape; a finger is the left button")
                    .suggesting(name, Names.nearest(name, NAMES)));
      }
    }
  }

  TouchChoices choices() {
    Map<TickInput, String> wanted = new HashMap<>(added);
    if (!buttons) {
      wanted.keySet().removeAll(offered);
    }
    return new TouchChoices(isOn, swipes, buttons, Map.copyOf(wanted), Set.copyOf(hidden));
  }

  private static Optional<Boolean> flag(YamlValue given) {
    return Literals.flag(given.node()).or(() -> given.mustBe("true or false"));
  }

  private void choose(TickInput input, YamlValue given) {
    if (!StandardSheets.holds(given.place())) {
      offered.remove(input);
    } else if (added.containsKey(input) || hidden.contains(input)) {
      // The game's own choice stands, wherever the standard sheet is included.
      return;
    } else {
      offered.add(input);
    }
    Optional<Boolean> isShown = Literals.flag(given.node());
    if (isShown.equals(Optional.of(false))) {
      added.remove(input);
      hidden.add(input);
    } else {
      hidden.remove(input);
      added.put(input, isShown.isPresent() ? "" : label(given));
    }
  }

  private static String label(YamlValue given) {
    String label = given.text("a label, true or false").map(it -> it.text()).orElse("");
    if (Literals.plain(given.node()).map(Names::key).filter(LIKE_FLAGS::contains).isPresent()) {
      given.error(
          quote(label) + " could be a label, or mean to show or hide the button",
          "write true or false, or put the label in quotes");
    } else if (label.codePointCount(0, label.length()) > LONGEST_LABEL) {
      given.error(
          "this label is too long for a button",
          "shorten it to " + LONGEST_LABEL + " characters or fewer");
    }
    return label;
  }

  private static Optional<TickInput> input(String name) {
    return Control.named(name)
        .map(control -> TickInput.NONE.with(0, control))
        .or(() -> Key.named(name).map(TickInput.NONE::with))
        .or(
            () ->
                MOUSE_BUTTONS.stream()
                    .filter(button -> Names.key(name).equals(Names.key(nameOf(button))))
                    .findFirst()
                    .map(TickInput.NONE::with));
  }

  private static String nameOf(Button button) {
    return button + " button";
  }
}
