package fastloop.games;

import static fastloop.input.Control.DOWN;
import static fastloop.input.Control.FIRE_1;
import static fastloop.input.Control.LEFT;
import static fastloop.input.Control.RIGHT;
import static fastloop.input.Control.UP;
import static org.assertj.core.api.Assertions.assertThat;

import fastloop.game.CompiledFrame;
import fastloop.game.Game;
import fastloop.input.Control;
import fastloop.input.Input;
import fastloop.source.Diagnostics;
import fastloop.world.Instance;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.function.BooleanSupplier;
import org.junit.jupiter.api.Test;

/** Puts the hero at each labelled place, and does what the label says. */
class PlaygroundTest {
  private static final double GROUND = 431;
  private static final CompiledFrame PLAYGROUND = load();

  private final Game game = PLAYGROUND.start(0);
  private final Instance hero = all("Hero").get(0);
  private double highest = GROUND;

  private static CompiledFrame load() {
    Diagnostics diagnostics = new Diagnostics();
    return CompiledFrame.load(
            Path.of("frames/playground.yaml"),
            List.of("Animation$(Hero)", "Text$(Callout)"),
            Map.of(),
            diagnostics)
        .orElseThrow(() -> new AssertionError(diagnostics.render()));
  }

  private List<Instance> all(String name) {
    return game.world().instances().stream().filter(each -> each.name().equals(name)).toList();
  }

  private Object animation() {
    return ((List<?>) game.watch().get(0)).get(0);
  }

  private Object callout() {
    return ((List<?>) game.watch().get(1)).get(0);
  }

  private boolean isGrounded() {
    return (Double) hero.values().get("Grounded") != 0;
  }

  private void hold(int ticks, Control... controls) {
    Input input = Input.NONE;
    for (Control control : controls) {
      input = input.with(0, control);
    }
    for (int tick = 0; tick < ticks; tick++) {
      game.tick(input);
      highest = Math.min(highest, hero.y());
    }
  }

  private void until(BooleanSupplier done, Control... controls) {
    for (int tick = 0; !done.getAsBoolean(); tick++) {
      assertThat(tick).as("ticks spent waiting, at %s, %s", hero.x(), hero.y()).isLessThan(600);
      hold(1, controls);
    }
  }

  private void standAt(double x, double y) {
    hero.setPosition(x, y);
    hold(2);
    assertThat(isGrounded()).isTrue();
  }

  private void jump(Control direction) {
    hold(1, FIRE_1, direction);
    until(this::isGrounded, FIRE_1, direction);
  }

  @Test
  void aTapHopsAndAHeldButtonRisesHigherThanThePillar() {
    hold(2);
    hold(3, FIRE_1);
    hold(60);
    assertThat(GROUND - highest).isBetween(32.0, 50.0);
    hold(60, FIRE_1);
    assertThat(GROUND - highest).isEqualTo(105);
  }

  @Test
  void theHeroShowsWhatItDoesAndFacesWhereItGoes() {
    hold(2);
    assertThat(animation()).isEqualTo("Stand");
    hold(5, LEFT);
    assertThat(animation()).isEqualTo("Run");
    assertThat(hero.xScale()).isEqualTo(-1);
    hold(5, FIRE_1);
    assertThat(animation()).isEqualTo("Jump");
    hold(20, FIRE_1);
    assertThat(animation()).isEqualTo("Fall");
    assertThat(callout()).isEqualTo("");
  }

  @Test
  void aLateJumpAndAnEarlyOneBothWorkAndAreNamed() {
    standAt(280, 335);
    until(() -> !isGrounded(), RIGHT);
    hold(3, RIGHT);
    hold(10, FIRE_1);
    assertThat(hero.y()).isLessThan(300);
    assertThat(callout()).isEqualTo("Coyote time!");

    until(() -> hero.y() > 400);
    hold(15, FIRE_1);
    assertThat(hero.y()).isLessThan(380);
    assertThat(callout()).isEqualTo("Buffered jump!");
  }

  @Test
  void theHillIsCrossedBothWaysWithoutLeavingTheGround() {
    standAt(440, GROUND);
    until(() -> hero.x() > 820 || !isGrounded(), RIGHT);
    assertThat(hero.x()).isGreaterThan(820);
    until(() -> hero.x() < 440 || !isGrounded(), LEFT);
    assertThat(hero.x()).isLessThan(440);
    assertThat(highest).isEqualTo(335);
  }

  @Test
  void aPlankIsJumpedThroughAndDroppedThrough() {
    standAt(880, GROUND);
    hold(60, FIRE_1);
    assertThat(hero.y()).isEqualTo(367);
    hold(1);
    hold(30, DOWN, FIRE_1);
    assertThat(hero.y()).isEqualTo(GROUND);
  }

  @Test
  void theLadderLeadsUpAndDown() {
    standAt(1040, GROUND);
    hold(20, UP);
    assertThat(animation()).isEqualTo("Climb");
    hold(130, UP);
    assertThat(hero.y()).isEqualTo(175);
    assertThat(animation()).isEqualTo("Stand");
    hold(150, DOWN);
    assertThat(hero.y()).isEqualTo(GROUND);
  }

  @Test
  void theSpringReachesItsLedge() {
    standAt(1120, GROUND);
    until(() -> !isGrounded(), RIGHT);
    assertThat(game.cues().toString()).contains("spring.wav");
    until(() -> hero.y() < 300);
    until(() -> hero.x() > 1220, RIGHT);
    until(this::isGrounded);
    assertThat(hero.y()).isEqualTo(239);
  }

  @Test
  void theRaftAndTheLiftCarryTheHero() {
    Instance raft = all("Raft").get(0);
    standAt(raft.x() + 40, raft.y() - 1);
    hold(73);
    assertThat(hero.x()).isBetween(1538.0, 1541.0);

    Instance lift = all("Raft").get(1);
    standAt(lift.x() + 40, lift.pixelY() - 1);
    until(() -> hero.y() == 239 || !isGrounded());
    assertThat(hero.y()).isEqualTo(239);
  }

  @Test
  void theCrusherSendsTheHeroBack() {
    standAt(1900, GROUND);
    until(() -> callout().equals("Crushed!"));
    hold(5);
    assertThat(List.of(hero.x(), hero.y())).containsExactly(1820.0, GROUND);
  }

  @Test
  void onlyTheFeatherGivesADoubleJump() {
    standAt(1990, GROUND);
    hold(20, FIRE_1);
    hold(1);
    hold(60, FIRE_1);
    assertThat(GROUND - highest).isEqualTo(105);

    until(() -> all("Feather").isEmpty(), RIGHT);
    hold(20, FIRE_1);
    hold(1);
    jump(RIGHT);
    assertThat(callout()).isEqualTo("Double jump!");
    assertThat(hero.y()).isEqualTo(271);
  }

  @Test
  void theHeroBouncesOffAWalker() {
    Instance walker = all("Walker").get(0);
    hero.setPosition(walker.x(), walker.y() - 30);
    hold(20);
    assertThat(hero.y()).isLessThan(walker.y() - 50);
  }

  @Test
  void everyWalkerKeepsTurningAndNoneFallsOffItsLedge() {
    hold(2);
    List<Instance> walkers = all("Walker");
    List<Double> heights = walkers.stream().map(Instance::y).toList();
    int[] turns = new int[walkers.size()];
    for (int tick = 0; tick < 3000; tick++) {
      List<Double> facings = walkers.stream().map(Instance::xScale).toList();
      hold(1);
      for (int i = 0; i < turns.length; i++) {
        turns[i] += walkers.get(i).xScale() == facings.get(i) ? 0 : 1;
      }
    }

    assertThat(walkers).hasSize(43).extracting(Instance::y).isEqualTo(heights);
    for (int count : turns) {
      assertThat(count).isBetween(2, 60);
    }
  }
}
