package fastloop.sketch;

import static org.assertj.core.api.Assertions.assertThat;

import fastloop.input.Input;
import fastloop.input.Key;
import java.util.List;
import org.junit.jupiter.api.Test;

class KeyboardTest {
  private static final Input FIRE = Input.NONE.with(Key.Z);
  private static final int Z = Key.Z.code();

  private final Keyboard keyboard = new Keyboard();

  private List<Input> threeTicks() {
    return List.of(keyboard.read(), keyboard.read(), keyboard.read());
  }

  @Test
  void aTapBetweenTwoTicksIsHeldForOne() {
    keyboard.press(Z);
    keyboard.release(Z);
    assertThat(threeTicks()).containsExactly(FIRE, Input.NONE, Input.NONE);
  }

  @Test
  void aSecondPressBeforeTheNextTickIsStillASecondPress() {
    keyboard.press(Z);
    keyboard.read();
    keyboard.release(Z);
    keyboard.press(Z);
    assertThat(threeTicks()).containsExactly(Input.NONE, FIRE, FIRE);
  }

  @Test
  void keyRepeatIsNoNewPress() {
    assertThat(keyboard.press(Z)).isTrue();
    keyboard.read();
    assertThat(keyboard.press(Z)).isFalse();
    assertThat(threeTicks()).containsOnly(FIRE);
  }

  @Test
  void losingFocusReleasesEverything() {
    keyboard.press(Z);
    keyboard.read();
    keyboard.press(Key.LEFT.code());
    keyboard.releaseAll();
    assertThat(threeTicks()).containsOnly(Input.NONE);
  }
}
