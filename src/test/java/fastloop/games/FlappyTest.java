package fastloop.games;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import fastloop.display.View;
import fastloop.game.CompiledFrame;
import fastloop.game.Game;
import fastloop.input.Input;
import fastloop.input.Key;
import fastloop.saves.Saver;
import fastloop.source.Diagnostics;
import fastloop.world.Instance;
import fastloop.world.Pane;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BooleanSupplier;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class FlappyTest {
  private static final Input UP = Input.NONE.with(Key.UP);
  private static final double CLOSE = 1e-9;
  private static final CompiledFrame FLAPPY = load(Map.of());

  /** The bot is held to a rate that a finger can reach. */
  private static final int STEPS_BETWEEN_FLAPS = 7;

  private Game game = FLAPPY.start(0);
  private int sinceFlap = STEPS_BETWEEN_FLAPS;

  private static CompiledFrame load(Map<String, String> globals) {
    Diagnostics diagnostics = new Diagnostics();
    return CompiledFrame.load(
            Path.of("frames/flappy.yaml"),
            List.of("Animation frame(Bird)", "If(Body is visible, 1, 0)"),
            globals,
            diagnostics)
        .orElseThrow(() -> new AssertionError(diagnostics.render()));
  }

  /** A flight in which the bird hangs still at that height. */
  private static Game hovering(String altitude) {
    Game game = load(Map.of("Gravity", "0", "FlapSpeed", "0", "StartAltitude", altitude)).start(0);
    game.tick(UP);
    return game;
  }

  private double number(String name) {
    return (Double) game.world().globals().get(name);
  }

  private boolean is(String state) {
    return state.equals(game.world().globals().get("State"));
  }

  private List<Instance> all(String name) {
    return game.world().instances().stream().filter(each -> each.name().equals(name)).toList();
  }

  private Instance the(String name) {
    return all(name).get(0);
  }

  private static double altitude(Instance instance) {
    return (410 - instance.y()) / 100;
  }

  private void idle(int ticks) {
    for (int tick = 0; tick < ticks; tick++) {
      game.tick(Input.NONE);
    }
  }

  private static void until(BooleanSupplier done, Runnable step) {
    for (int tick = 0; !done.getAsBoolean(); tick++) {
      assertThat(tick).as("ticks spent waiting").isLessThan(10_000);
      step.run();
    }
  }

  /** Whether some way of flapping, from this choice on, lives through the next 40 steps. */
  private boolean survives(
      boolean flaps, int step, double x, double velocity, int since, Set<List<Long>> tried) {
    double t = 0.02 * number("Speed");
    double v = flaps ? 15 : velocity;
    double next = x + v * t - 75 * t * t;
    if (next < 0.05 || next > 3.45) {
      return false;
    }
    for (Instance obstacle : all("Obstacle")) {
      double ahead = obstacle.x() - 320 * t * step - 150;
      if (Math.abs(ahead) < 34 && Math.abs(altitude(obstacle) - next) < 0.32) {
        return false;
      }
    }
    int waited = flaps ? 1 : since + 1;
    return step == 40
        || (tried.add(List.of((long) step, (long) waited, Math.round(next * 100)))
            && (survives(false, step + 1, next, v - 150 * t, waited, tried)
                || (waited >= STEPS_BETWEEN_FLAPS
                    && survives(true, step + 1, next, v - 150 * t, waited, tried))));
  }

  /** One tick of a bot that presses Up only when it must. */
  private void fly() {
    boolean flaps =
        sinceFlap >= STEPS_BETWEEN_FLAPS
            && (is("ready")
                || !survives(
                    false, 1, number("Altitude"), number("Velocity"), sinceFlap, new HashSet<>()));
    sinceFlap = flaps ? 1 : sinceFlap + 1;
    game.tick(flaps ? UP : Input.NONE);
  }

  private void flyToScore(int score) {
    until(() -> number("Score") >= score, this::fly);
  }

  private void dropAndRest() {
    until(() -> is("ready") || is("over"), () -> idle(1));
    idle(30);
  }

  @ParameterizedTest
  @CsvSource({"0", "1", "2", "3", "4"})
  void aBotScoresTenWithoutLosingALife(long seed) {
    game = FLAPPY.start(seed);
    flyToScore(10);

    assertThat(number("Lives")).isEqualTo(3);
    assertThat(number("Best")).isEqualTo(number("Score"));
  }

  @ParameterizedTest
  @CsvSource({"0, 1", "25, 1.5", "50, 2", "500, 2"})
  void birdAndObstaclesStepByTheSameTimeWhichGrowsWithTheScore(String score, double speed) {
    game = load(Map.of("Score", score)).start(0);
    double t = 0.02 * speed;
    double x = 1.5;
    double v = 15;
    for (int step = 0; step < 6; step++) {
      game.tick(step == 0 ? UP : Input.NONE);
      x += v * t - 150 * t * t / 2;
      v -= 150 * t;

      assertThat(altitude(the("Body"))).isCloseTo(x, within(CLOSE));
      assertThat(number("Velocity")).isCloseTo(v, within(CLOSE));
      assertThat(the("Obstacle").x()).isCloseTo(670 - 320 * t * step, within(CLOSE));
    }
    game.tick(UP);

    assertThat(number("Velocity")).isCloseTo(15 - 150 * t, within(CLOSE));
    assertThat(number("Speed")).isEqualTo(speed);
    assertThat(game.world().rate()).isEqualTo(50);
  }

  @Test
  void theShownBirdFlapsTipsAndRightsItselfWhileTheBodyStaysUnseenAndLevel() {
    game.tick(UP);
    Set<Object> poses = new HashSet<>();
    for (int step = 1; step <= 11; step++) {
      idle(1);
      poses.add(game.watch().get(0));

      assertThat(the("Bird").angle() / 360).isCloseTo(-0.02 * step, within(CLOSE));
      assertThat(the("Bird").y()).isEqualTo(the("Body").y());
      assertThat(the("Body").angle()).isZero();
    }
    game.tick(UP);

    assertThat(the("Bird").angle()).isZero();
    assertThat(poses).containsExactlyInAnyOrder(List.of(0.0), List.of(1.0), List.of(2.0));
    assertThat(game.watch().get(1)).isEqualTo(List.of(0.0));
  }

  @ParameterizedTest
  @CsvSource({"-0.001, falling", "0, flying", "3.5, flying", "3.501, falling"})
  void itLivesFromTheLowMarkToThreeAndAHalfMetresAbove(String altitude, String state) {
    game = hovering(altitude);

    assertThat(game.world().globals()).containsEntry("State", state);
  }

  @ParameterizedTest
  @CsvSource({"0, falling", "-28, flying"})
  void onlyTheBodyMeetsAnObstacle(int above, String state) {
    game = hovering("1.5");
    Instance obstacle = the("Obstacle");
    obstacle.setPosition(153, 260 + above);
    idle(1);

    assertThat(the("Bird").overlaps(150, 260, obstacle)).isTrue();
    assertThat(game.world().globals()).containsEntry("State", state);
  }

  @Test
  void aDeadBirdStopsWithASoundFallsFifteenStepsAndReturnsWithItsScore() {
    flyToScore(3);
    double score = number("Score");
    until(() -> is("falling"), () -> idle(1));
    double crash = number("Altitude");

    assertThat(number("Velocity")).isZero();
    assertThat(game.cues().toString()).contains("crash.wav");
    for (int step = 1; step < 15; step++) {
      game.tick(step % 2 == 0 ? UP : Input.NONE);
      double t = step * 0.02 * number("Speed");

      assertThat(number("Altitude")).isCloseTo(crash - 75 * t * t, within(CLOSE));
      assertThat(number("Lives")).isEqualTo(3);
    }
    idle(1);

    assertThat(number("Lives")).isEqualTo(2);
    assertThat(number("Score")).isEqualTo(score);
    assertThat(altitude(the("Bird"))).isEqualTo(1.5);
    assertThat(the("Bird").angle()).isZero();
    game.tick(UP);
    assertThat(is("ready")).as("a late tap starts nothing").isTrue();
  }

  @Test
  void obstaclesComeAtRandomHeightsAndInPairsOnlyIfOverOnePointTwoApart() {
    List<Double> heights = new ArrayList<>();
    List<Double> gaps = new ArrayList<>();
    for (int seed = 0; seed < 300; seed++) {
      game = FLAPPY.start(seed);
      game.tick(UP);
      List<Double> wave = all("Obstacle").stream().map(FlappyTest::altitude).toList();
      assertThat(wave).hasSizeBetween(1, 2);
      heights.addAll(wave);
      if (wave.size() == 2) {
        gaps.add(Math.abs(wave.get(0) - wave.get(1)));
      }
    }

    assertThat(Collections.min(heights)).isBetween(0.0, 0.3);
    assertThat(Collections.max(heights)).isBetween(3.2, 3.5);
    assertThat(gaps).hasSizeBetween(60, 180);
    assertThat(Collections.min(gaps)).isStrictlyBetween(1.2, 1.3);
  }

  @Test
  void eachObstacleScoresWhenItFinishesItsWay() {
    fly();
    Set<Integer> sizes = new HashSet<>();
    for (int wave = 0; wave < 8; wave++) {
      double before = number("Score");
      int size = all("Obstacle").size();
      sizes.add(size);
      until(() -> the("Obstacle").x() < -20, this::fly);
      assertThat(number("Score")).isEqualTo(before);
      until(() -> the("Obstacle").x() == 670, this::fly);
      assertThat(number("Score")).isEqualTo(before + size);
    }
    assertThat(sizes).containsExactlyInAnyOrder(1, 2);
  }

  @ParameterizedTest
  @CsvSource({"Sky", "Clouds"})
  void theSceneryScrolls(String name) {
    Pane pane =
        game.world().stage().panes().stream()
            .filter(each -> each.layer().name().equals(name))
            .findFirst()
            .orElseThrow();
    View before = pane.view(640, 480);
    assertThat(pane.view(640, 480)).usingRecursiveComparison().isEqualTo(before);
    flyToScore(1);

    assertThat(pane.view(640, 480).across())
        .usingRecursiveComparison()
        .isNotEqualTo(before.across());
  }

  @Test
  void theBestScoreOutlivesTheGameAndTheRun(@TempDir Path folder) {
    List<Object> problems = new ArrayList<>();
    double score;
    try (Saver saver = Saver.open(folder.resolve("save.json"), problems::add)) {
      game = FLAPPY.start(0, saver);
      flyToScore(4);
      score = number("Score");
      for (int life = 0; life < 3; life++) {
        dropAndRest();
        assertThat(is("over")).isEqualTo(life == 2);
        game.tick(UP);
      }
      assertThat(game.world().globals()).containsEntry("Score", 0.0).containsEntry("Lives", 3.0);
    }
    try (Saver saver = Saver.open(folder.resolve("save.json"), problems::add)) {
      game = FLAPPY.start(0, saver);
      flyToScore(1);

      assertThat(number("Best")).isEqualTo(score);
    }
    assertThat(problems).isEmpty();
  }

  @Test
  void practiceIsSlowerAndSetsNoRecord() {
    game.tick(Input.NONE.with(Key.P));
    game.tick(UP);

    assertThat(number("Velocity")).isCloseTo(15 - 150 * 0.008, within(CLOSE));
    the("Obstacle").setX(-30);
    idle(1);
    assertThat(game.world().globals()).containsEntry("Score", 1.0).containsEntry("Best", 0.0);
  }
}
