package fastloop.lang.frame;

import static org.assertj.core.api.Assertions.assertThat;

import fastloop.runtime.input.Control;
import fastloop.runtime.input.Key;
import fastloop.runtime.input.TickInput;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TouchReaderTest extends FrameCase {
  @Test
  void aLaterFileWinsButtonByButton() throws IOException {
    write("sheet.yaml", "touch: {left: Back, Left Arrow: false, P: Pause, swipes: true}");
    assertThat(clean("include: sheet.yaml\ntouch: {Left Arrow: true, p: false}").touch())
        .isEqualTo(
            new TouchChoices(
                true,
                true,
                true,
                Map.of(
                    TickInput.NONE.with(0, Control.LEFT), "Back",
                    TickInput.NONE.with(Key.LEFT), ""),
                Set.of(TickInput.NONE.with(Key.P))));
  }

  @Test
  void onlyTheGamesOwnFilesBringTheControlsBack() throws IOException {
    write("sheet.yaml", "touch: false");
    assertThat(clean("include: [sheet.yaml, std:menu]").touch().isOn()).isFalse();
    assertThat(clean("include: [sheet.yaml, std:menu]\ntouch: {P: Pause}").touch().isOn()).isTrue();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          {buttons: false}                |
          {buttons: false, Escape: Pause} | Pause
          {Escape: false}                 |
          {swipes: true}                  | Menu
          """)
  void aStandardSheetOnlyOffersItsButton(String touch, String label) throws IOException {
    write("sheet.yaml", "touch: " + touch);
    for (String order : List.of("[std:menu, sheet.yaml]", "[sheet.yaml, std:menu]")) {
      assertThat(clean("include: " + order).touch().added().get(TickInput.NONE.with(Key.ESCAPE)))
          .isEqualTo(label);
    }
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          {fier 1: Jump}                | 1:9  | did you mean "fire 1"
          {Jump: fire 1}                | 1:9  | no control or key is called "Jump"
          {swipe: true}                 | 1:9  | did you mean "swipes"
          {swipes: Move}                | 1:17 | must be true or false
          {up: off}                     | 1:13 | write true or false
          {up: [a, b]}                  | 1:13 | must be a label, true or false
          {up: Jump as high as you can} | 1:13 | 12 characters
          {Esc: A, Escape: B}           | 1:17 | declared twice
          none                          | 1:8  | must be false, or controls and keys
          [left, right]                 | 1:8  | must be keys with values
          """)
  void aMistakeHasItsPlace(String touch, String place, String words) throws IOException {
    load("touch: " + touch);
    assertOnly(place, words);
  }
}
