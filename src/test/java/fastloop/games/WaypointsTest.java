package fastloop.games;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import fastloop.input.Button;
import fastloop.input.Control;
import fastloop.input.Input;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The guard starts on the last post, and the cat at (400, 470). */
class WaypointsTest {
  private static final double ROUNDING = 1e-6;
  private static final List<Point> POSTS =
      List.of(
          new Point(400, 92),
          new Point(660, 140),
          new Point(680, 420),
          new Point(400, 320),
          new Point(124, 428),
          new Point(140, 140));
  private static final String NEXT = "PathIndex(Guard)";
  private static final String ANIMATION = "Animation$(\"Cat\")";

  private record Point(double x, double y) {
    double distanceTo(Point other) {
      return Math.hypot(other.x - x, other.y - y);
    }

    double degreesTo(Point other) {
      return Math.toDegrees(Math.atan2(y - other.y, other.x - x));
    }
  }

  @ParameterizedTest
  @CsvSource({"2, 20", "3.5, 60", "7, 0", "12, 0.5", "12, 10"})
  void theGuardLoopsAtItsSpeedAndTakesTheNextPostWithinReach(double speed, double reach) {
    MouseGame game = play(Map.of("GuardSpeed", "" + speed, "GuardReach", "" + reach));
    int taken = 0;
    while (taken < 3 * POSTS.size()) {
      Point post = POSTS.get(taken % POSTS.size());
      Point before = place(game, "Guard");
      Point after = place(game.idle(1), "Guard");
      double way = before.distanceTo(post);
      if (way - speed <= reach) {
        taken++;
      }
      assertThat(game.number(NEXT)).isEqualTo(taken % POSTS.size());
      // What is left of a step at a post goes toward the next.
      assertThat(post.distanceTo(after)).isCloseTo(Math.abs(way - speed), within(ROUNDING));
      assertThat(way < speed ? way + post.distanceTo(after) : before.distanceTo(after))
          .isCloseTo(speed, within(ROUNDING));
    }
  }

  @Test
  void theGuardTurnsALittleOnEachTickUntilItFacesThePost() {
    MouseGame game = play(Map.of());
    int turning = 0;
    for (int tick = 0; tick < 1800; tick++) {
      double before = game.number("Angle(Guard)");
      Point post = POSTS.get((int) game.idle(1).number(NEXT));
      double wanted = Math.IEEEremainder(place(game, "Guard").degreesTo(post) - before, 360);
      assertThat(Math.IEEEremainder(game.number("Angle(Guard)") - before, 360))
          .isCloseTo(Math.max(-4, Math.min(4, wanted)), within(ROUNDING));
      turning += Math.abs(wanted) > 4 ? 1 : 0;
    }
    assertThat(turning).isBetween(150, 300);
  }

  @Test
  void theArrowsSetSpeedAndReachDownToZero() {
    MouseGame game = play(Map.of()).hold(Control.UP, 1).hold(Control.RIGHT, 1);
    assertThat(game.number("PathSpeed(Guard)")).isEqualTo(3);
    assertThat(game.number("PathReach(Guard)")).isEqualTo(30);
    for (int press = 0; press < 5; press++) {
      game.hold(Control.DOWN, 1).hold(Control.LEFT, 1);
    }
    assertThat(game.number("PathReach(Guard)")).isZero();
    Point stopped = place(game, "Guard");
    assertThat(place(game.idle(10), "Guard")).isEqualTo(stopped);
  }

  @Test
  void theCatWalksTheClicksInOrderAndStops() {
    MouseGame game = play(Map.of());
    assertCatAt(game.idle(10), 400, 470);
    game.click(100, 470).idle(1).click(100, 170).idle(1).click(700, 170);
    assertThat(game.all("X(Flag)")).containsExactly(100.0, 100.0, 700.0);
    assertThat(game.text(ANIMATION)).isEqualTo("Trot");
    assertCatAt(game.idle(95), 100, 470);
    assertCatAt(game.idle(100), 100, 170);
    assertCatAt(game.idle(100), 400, 170);
    assertThat(game.all("X(Flag)")).containsExactly(700.0);
    assertThat(game.all("Number")).containsExactly(1.0);
    assertCatAt(game.idle(100), 700, 170);
    assertCatAt(game.idle(100), 700, 170);
    assertThat(game.all("X(Flag)")).isEmpty();
    assertThat(game.text(ANIMATION)).isEqualTo("Sit");
    assertThat(game.heard()).containsExactly("plant", "plant", "plant", "reach", "reach", "reach");
    assertCatAt(game.click(700, 200).idle(50), 700, 200);
  }

  @Test
  void clicksOnOneSpotAreAllTaken() {
    MouseGame game = play(Map.of()).click(400, 470).idle(1);
    assertThat(game.all("X(Flag)")).isEmpty();
    game.click(430, 470).idle(1).click(430, 470).idle(1).click(430, 500);
    assertThat(game.idle(6).all("Number")).containsExactly(1.0);
    assertCatAt(game.idle(20), 430, 500);
  }

  @Test
  void aFullQueueRefusesAClickAndARightClickEmptiesIt() {
    MouseGame game = play(Map.of("MostStops", "2"));
    game.click(100, 470).idle(1).click(200, 100).idle(1).click(300, 100);
    assertThat(game.all("X(Flag)")).containsExactly(100.0, 200.0);
    assertThat(game.heard()).containsExactly("plant", "plant", "full");
    game.tick(Input.NONE.pointingAt(10, 10).with(Button.RIGHT));
    assertThat(game.all("X(Flag)")).isEmpty();
    assertCatAt(game.idle(50), 385, 470);
  }

  @Test
  void randomPlayKeepsAFlagOnEachStopAndLeavesNothingBehind() {
    MouseGame game = play(Map.of());
    int instances = game.instances();
    game.playAtRandom(
        () ->
            assertThat(game.all("X(Flag)"))
                .hasSize((int) game.number("Count(PathX(Cat))"))
                .hasSizeLessThanOrEqualTo(20));
    assertThat(game.heard()).contains("full", "reach");
    assertThat(game.idle(6000).instances()).isEqualTo(instances);
  }

  private static void assertCatAt(MouseGame game, double x, double y) {
    Point cat = place(game, "Cat");
    assertThat(cat.distanceTo(new Point(x, y))).as("from %s", cat).isLessThan(ROUNDING);
  }

  private static Point place(MouseGame game, String object) {
    return new Point(game.number("X(" + object + ")"), game.number("Y(" + object + ")"));
  }

  private static MouseGame play(Map<String, String> globals) {
    return new MouseGame(
        Path.of("frames/waypoints.yaml"),
        globals,
        List.of(
            "X(Guard)",
            "Y(Guard)",
            "Angle(Guard)",
            "PathSpeed(Guard)",
            "PathReach(Guard)",
            NEXT,
            "X(Cat)",
            "Y(Cat)",
            "Count(PathX(Cat))",
            ANIMATION,
            "X(Flag)",
            "Number"));
  }
}
