package fastloop.runtime.device;

import static org.assertj.core.api.Assertions.assertThat;

import fastloop.runtime.input.Button;
import fastloop.runtime.input.Pointer;
import fastloop.runtime.input.TickInput;
import java.util.List;
import org.junit.jupiter.api.Test;

class MouseStateTest {
  /** A picture of 100 by 50, tripled, with its corner at (10, 20). */
  private static final Viewport VIEW = Viewport.fit(100, 50, 320, 190);

  private final MouseState mouse = new MouseState();

  @Test
  void thePointerIsInPixelsOfThePicture() {
    mouse.move(12, 23);
    assertThat(mouse.read(VIEW)).isEqualTo(TickInput.NONE.pointingAt(0, 1));
    mouse.move(9, 169);
    assertThat(mouse.read(VIEW)).isEqualTo(TickInput.NONE.pointingAt(-1, 49));
    assertThat(mouse.read(Viewport.fit(100, 400, 50, 200)))
        .isEqualTo(TickInput.NONE.pointingAt(19, 339));
  }

  @Test
  void aClickWithinOneTickCountsWhereItWasMade() {
    mouse.press(Button.RIGHT, 40, 50);
    mouse.release(Button.RIGHT, 43, 50);
    mouse.move(100, 110);
    assertThat(List.of(mouse.read(VIEW), mouse.read(VIEW), mouse.read(VIEW)))
        .containsExactly(
            TickInput.NONE.with(Button.RIGHT).pointingAt(10, 10),
            TickInput.NONE.pointingAt(11, 10),
            TickInput.NONE.pointingAt(30, 30));
  }

  @Test
  void aDragEndsWhereItDidThoughATapFollowsWithinTheTick() {
    mouse.press(Button.LEFT, 40, 50);
    mouse.read(VIEW);
    mouse.release(Button.LEFT, 43, 50);
    mouse.press(Button.LEFT, 100, 110);
    mouse.release(Button.LEFT, 100, 110);
    assertThat(List.of(mouse.read(VIEW), mouse.read(VIEW), mouse.read(VIEW)))
        .containsExactly(
            TickInput.NONE.pointingAt(11, 10),
            TickInput.NONE.with(Button.LEFT).pointingAt(30, 30),
            TickInput.NONE.pointingAt(30, 30));
  }

  @Test
  void losingFocusReleasesTheButtons() {
    mouse.press(Button.LEFT, 40, 50);
    assertThat(mouse.read(VIEW).holds(Button.LEFT)).isTrue();
    mouse.releaseAll();
    assertThat(mouse.read(VIEW).holds(Button.LEFT)).isFalse();
  }

  @Test
  void aPointerThatHasLeftIsNotInside() {
    mouse.leave(40, 50);
    assertThat(mouse.read(VIEW).pointer()).isEqualTo(new Pointer(10, 10, false));
  }
}
