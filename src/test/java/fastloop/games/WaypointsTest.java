package fastloop.games;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/**
 * What takes a model or random input; the rest is in tests/waypoints. The guard starts on the last
 * post.
 */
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

  private static Point place(MouseGame game, String object) {
    return new Point(game.number("X(" + object + ")"), game.number("Y(" + object + ")"));
  }

  private static MouseGame play(Map<String, String> globals) {
    return new MouseGame(
        Path.of("frames/waypoints.yaml"),
        globals,
        List.of("X(Guard)", "Y(Guard)", "Angle(Guard)", NEXT, "Count(PathX(Cat))", "X(Flag)"));
  }
}
