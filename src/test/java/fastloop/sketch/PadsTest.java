package fastloop.sketch;

import static org.assertj.core.api.Assertions.assertThat;

import fastloop.input.Control;
import fastloop.input.Input;
import java.util.Set;
import org.junit.jupiter.api.Test;

class PadsTest {
  @Test
  void aTapBetweenTwoTicksCountsOnce() {
    Pads pads = new Pads();
    Input left = Input.NONE.with(0, Control.LEFT);
    Input fire = Input.NONE.with(1, Control.FIRE_1);
    pads.hold(Set.of(left, fire));
    pads.hold(Set.of(left));
    assertThat(pads.read()).isEqualTo(left.plus(fire));
    assertThat(pads.read()).isEqualTo(left);
    pads.hold(Set.of());
    assertThat(pads.read()).isEqualTo(Input.NONE);
  }
}
