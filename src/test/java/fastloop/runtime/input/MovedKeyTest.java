package fastloop.runtime.input;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class MovedKeyTest {
  /** With the first player's keys as given, and a second player who has the defaults. */
  private static TickInput read(String moved, Map<Control, List<Key>> chosen) {
    List<Bindings> players =
        Bindings.keptApart(
            List.of(Bindings.withDefaults("A", chosen), Bindings.withDefaults("B", Map.of())));
    return TickInput.NONE
        .with(MovedKey.named(moved.split(" at ", -1)[0], moved.split(" at ", -1)[1]).orElseThrow())
        .readBy(players);
  }

  @Test
  void sheetsSeeTheNameAndDefaultsGoByPlace() {
    assertThat(read("Q at A", Map.of()))
        .isEqualTo(TickInput.NONE.with(Key.Q).with(1, Control.LEFT));
    assertThat(read("other at Z", Map.of())).isEqualTo(TickInput.NONE.with(0, Control.FIRE_1));
  }

  @Test
  void aChosenKeyGoesByNameAndWorksNoDefault() {
    Map<Control, List<Key>> chosen = Map.of(Control.UP, List.of(Key.Q));
    assertThat(read("Q at A", chosen)).isEqualTo(TickInput.NONE.with(Key.Q).with(0, Control.UP));
    assertThat(read("A at Q", chosen))
        .isEqualTo(TickInput.NONE.with(Key.A).with(1, Control.FIRE_3));
  }

  @Test
  void whereWasdIsChosenAllKeysGoByPlace() {
    Map<Control, List<Key>> wasd =
        Map.of(
            Control.UP, List.of(Key.UP, Key.W),
            Control.LEFT, List.of(Key.A),
            Control.DOWN, List.of(Key.S),
            Control.RIGHT, List.of(Key.D));
    assertThat(read("Q at A", wasd)).isEqualTo(TickInput.NONE.with(Key.A).with(0, Control.LEFT));
    assertThat(read("W at Z", wasd)).isEqualTo(TickInput.NONE.with(Key.Z).with(0, Control.FIRE_1));
  }

  @Test
  void bothHalvesHaveToBeKeys() {
    assertThat(MovedKey.named("minus", "Other")).contains(new MovedKey(Key.MINUS, null));
    assertThat(MovedKey.named("Q", "Shfit")).isEmpty();
  }
}
