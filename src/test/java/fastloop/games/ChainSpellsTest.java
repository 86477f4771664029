package fastloop.games;

import static fastloop.games.Arena.place;
import static java.util.stream.Collectors.groupingBy;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/**
 * What takes many seeds or two runs; the rest is in tests/chain-spells. Enemies are known as 1, 2,
 * … in the order placed. Each is followed by its health bar.
 */
class ChainSpellsTest {
  private static final List<String> WATCHES =
      List.of("Log", "HP(Unit)", "NObjects(Burn)", "NObjects(Frost)");
  private static final String LOGGER =
      """
      globals: {Log: ""}
      events:
        - if: On signal "burned"
          then: Set Log to Log + "burn " + Fixed("Burn") + " " + Tick + " " + (Fixed("Enemy") + 1) / 2 + NewLine$
        - if: On signal "frozen"
          then: Set Log to Log + "frost " + Fixed("Frost") + " " + Tick + " " + (Fixed("Enemy") + 1) / 2 + NewLine$
      """;
  private static final String BURN = on(1, 1, "Call Cast Mana Burn(0, 600)");
  private static final String FROST = on(1, 1, "Call Cast Chain Frost(0, 600)");
  private static final String FIRST = place("Shaman", 500, 600, "values: {HP: 9000}");

  private record Hit(String spell, int cast, int tick, int enemy) {
    static Hit parse(String line) {
      String[] words = line.split(" ", -1);
      return new Hit(
          words[0],
          Integer.parseInt(words[1]),
          Integer.parseInt(words[2]),
          Integer.parseInt(words[3]));
    }
  }

  @TempDir Path folder;

  private static String on(int tick, int enemy, String action) {
    return "  - if: Tick = "
        + tick
        + " and (Fixed(Enemy) + 1) / 2 = "
        + enemy
        + "\n    then: "
        + action
        + "\n";
  }

  private static String sturdy(int x, int y) {
    return place("Shaman", x, y, "values: {HP: 9000}");
  }

  /** Enemies stand still here. */
  private Arena field(String instances, String events) throws IOException {
    Path file =
        Arena.write(folder, "chain-spells.yaml", "instances:\n" + instances + LOGGER + events);
    return Arena.load(file, WATCHES, Map.of("StrollRadius", "0"));
  }

  private static List<Hit> hits(Arena arena) {
    return ((String) arena.value("Log")).lines().map(Hit::parse).toList();
  }

  private static List<Integer> enemies(List<Hit> hits) {
    return hits.stream().map(Hit::enemy).toList();
  }

  private static List<Integer> ticks(List<Hit> hits) {
    return hits.stream().map(Hit::tick).toList();
  }

  /** Which enemies come second, over many seeds. */
  private static Set<Integer> secondHits(Arena arena) {
    Set<Integer> seconds = new HashSet<>();
    for (int seed = 0; seed < 60; seed++) {
      seconds.add(hits(arena.withSeed(seed).playTo(100)).get(1).enemy());
    }
    return seconds;
  }

  /** Around the first: 2 and 3 are fair game, 4 is unseen, and the rest are out of the question. */
  private static String mixedCompany() {
    return FIRST
        + sturdy(1100, 600)
        + sturdy(500, 900)
        + place("Shaman", 500, 300, "visible: false")
        + sturdy(1101, 600)
        + place("Golem", 550, 600)
        + place("Shaman", 500, 650, "values: {HP: 0}")
        + place("Squire", 450, 600);
  }

  @Test
  void manaBurnJumpsAtRandomToALivingEnemyWithin600ThatIsNotImmune() throws IOException {
    assertThat(secondHits(field(mixedCompany(), BURN))).containsExactlyInAnyOrder(2, 3, 4);
  }

  @Test
  void chainFrostGoesOnAtRandomToALivingVisibleEnemyWithin600ThatIsNotImmune() throws IOException {
    assertThat(secondHits(field(mixedCompany(), FROST))).containsExactlyInAnyOrder(2, 3);
  }

  @Test
  void castsOfBothSpellsOnOneCrowdKeepTheirOwnState() throws IOException {
    StringBuilder crowd = new StringBuilder();
    for (int i = 0; i < 5; i++) {
      crowd.append(sturdy(500 + 100 * i, 400 + 300 * (i % 2)));
    }
    StringBuilder casts = new StringBuilder();
    for (int i = 0; i < 6; i++) {
      casts.append(on(1 + i / 2, 1 + i % 3, "Call Cast Mana Burn(0, 600)"));
      casts.append(on(1 + i / 2, 1 + i % 3, "Call Cast Chain Frost(0, 600)"));
    }
    Arena field = field(crowd.toString(), casts.toString());

    for (int seed = 0; seed < 10; seed++) {
      Arena arena = field.withSeed(seed).playTo(10);
      assertThat(arena.number("NObjects(Burn)")).isEqualTo(6);
      assertThat(arena.number("NObjects(Frost)")).isEqualTo(6);

      Map<Integer, List<Hit>> byCast =
          hits(arena.playTo(500)).stream().collect(groupingBy(Hit::cast));
      assertThat(byCast).hasSize(12);
      for (List<Hit> cast : byCast.values()) {
        if (cast.get(0).spell().equals("burn")) {
          int start = cast.get(0).tick();
          assertThat(enemies(cast)).containsExactlyInAnyOrder(1, 2, 3, 4, 5);
          assertThat(ticks(cast))
              .containsExactly(start, start + 5, start + 10, start + 15, start + 20);
        } else {
          assertThat(cast).hasSize(7);
          for (int i = 1; i < 7; i++) {
            assertThat(cast.get(i).enemy()).isNotEqualTo(cast.get(i - 1).enemy());
          }
        }
      }
      double lost = arena.numbers("HP(Unit)").stream().mapToDouble(hp -> 9000 - hp).sum();
      assertThat(lost).isEqualTo(6 * 5 * 60 + 6 * 7 * 90);
    }
  }

  @Test
  void aBallFliesTheSameAloneAndAmongOthers() throws IOException {
    String pairs = FIRST + sturdy(900, 600) + sturdy(100, 1500) + sturdy(400, 1500);
    String others =
        on(1, 3, "Call Cast Chain Frost(0, 1000)")
            + on(2, 4, "Call Cast Chain Frost(0, 0)")
            + on(3, 3, "Call Cast Mana Burn(0, 0)");
    List<Hit> alone = hits(field(pairs, FROST).playTo(500));
    List<Hit> among = hits(field(pairs, FROST + others).playTo(500));

    assertThat(among).hasSize(3 * 7 + 2);
    assertThat(among.stream().filter(hit -> hit.enemy() <= 2)).containsExactlyElementsOf(alone);
  }
}
