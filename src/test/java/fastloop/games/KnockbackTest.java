package fastloop.games;

import static fastloop.games.Arena.place;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import fastloop.input.Key;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class KnockbackTest {
  private static final String SLIDING = "If(Horizontal(Imp) = \"knockback\", 1, 0)";
  private static final String TEXT = "Text$(\"Damage text\")";
  private static final String OPACITY = "Opacity(\"Damage text\")";
  private static final String TEXT_Y = "Y(\"Damage text\")";
  private static final List<String> WATCHES =
      List.of(
          "X(Imp)",
          "Y(Imp)",
          "HP(Imp)",
          "X(Tower)",
          "HP(Tower)",
          "X(Smoke)",
          "Standing(Tree)",
          "Level",
          SLIDING,
          TEXT,
          OPACITY,
          TEXT_Y);

  @TempDir Path folder;

  /**
   * The knight stands at (900, 600) and swings on tick 1. Only a bash hurts, and it never fails.
   */
  private Arena sureSwing(int level, String instances) throws IOException {
    Arena arena =
        field(
            instances,
            Map.of(
                "Level",
                String.valueOf(level),
                "Chance",
                "100",
                "SwingDamage",
                "0",
                "ReturnSpeed",
                "0"));
    arena.input().key(Key.SPACE, 1, 1);
    return arena;
  }

  private Arena field(String rest, Map<String, String> globals) throws IOException {
    String yaml = "instances:\n" + place("Knight", 900, 600) + rest;
    return Arena.load(Arena.write(folder, "knockback.yaml", yaml), WATCHES, globals);
  }

  private static Arena shipped(Map<String, String> globals) {
    return Arena.load(Path.of("frames/knockback.yaml"), WATCHES, globals);
  }

  @ParameterizedTest
  @CsvSource({"1, 25, 120", "2, 50, 150", "3, 75, 180", "4, 100, 210"})
  void aBashHurtsAndSlidesAwayInTwentyEqualStepsTwoTicksApart(int level, int damage, double slide)
      throws IOException {
    Arena arena = sureSwing(level, place("Imp", 840, 680));

    assertThat(arena.game().world().rate()).isEqualTo(50);
    for (int tick = 1; tick <= 50; tick++) {
      double way = slide * Math.min((tick - 1) / 2, 20) / 20;
      arena.playTo(tick);
      assertThat(arena.numbers("X(Imp)").get(0)).isCloseTo(840 - 0.6 * way, within(1e-9));
      assertThat(arena.numbers("Y(Imp)").get(0)).isCloseTo(680 + 0.8 * way, within(1e-9));
    }
    assertThat(arena.numbers("HP(Imp)")).containsExactly(300.0 - damage);
    assertThat(arena.value(TEXT)).isEqualTo(List.of(String.valueOf(damage)));
  }

  @Test
  void seventeenInAHundredAttacksBashEachUnitByItsOwnLuck() throws IOException {
    Arena arena = field(place("Imp", 1000, 600).repeat(100), Map.of());
    arena.input().key(Key.SPACE, 1, 1);

    long bashes = 0;
    for (int seed = 0; seed < 500; seed++) {
      List<Double> health = arena.withSeed(seed).playTo(1).numbers("HP(Imp)");
      assertThat(health).containsOnly(295.0, 270.0);
      bashes += health.stream().filter(hp -> hp == 270).count();
    }
    // Three standard deviations; 16% or 18% would be six away.
    assertThat(bashes).isCloseTo(8500, within(250L));
  }

  @Test
  void aStructureIsAttackedButNeverBashed() throws IOException {
    Arena arena = field(place("Tower", 1000, 600), Map.of("Chance", "100"));
    arena.input().key(Key.SPACE, 1, 1).key(Key.Q, 2, 2);
    arena.playTo(20);

    assertThat(arena.numbers("X(Tower)")).containsExactly(1000.0);
    assertThat(arena.numbers("HP(Tower)")).containsExactly(295.0);
    assertThat(arena.numbers(OPACITY)).isEmpty();
  }

  @Test
  void eachStepLeavesOnePuffOfSmokeWhereItEnds() throws IOException {
    Arena arena = sureSwing(1, place("Imp", 1000, 600));

    for (int step = 1; step <= 20; step++) {
      assertThat(arena.playTo(1 + 2L * step).numbers("X(Smoke)"))
          .doesNotHaveDuplicates()
          .endsWith(1000.0 + 6 * step);
    }
    assertThat(arena.playTo(70).numbers("X(Smoke)")).isEmpty();
  }

  @Test
  void eachStepFellsTheTreesWithin200() throws IOException {
    String trees =
        place("Tree", 1060, 800)
            + place("Tree", 1060, 801)
            + place("Tree", 1320, 600)
            + place("Tree", 1321, 600);
    Arena arena = sureSwing(1, place("Imp", 1000, 600) + trees);

    assertThat(arena.playTo(20).numbers("Standing(Tree)")).containsExactly(1.0, 1.0, 1.0, 1.0);
    assertThat(arena.playTo(21).numbers("Standing(Tree)")).containsExactly(0.0, 1.0, 1.0, 1.0);
    assertThat(arena.playTo(40).numbers("Standing(Tree)")).containsExactly(0.0, 1.0, 1.0, 1.0);
    assertThat(arena.playTo(41).numbers("Standing(Tree)")).containsExactly(0.0, 1.0, 0.0, 1.0);
    assertThat(arena.playTo(541).numbers("Standing(Tree)")).containsOnly(1.0);
  }

  @Test
  void theDamageFloatsUpFadesAfterOneSecondAndIsGoneAtThree() throws IOException {
    Arena arena = sureSwing(1, place("Imp", 1000, 600));
    double start = arena.playTo(1).numbers(TEXT_Y).get(0);

    assertThat(arena.playTo(51).numbers(OPACITY)).containsExactly(1.0);
    assertThat(arena.numbers(TEXT_Y)).containsExactly(start - 50);
    assertThat(arena.playTo(52).numbers(OPACITY)).containsExactly(0.99);
    assertThat(arena.playTo(101).numbers(OPACITY)).containsExactly(0.5);
    assertThat(arena.playTo(150).numbers(OPACITY)).containsExactly(0.01);
    assertThat(arena.playTo(151).numbers(OPACITY)).isEmpty();
  }

  @Test
  void aSecondBashStartsAWholeNewSlide() throws IOException {
    Arena arena = sureSwing(1, place("Imp", 1000, 600));
    arena.input().key(Key.Q, 21, 21);

    assertThat(arena.playTo(80).numbers("X(Imp)")).containsExactly(1000.0 + 60 + 120);
    assertThat(arena.numbers("HP(Imp)")).containsExactly(250.0);
  }

  @Test
  void aHundredSlideAtOnceEachWithItsOwnStartDirectionAndLength() throws IOException {
    StringBuilder imps = new StringBuilder();
    for (int i = 0; i < 100; i++) {
      imps.append(place("Imp", 675 + i % 10 * 50, 375 + i / 10 * 50));
    }
    // Imp i, whose Fixed number is 2 i + 2, is bashed on tick 1 + i mod 7, at level 1 + i mod 4.
    String events =
        """
        events:
          - if: Tick = 1 + (Fixed("Target") / 2 - 1) mod 7 and For each ("Target")
            then: |
              Set Level to 1 + (Fixed("Target") / 2 - 1) mod 4
              Call Bash(900, 600)
        """;
    Arena arena = field(imps + events, Map.of("ReturnSpeed", "0"));

    for (int tick = 1; tick <= 50; tick++) {
      List<Double> xs = arena.playTo(tick).numbers("X(Imp)");
      List<Double> ys = arena.numbers("Y(Imp)");
      for (int i = 0; i < 100; i++) {
        double dx = i % 10 * 50 - 225;
        double dy = i / 10 * 50 - 225;
        int steps = Math.min(Math.max(tick - 1 - i % 7, 0) / 2, 20);
        double stretch = 1 + (120 + 30 * (i % 4)) * steps / 20.0 / Math.hypot(dx, dy);
        assertThat(xs.get(i)).isCloseTo(900 + dx * stretch, within(1e-9));
        assertThat(ys.get(i)).isCloseTo(600 + dy * stretch, within(1e-9));
      }
      if (tick >= 7 && tick <= 40) {
        assertThat(arena.numbers(SLIDING)).hasSize(100).containsOnly(1.0);
      }
    }
  }

  @Test
  void inTheShippedFrameAQuakeSlidesAllTheImpsAndTheFieldRecovers() {
    Arena arena = shipped(Map.of());
    List<Double> homes = arena.numbers("X(Imp)");
    int instances = arena.game().world().instances().size();
    arena.input().key(Key.DIGIT_4, 1, 1).key(Key.Q, 2, 2);

    assertThat(arena.playTo(41).numbers(SLIDING)).hasSize(100).containsOnly(1.0);
    assertThat(arena.numbers("HP(Imp)")).containsOnly(200.0);
    assertThat(arena.numbers("Standing(Tree)")).contains(0.0, 1.0);
    assertThat(arena.playTo(600).numbers("X(Imp)")).isEqualTo(homes);
    assertThat(arena.game().world().instances()).hasSize(instances);
  }

  @Test
  void theLevelStaysFromOneToFour() {
    assertThat(shipped(Map.of("Level", "9")).number("Level")).isEqualTo(4);
    assertThat(shipped(Map.of("Level", "0")).number("Level")).isEqualTo(1);
  }
}
