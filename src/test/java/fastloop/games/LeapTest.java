package fastloop.games;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import fastloop.input.Control;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.assertj.core.data.Offset;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The knight starts at (400, 1600). The mesa is 1,000 high, from (2200, 1300) to (2968, 1748). */
class LeapTest {
  private static final Offset<Double> ROUNDING = within(1e-6);
  private static final int LEAP_TICKS = 85;
  private static final String X = "X(Knight)";
  private static final String Y = "Y(Knight)";
  private static final String ALTITUDE = "Altitude(Knight)";
  private static final String MOTION = "Horizontal(Knight)";
  private static final String ANIMATION = "Animation$(\"Body\")";
  private static final String DUST = "NObjects(\"Dust\")";
  private static final String NOTICE = "Text$(\"Notice\")";
  private static final List<String> WATCHES =
      List.of(
          X,
          Y,
          ALTITUDE,
          MOTION,
          ANIMATION,
          DUST,
          NOTICE,
          "Stunned",
          "HP",
          "Squashed",
          "X(Body)",
          "Y(Body)",
          "Top edge(Body)",
          "X(Shadow)",
          "Y(Shadow)");

  private MouseGame game = new MouseGame(Path.of("frames/leap.yaml"), Map.of(), WATCHES);

  @Test
  void dashesStraightAheadAtAThousandASecond() {
    assertThat(game.rate()).isEqualTo(50);
    game.hold(Control.FIRE_1, 1);
    for (int tick = 1; tick <= 25; tick++) {
      assertAt(400 + 1000 * tick / 50.0, 1600, 0);
      game.idle(1);
    }
    assertAt(900, 1600, 0);
    game.hold(Control.UP, 1).hold(Control.FIRE_1, 1).hold(Control.LEFT, 9);
    assertAt(900, 1600 - 8 - 200, 0);
    assertThat(game.text(ANIMATION)).isEqualTo("Dash");
  }

  @Test
  void leapsToTheClickOnAParabolaAboveItsShadow() {
    double length = 1000;
    clickAt(1200, 2160);
    game.idle(LEAP_TICKS);
    assertAt(1200, 2160, 0);

    clickAt(1200 + 600, 2160 - 800);
    for (int tick = 1; tick <= LEAP_TICKS; tick++) {
      double d = length * tick / (1.7 * 50);
      double height = 4 * 4000 * d / length - 4 * 4000 * d * d / (length * length);
      assertAt(1200 + 0.6 * d, 2160 - 0.8 * d, height);
      assertThat(game.number("X(Shadow)")).isEqualTo(game.number(X));
      assertThat(game.number("Y(Shadow)")).isEqualTo(game.number(Y));
      assertThat(game.number("X(Body)")).isEqualTo(game.number(X));
      assertThat(game.number("Y(Body)")).isCloseTo(game.number(Y) - 0.15 * height, ROUNDING);
      assertThat(game.text(MOTION)).isEqualTo(tick < LEAP_TICKS ? "leap" : "");
      game.idle(1);
    }
  }

  @Test
  void isStunnedInFlightAndShowsAnotherAnimation() {
    clickAt(1248, 1600);
    for (int tick = 1; tick < LEAP_TICKS; tick++) {
      assertThat(game.number("Stunned")).isEqualTo(1);
      assertThat(game.text(ANIMATION)).isEqualTo("Leap");
      game.hold(Control.DOWN, 1);
      assertThat(game.number(Y)).isEqualTo(1600);
    }
    assertThat(game.idle(1).number("Stunned")).isZero();
    assertThat(game.text(ANIMATION)).isEqualTo("Idle");
    game.hold(Control.DOWN, 1);
    assertAt(1248, 1608, 0);
  }

  @Test
  void hasASoundAtEachEndAndDustThatClears() {
    clickAt(800, 1600);
    assertThat(game.heard()).containsExactly("take-off");
    assertThat(game.idle(LEAP_TICKS - 2).heard()).containsExactly("take-off");
    assertThat(game.number(DUST)).isZero();
    assertThat(game.idle(1).heard()).containsExactly("take-off", "land");
    assertThat(game.number(DUST)).isEqualTo(12);
    assertThat(game.idle(25).number(DUST)).isZero();
  }

  @Test
  void damagesAllWithin275WhereItLands(@TempDir Path folder) throws IOException {
    place(
        folder,
        """
        - {object: Slime, at: [1475, 1600]}
        - {object: Slime, at: [1035, 1380]}
        - {object: Slime, at: [1200, 1600]}
        - {object: Slime, at: [1475.1, 1600]}
        - {object: Slime, at: [1400, 1800]}
        - {object: Slime, at: [400, 1600]}
        """);
    clickAt(1200, 1600);
    assertThat(game.idle(LEAP_TICKS - 2).all("HP")).containsOnly(100.0);
    assertThat(game.idle(1).all("HP")).containsExactly(50.0, 50.0, 50.0, 100.0, 100.0, 100.0);
    assertThat(game.idle(50).all("HP")).containsExactly(50.0, 50.0, 50.0, 100.0, 100.0, 100.0);
  }

  @Test
  void squashedSlimesCountOnceAndComeBack() {
    for (int leap = 0; leap < 3; leap++) {
      clickAt(1720, 1940);
      game.idle(LEAP_TICKS);
    }
    assertThat(game.number("Squashed")).isEqualTo(3);
    assertThat(game.all("HP")).containsExactly(100.0, 100.0, 0.0, 0.0, 0.0, 100.0, 100.0);
    assertThat(game.idle(250 - LEAP_TICKS).all("HP")).containsOnly(100.0);
  }

  @Test
  void landsEarlyOnRaisedGround() {
    // Its top is drawn 150 up, so this aims at Y = 1602. Step 80 is the first under 1,000.
    clickAt(2560, 1452);
    assertThat(game.idle(78).text(MOTION)).isEqualTo("leap");
    assertThat(game.idle(1).text(MOTION)).isEmpty();
    assertAt(400 + 2160 * 80 / 85.0, 1600 + 2 * 80 / 85.0, 1000);
    assertThat(game.number("Y(Shadow)")).isCloseTo(game.number(Y) - 150, ROUNDING);
    assertThat(game.heard()).containsExactly("take-off", "land");
  }

  @Test
  void raisedGroundCountsOnlyPastHalfWay(@TempDir Path folder) throws IOException {
    place(folder, "- {object: Mesa, at: [404, 1300], values: {Rise: 5000}}");
    clickAt(1100, 1600);
    assertThat(game.idle(41).text(MOTION)).isEqualTo("leap");
    assertThat(game.idle(1).text(MOTION)).isEmpty();
    assertAt(400 + 700 * 43 / 85.0, 1600, 5000);
  }

  @Test
  void aLeapOffRaisedGroundComesAllTheWayDown() {
    climb();
    clickAt(1000, 1600);
    assertThat(game.idle(LEAP_TICKS - 2).number(ALTITUDE)).isBetween(1.0, 200.0);
    game.idle(1);
    assertAt(1000, 1600, 0);
  }

  @Test
  void fallsOffACliffAndCannotWalkOrDashUpIt() {
    climb();
    game.hold(Control.LEFT, 1).hold(Control.FIRE_1, 1).idle(13);
    assertThat(game.number(ALTITUDE)).isStrictlyBetween(0.0, 1000.0);
    assertThat(game.idle(20).number(ALTITUDE)).isZero();
    game.hold(Control.RIGHT, 1).hold(Control.FIRE_1, 1).idle(25);
    assertThat(game.number(X)).isBetween(2180.0, 2200.0);
    assertThat(game.hold(Control.RIGHT, 20).number(X)).isBetween(2192.0, 2200.0);
    assertThat(game.number(ALTITUDE)).isZero();
  }

  @Test
  void noLeapStartsDuringADash() {
    game.hold(Control.FIRE_1, 1);
    clickAt(400, 2000);
    assertThat(game.text(NOTICE)).isEqualTo("No leap just now!");
    assertThat(game.number("Stunned")).isZero();
    game.idle(30);
    assertAt(900, 1600, 0);
    assertThat(game.heard()).containsExactly("dash", "refused");
  }

  @Test
  void noDashOrLeapStartsDuringALeap() {
    clickAt(400, 2000);
    assertThat(game.hold(Control.FIRE_1, 1).text(NOTICE)).isEqualTo("No dash just now!");
    clickAt(1600, 1200);
    game.idle(LEAP_TICKS - 3);
    assertAt(400, 2000, 0);
    assertThat(game.heard()).containsExactly("take-off", "refused", "refused", "land");
  }

  @Test
  void leapsOnTheSpotAndKeepsItsHeading() {
    game.hold(Control.DOWN, 1);
    clickAt(400, 1608);
    game.idle(41);
    assertAt(400, 1608, 4 * 4000 * 42 * 43 / (85.0 * 85));
    game.idle(43);
    assertAt(400, 1608, 0);
    assertThat(game.heard()).containsExactly("take-off", "land");
    game.hold(Control.FIRE_1, 1);
    assertAt(400, 1628, 0);
  }

  @Test
  void randomPlayStaysOnScreenAndLeavesNothingBehind() {
    int instances = game.instances();
    game.playAtRandom(
        () -> {
          assertThat(game.number("Top edge(Body)")).isBetween(0.0, 2160.0);
          assertThat(game.number(X)).isBetween(130.0, 3070.0);
        });
    assertThat(game.heard()).contains("dash", "land", "refused");
    assertThat(game.idle(150).instances()).isEqualTo(instances);
  }

  private void climb() {
    clickAt(2560, 1452);
    assertThat(game.idle(LEAP_TICKS).number(ALTITUDE)).isEqualTo(1000);
  }

  /** The view shows the frame at a quarter of its size. */
  private void clickAt(int x, int y) {
    game.click(x / 4, y / 4);
  }

  private void assertAt(double x, double y, double altitude) {
    assertThat(game.number(X)).as(X).isCloseTo(x, ROUNDING);
    assertThat(game.number(Y)).as(Y).isCloseTo(y, ROUNDING);
    assertThat(game.number(ALTITUDE)).as(ALTITUDE).isCloseTo(altitude, ROUNDING);
  }

  private void place(Path folder, String instances) throws IOException {
    String frame =
        """
        rate: 50
        size: [3200, 2400]
        window: [800, 600]
        zoom: 0.25
        include: ['%s']
        instances:
        - {object: Knight, at: [400, 1600]}
        %s
        """
            .formatted(Path.of("eventsheets/leap.yaml").toAbsolutePath(), instances);
    game = new MouseGame(Files.writeString(folder.resolve("room.yaml"), frame), Map.of(), WATCHES);
  }
}
