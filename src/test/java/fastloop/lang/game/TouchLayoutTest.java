package fastloop.lang.game;

import static org.assertj.core.api.Assertions.assertThat;

import fastloop.Sheets;
import fastloop.runtime.input.Control;
import fastloop.runtime.input.Key;
import fastloop.runtime.input.TickInput;
import fastloop.runtime.input.TouchButton;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TouchLayoutTest {
  /** A word in capitals is a key, a word with "button" is of the mouse, and others are controls. */
  private static List<TouchButton> buttons(String read, String touch) {
    String events =
        Stream.of(read.split(", "))
            .map(name -> "  - {if: '" + condition(name) + "', then: Add 1 to N}\n")
            .collect(Collectors.joining());
    return Sheets.play("globals: {N: 0}\ntouch: " + touch + "\nevents:\n" + events)
        .inputUse()
        .touchButtons();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          {if: Upon pressing JumpKey, then: Add 1 to N}    | Space
          {if: Any player holds Attack, then: Add 1 to N}  | B
          then: Offer dialogue("hello")                    | A
          {if: N = 1, then: Start dialogue("hello")}       | ''
          """)
  void aValueThatNamesAKeyOrAControlGetsItsButton(String event, String labels) {
    String game =
        """
        include: std:dialogue
        globals: {N: 0, JumpKey: Space, Attack: fire 2}
        records: {Dialogue: {hello: {Text: Hello}}}
        events:
        """;

    assertThat(
            Sheets.play(game + "  - " + event).inputUse().touchButtons().stream()
                .map(TouchButton::label)
                .collect(Collectors.joining(" ")))
        .isEqualTo(labels);
  }

  private static String condition(String name) {
    if (name.equals("any key")) {
      return "Upon pressing any key";
    } else if (name.endsWith("button")) {
      return "User clicks with " + name;
    }
    return Character.isLowerCase(name.charAt(0))
        ? "If((\"Player 1\") holds " + name + ", 1, 0) = 1"
        : "Upon pressing \"" + name + '"';
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          left, right, fire 2             | true                       | THUMB B, LEFT ←, RIGHT →
          up                              | {}                         | THUMB ↑
          left button                     | {}                         | ''
          right button, Escape, Space     | {}                         | THUMB Space, THUMB Right click, SMALL Escape
          A, D, W                         | {}                         | LEFT ←, RIGHT →, UP ↑
          A, D, Left, Right               | {}                         | LEFT ←, RIGHT →
          A, S                            | {}                         | SMALL A, SMALL S
          A, B, C, D, E, F, G, H, I, J, K | {B: Go}                    | SMALL Go
          any key, fire 1                 | {}                         | THUMB A, SMALL Any key
          any key, Space                  | {}                         | THUMB Space
          left, right, fire 1             | false                      | ''
          left, right, up                 | {UP: Jump}                 | THUMB Jump, LEFT ←, RIGHT →
          left, right, Down, fire 1       | {down: false, Fire 1: 'no'} | THUMB no, LEFT ←, RIGHT →
          left, Down, fire 1              | {swipes: true}             | THUMB A, SWIPE_LEFT ←, SWIPE_DOWN ↓
          up                              | {swipes: true}             | SWIPE_UP ↑
          left, right, up                 | {swipes: true, up: Jump}   | THUMB Jump, SWIPE_LEFT ←, SWIPE_RIGHT →
          left, up, fire 1, Enter         | {swipes: true, buttons: false} | SWIPE_LEFT ←, SWIPE_UP ↑
          left, up, fire 1, fire 2, R     | {buttons: false, fire 2: Go} | THUMB Go, LEFT ←, UP ↑
          fire 1                          | {Esc: Menu, fire 2: true}  | THUMB A, THUMB B, SMALL Menu
          """)
  void aFrameGetsButtonsForWhatItReads(String read, String touch, String expected) {
    assertThat(
            buttons(read, touch).stream()
                .map(button -> button.spot() + " " + button.label())
                .collect(Collectors.joining(", ")))
        .isEqualTo(expected);
  }

  @Test
  void anArmHoldsTheControlAndTheArrowKey() {
    assertThat(buttons("left, Left, right", "{}").get(0).input())
        .isEqualTo(TickInput.NONE.with(0, Control.LEFT).with(Key.LEFT));
  }

  @ParameterizedTest
  @CsvSource({"std:menu", "std:dialogue"})
  void aStandardSheetAsksForNoAnyKeyButton(String sheet) {
    String yaml = "include: " + sheet + "\ntouch: {Escape: false}";
    assertThat(Sheets.play(yaml).inputUse().touchButtons()).isEmpty();
  }

  @Test
  void theSecondPlayersControlsGetNoButtons() {
    String yaml =
        """
        players: {Ann: {}, Bob: {}}
        events: [{if: ("Bob") holds left, then: End the application}]
        """;
    assertThat(Sheets.play(yaml).inputUse().touchButtons()).isEmpty();
  }
}
