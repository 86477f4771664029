package fastloop.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.image.BufferedImage;
import java.io.IOException;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ExploreCommandTest {
  private static final String CORRIDOR =
      """
      window: [320, 64]
      globals: {Keys: 0, Won: 0}
      objects:
        Hero: {size: [8, 8]}
      instances:
        - {object: Hero, at: [100, 20]}
      events:
        - if: ("Player 1") holds right
          then: (Hero) Add 2 to X
        - if: ("Player 1") holds left
          then: (Hero) Subtract 2 from X
        - if: X("Hero") < 10
          then: Set Keys to 1
        - if: X("Hero") > 280 and Keys = 1
          then: Set Won to 1
      """;
  private static final String WALLS = "  - then: (Hero) Set X to Clamp(X, 0, 300)\n";

  @TempDir Path folder;
  private final StringWriter out = new StringWriter();
  private final StringWriter err = new StringWriter();

  private int fastloop(Object... words) {
    return Main.run(Stream.of(words).map(Object::toString).toArray(String[]::new), out, err);
  }

  private Path game(String text) throws IOException {
    return Files.writeString(folder.resolve("game.yaml"), text);
  }

  private Path test() {
    return folder.resolve("way.test.yaml");
  }

  private int explore(String game, Object... options) throws IOException {
    return exploreFor(30_000, game, options);
  }

  private int exploreFor(int steps, String game, Object... options) throws IOException {
    return fastloop(
        Stream.concat(
                Stream.of("explore", game(game), "--steps", steps, "--out", test()),
                Stream.of(options))
            .toArray());
  }

  @Test
  void aWayToTheGoalIsShortAndItsTestPasses() throws IOException {
    assertThat(explore(CORRIDOR + WALLS, "--until", "Won = 1")).as(err.toString()).isZero();
    // 46 ticks to the key, and 137 back to the far end.
    assertThat(out.toString()).contains("game (Hero)", "on tick 183, Won = 1 holds");
    assertThat(fastloop("test", test())).as(err.toString()).isZero();
  }

  @Test
  void theTestOfWhatMustNeverBeFailsUntilTheGameIsFixed() throws IOException {
    assertThat(explore(CORRIDOR, "--never", "X(\"Hero\") > 400")).isEqualTo(1);
    assertThat(fastloop("test", test())).isEqualTo(1);
    game(CORRIDOR + WALLS);
    assertThat(fastloop("test", test())).isZero();
  }

  @ParameterizedTest
  @CsvSource({"--until, 1", "--never, 0"})
  void findingNothingClaimsNothing(String option, int status) throws IOException {
    assertThat(explore(CORRIDOR + WALLS, option, "Won = 2")).isEqualTo(status);
    assertThat(out.toString()).containsPattern("tried 3\\d{4} steps").contains("there may be one");
    assertThat(test()).doesNotExist();
  }

  @ParameterizedTest
  @CsvSource({"--until, 0", "--never, 1"})
  void aConditionMayHoldFromTheStart(String option, int status) throws IOException {
    assertThat(explore(CORRIDOR, option, "Won = 0", "--map", folder.resolve("map.png")))
        .as(err.toString())
        .isEqualTo(status);
    assertThat(fastloop("test", test())).as(err.toString()).isEqualTo(status);
  }

  @Test
  void aGoalMayEndTheGame() throws IOException {
    String ending = "  - if: Won = 1\n    then: End the application\n";

    assertThat(explore(CORRIDOR + WALLS + ending, "--until", "Won = 1")).isZero();
    assertThat(fastloop("test", test())).as(err.toString()).isZero();
  }

  @Test
  void aClickMayJumpToAFrameWithMoreObjects() throws IOException {
    Files.writeString(
        folder.resolve("level.yaml"),
        """
        objects: {A: {size: [8, 8]}, B: {size: [8, 8]}, C: {size: [8, 8]}}
        instances: [{object: C, at: [0, 0]}]
        """);
    String title =
        """
        globals: {Won: 0}
        objects: {Door: {size: [8, 8]}}
        instances: [{object: Door, at: [20, 20]}]
        events:
          - if: User clicks with left button on ("Door")
            then: Jump to frame "level.yaml"
        """;

    assertThat(explore(title, "--never", "Won = 1")).as(err.toString()).isZero();
    assertThat(out.toString()).contains("in: game, level");
  }

  @Test
  void aRunErrorOnTheWayGetsItsOwnTest() throws IOException {
    String fault = "  - if: Keys = 1\n    then: Set Won to Sqr(-Keys)\n";
    Path errorTest = folder.resolve("way-error.test.yaml");

    assertThat(explore(CORRIDOR + fault, "--never", "Won = 2")).isEqualTo(1);
    assertThat(out.toString()).contains("on tick 46, a run error at", "game.yaml:17");
    assertThat(fastloop("test", errorTest)).isEqualTo(1);
    game(CORRIDOR);
    assertThat(fastloop("test", errorTest)).as(err.toString()).isZero();
  }

  @Test
  void leavingTheFrameIsAFault() throws IOException {
    assertThat(explore(CORRIDOR)).isEqualTo(1);
    assertThat(out.toString()).contains("Hero has left the frame");
    assertThat(fastloop("test", test())).isEqualTo(1);
    game(CORRIDOR + WALLS);
    assertThat(fastloop("test", test())).as(err.toString()).isZero();
  }

  @Test
  void aHeroWhoHasDiedMayLieOutsideTheFrame() throws IOException {
    String pit =
        CORRIDOR.replace("(\"Player 1\") holds", "Keys = 0 and (\"Player 1\") holds")
            + WALLS
            + "  - if: Keys = 1\n    then: (Hero) Add 3 to Y\n";

    assertThat(explore(pit)).as(out.toString()).isZero();
    assertThat(explore(pit.replace("Keys = 0 and ", ""))).isEqualTo(1);
    assertThat(out.toString()).contains("Hero has left the frame");
  }

  @Test
  void aDeadHeroIsNoFaultInAGameOfOneButton() throws IOException {
    String bird =
        """
        globals: {Dead: false}
        objects:
          Bird: {size: [8, 8], values: {Fall: 0}}
        instances: [{object: Bird, at: [100, 200]}]
        events:
          - then: |
              (Bird) Add 0.2 to Fall
              (Bird) Add Fall to Y
          - if: Upon pressing "Space" and Dead is off
            then: (Bird) Set Fall to -4
          - if: Y("Bird") < 0 or Y("Bird") > 470
            then: Set Dead on
        """;

    assertThat(explore(bird)).as(out.toString()).isZero();
    assertThat(out.toString()).contains("game (Bird)");
    assertThat(explore(bird.replace(" and Dead is off", ""))).isEqualTo(1);
  }

  @Test
  void theWayHasNoNeedlessPressAndShowsEachTurn() throws IOException {
    String code =
        """
        globals: {Stage: 0}
        events:
          - if: Upon pressing "A" and Stage = 2
            then: Set Stage to 3
          - if: Upon pressing "B" and Stage = 1
            then: Set Stage to 2
          - if: Upon pressing "A" and Stage = 0
            then: Set Stage to 1
        """;

    assertThat(explore(code, "--until", "Stage = 3")).isZero();

    assertThat(Files.readAllLines(test()).stream().filter(line -> line.contains("key:")))
        .map(line -> line.replaceAll(".*key: (.*?), ticks.*", "$1"))
        .containsExactly("A", "B", "A");
    assertThat(out.toString()).contains("on tick 48,");
  }

  @Test
  void itSolvesAPuzzleOfCrates() throws IOException {
    assertThat(fastloop("new", folder, "--kind", "puzzle")).isZero();

    assertThat(
            fastloop(
                "explore",
                folder.resolve("frames/level2.yaml"),
                "--until",
                "Menu showing = \"You win!\"",
                "--steps",
                1_500_000,
                "--out",
                test()))
        .as(out.toString())
        .isZero();
    assertThat(fastloop("test", test())).as(err.toString()).isZero();
  }

  @Test
  void itSolvesABoardOfLampsByClicking() throws IOException {
    String lamps =
        """
        window: [160, 160]
        globals: {Won: 0, AtX: 0, AtY: 0}
        objects:
          Lamp: {size: [30, 30], values: {Lit: 0}}
        map:
          cell: [40, 40]
          rows: [LLL, LLL, LLL]
          legend: {L: Lamp}
        events:
          - if: User clicks with left button on ("Lamp")
            then: |
              Set AtX to X("Lamp")
              Set AtY to Y("Lamp")
              Start loop "flip" 1 times
          - if: |
              On loop "flip"
              Pick all ("Lamp")
              Abs(X("Lamp") - AtX) + Abs(Y("Lamp") - AtY) <= 40
            then: (Lamp) Set Lit to 1 - Lit
          - if: |
              Lit("Lamp") = 1
              NPicked("Lamp") = 9
            then: Set Won to 1
        """;

    assertThat(exploreFor(150_000, lamps, "--until", "Won = 1")).as(err.toString()).isZero();
    assertThat(fastloop("test", test())).isZero();
  }

  @Test
  void beingStuckInAnObstacleIsAFault() throws IOException {
    String rock =
        CORRIDOR
                .replace("objects:\n", "objects:\n  Rock: {size: [20, 20], type: obstacle}\n")
                .replace("instances:\n", "instances:\n  - {object: Rock, at: [200, 40]}\n")
            + WALLS;

    assertThat(explore(rock + "  - if: Keys = 1\n    then: (Hero) Set position at (204, 44)\n"))
        .isEqualTo(1);
    assertThat(out.toString()).contains("Hero is stuck in an obstacle, at (204, 44)");
    assertThat(fastloop("test", test())).isEqualTo(1);
    game(rock);
    assertThat(fastloop("test", test())).as(err.toString()).isZero();
  }

  @Test
  void aSoundGameListsTheEventsThatNeverFiredAndIsMapped() throws IOException {
    Path map = folder.resolve("map.png");

    assertThat(
            explore(CORRIDOR + WALLS + "  - if: Won = 2\n    then: Set Keys to 5\n", "--map", map))
        .isZero();
    assertThat(out.toString().split("events that never fired:", -1)[1].strip().lines())
        .singleElement()
        .asString()
        .contains("game.yaml:17", "Won = 2");
    BufferedImage picture = ImageIO.read(map.toFile());
    assertThat(picture.getRGB(32 + 250, 32 + 25)).isEqualTo(0xff2fbf71);
    assertThat(picture.getRGB(32 + 250, 32 + 50)).isEqualTo(0xff1c2030);
  }

  @Test
  void itClicksSmallThings() throws IOException {
    String buttons =
        """
        globals: {Hits: 0}
        objects:
          Dot: {size: [3, 3]}
        instances: [{object: Dot, at: [50, 400]}, {object: Dot, at: [600, 30]}]
        events:
          - if: User clicks with left button on ("Dot")
            then: |
              (Dot) Destroy
              Add 1 to Hits
        """;

    assertThat(explore(buttons, "--until", "Hits = 2")).as(err.toString()).isZero();
    assertThat(fastloop("test", test())).isZero();
  }

  @ParameterizedTest
  @CsvSource({
    "--until, Wno = 1, Wno",
    "--until, ' ', one line",
    "--place, Kyes, Kyes",
    "--player, Hreo, no object is called",
    "--seconds, 0, more than 0",
    "--map, map.yaml, ends in .png"
  })
  void aWrongOptionIsRefused(String option, String value, String message) throws IOException {
    assertThat(explore(CORRIDOR, option, value)).isEqualTo(2);
    assertThat(err.toString()).contains(message);
  }

  @Test
  void otherFilesAreRefusedBeforeTheSearch() throws IOException {
    Path photo = Files.writeString(folder.resolve("photo.png"), "mine");
    assertThat(explore(CORRIDOR, "--map", photo)).isEqualTo(2);
    Files.writeString(test(), "mine");
    assertThat(explore(CORRIDOR)).isEqualTo(2);

    assertThat(out.toString()).isEmpty();
    assertThat(photo).hasContent("mine");
    assertThat(test()).hasContent("mine");
  }
}
