package fastloop.runtime.sentences;

import static org.assertj.core.api.Assertions.assertThat;

import fastloop.GameFolder;
import fastloop.Resumptions;
import fastloop.Sheets;
import fastloop.lang.game.CompiledFrame;
import fastloop.runtime.input.TickInput;
import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class MotionTest {
  private static final String ROOM =
      """
      size: [200, 200]
      objects:
        A: {size: [10, 10], values: {Sides: "", DX: 0, DY: 0}, parts: [Bar]}
        Bar: {size: [10, 2]}
        Crate: {size: [10, 10], type: obstacle}
      backdrops:
        - {at: [100, 0], size: [1, 200]}
        - {at: [0, 50], size: [30, 1], type: platform}
      """;

  private static String after(int ticks, String instances, String actions, String... watches) {
    String sheet =
        ROOM + "instances: [" + instances + "]\nevents:\n  - then: |\n" + actions.indent(6);
    return Sheets.after(ticks, sheet, watches);
  }

  private static String a(double x, double y, double dx, double dy) {
    return "{object: A, at: [%s, %s], values: {DX: %s, DY: %s}}, ".formatted(x, y, dx, dy);
  }

  @Test
  void aFreeMoveKeepsItsFractionAndABlockedOneIsFlush() {
    String instances = a(40, 0, 0.3, 0) + a(40, 100, 500, 0) + a(150, 0, -20.5, 0.25);

    assertThat(
            after(
                10,
                instances,
                "(A) Move by (DX, DY) until blocked",
                "X(A)",
                "Y(A)",
                "If(A is blocked on the right, 1, 0) - If(A is blocked on the left, 1, 0)"))
        .isEqualTo("[43, 90, 101], [0, 100, 2.5], [0, 1, -1]");
  }

  @Test
  void aPlatformStopsOnlyAFallAndObjectsCanBeObstacles() {
    String instances =
        a(0, 0, 0, 40) + a(0, 70, 0, -20) + a(60, 0, 0, 40) + "{object: Crate, at: [65, 30]}";

    assertThat(
            after(
                3,
                instances,
                "(A) Move by (DX, DY) until blocked",
                "Y(A)",
                "If(A is blocked below, 1, 0)"))
        .isEqualTo("[40, 10, 20], [1, 0, 1]");
  }

  @Test
  void aHugeMoveStopsJustWhereAShortOneWould() {
    String instances =
        a(-9e5, 100, 18e5, 0)
            + a(9e5, 100, -18e5, 0)
            + a(0, -9e5, 0, 18e5)
            + a(0, 9e5, 0, -18e5)
            + a(500, 9e5, 0, -18e5)
            + a(200, 100, 9e5, 0)
            + "{object: Crate, at: [500, 7000]}";

    assertThat(after(1, instances, "(A) Move by (DX, DY) until blocked", "X(A)", "Y(A)"))
        .isEqualTo("[90, 101, 0, 0, 500, 900200], [100, 100, 40, -900000, 7010, 100]");
  }

  @Test
  void anObstacleObjectCountsForOthersButNotForItself() {
    String instances = a(0, 0, 0, 0) + a(60, 0, 0, 0) + "{object: Crate, at: [65, 5]}";

    assertThat(
            after(
                0,
                instances,
                "Set DX to 0",
                "If(A is overlapping a backdrop, 1, 0)",
                "If(Crate is overlapping an obstacle, 1, 0)",
                "If(There is an obstacle at (74, 14), 1, 0) + If(There is an obstacle at (75, 14), 2, 0)"))
        .isEqualTo("[0, 1], [0], 1");
  }

  @Test
  void movingTowardAPointStopsExactlyOnIt() {
    String instances = a(0, 0, 0, 0) + a(30, 37, 0, 0);

    assertThat(after(2, instances, "(A) Move 5 toward (30, 40)", "X(A)", "Y(A)"))
        .isEqualTo("[6, 30], [8, 40]");
  }

  @Test
  void anglesAreAnticlockwiseOnTheScreen() {
    String instances = a(50, 50, 90, 0) + a(50, 50, 180, 0);

    assertThat(
            after(
                1,
                instances,
                "(A) Move 4 at angle DX",
                "X(A)",
                "Y(A)",
                "Direction(50, 50, X(A), Y(A))"))
        .isEqualTo("[50, 46], [46, 50], [90, 180]");
  }

  @Test
  void turningTakesTheShorterWayAndDoesNotOvershoot() {
    String instances = a(0, 0, 300, 0) + a(0, 0, 25, 0) + a(0, 0, -700, 0);

    assertThat(after(3, instances, "(A) Turn toward angle DX by at most 10", "Angle(A)"))
        .isEqualTo("[330, 25, 20]");
    assertThat(
            after(
                1,
                a(0, 0, 0, 0) + a(0, 9, 0, 0),
                "(A) Turn toward (0, 9) by at most 360",
                "Angle(A)"))
        .isEqualTo("[270, 0]");
  }

  @Test
  void aPinnedPartFollowsEveryMoveUntilUnpinned() {
    String sheet =
        ROOM
            + "instances: ["
            + a(0, 0, 1, 0)
            + a(50, 0, 2, 0)
            + "]\n"
            + """
            events:
              - if: Start of frame
                then: (Bar) Pin at (DX, -4)
              - then: [(A) Add 10 to X, Set DY to X("Bar")]
              - if: DX = 2
                then: (Bar) Unpin
            """;

    assertThat(Sheets.after(2, sheet, "DY", "Y(Bar)")).isEqualTo("[21, 62], [-4, -4]");
    assertThat(Sheets.diagnostics(sheet.replace("(Bar) Pin", "(A) Pin")).render())
        .contains("only a part can be pinned");
  }

  @Test
  void edgesPointsAndThePlayArea() {
    String instances = a(-9.5, 0, 0, 0) + a(-8.5, 190, 0, 0) + a(200, 0, 0, 0);

    assertThat(
            after(
                1,
                instances,
                "(A) Set Y scale to 2",
                "If(A is in the play area, 1, 0)",
                "Right edge(A)",
                "Bottom edge(A) - Top edge(A) + Width(A)",
                "If(A is covering the point (0, 209), 1, 0)"))
        .isEqualTo("[0, 1, 0], [0, 1, 210], [30, 30, 30], [0, 1, 0]");
  }

  @Test
  void withinThroughTheIndexEqualsBruteForce() {
    String sheet =
        """
        objects:
          A: {values: {Indexed: 0, Plain: 0, Reach: 0, Company: 0}, is: [Self, Other]}
          B: {size: [8, 8], hotspot: [40, -30]}
        events:
          - if: Start of frame
            then: Start loop "fill" 400
          - if: On loop "fill"
            then: |
              Create ("A") at (Random(9000) / 10, Random(9000) / 10)
              Set Reach to Random(600) / 10
              Create ("B") at (Random(9000) / 10, Random(9000) / 10)
          - then: (B) Move by (Random(9) - 4, 0.7)
          - if: ("A") is within Reach of ("B")
            then: Add Fixed("B") to Indexed
          - if: Distance(X("A"), Y("A"), X("B"), Y("B")) <= Reach
            then: Add Fixed("B") to Plain
          - if: ("A") is within 25 of ("A")
            then: Add 1 to Company
          - if: |
              Distance(X("Self"), Y("Self"), X("Other"), Y("Other")) <= 25
              Fixed("Self") <> Fixed("Other")
            then: Add 1 to Alterable Value A("Self")
        """;

    assertThat(Sheets.after(5, sheet, "Indexed", "Company"))
        .containsPattern("[1-9]\\d\\d")
        .isEqualTo(Sheets.after(5, sheet, "Plain", "Alterable Value A(A)"));
  }

  @Test
  void anyInstanceKnowsWhereItWasCreated(@TempDir Path folder) throws IOException {
    String sheet =
        """
        objects: {Bat: {is: [Foe]}, Rat: {is: [Foe]}}
        instances: [{object: Bat, at: [10, 20]}]
        events:
          - if: Tick = 2
            then: Create ("Rat") at (30, 40)
          - then: (Foe) Move by (1, 1)
          - if: Tick = 9
            then: (Foe) Set position at (X at creation("Foe"), Y at creation("Foe"))
        """;

    assertThat(Sheets.after(9, sheet, "X(Foe)", "Y(Foe)")).isEqualTo("[10, 30], [20, 40]");
    CompiledFrame code = new GameFolder(folder).write("main.yaml", sheet).compile();
    Resumptions.check(code, 0, 12, tick -> TickInput.NONE, game -> {});
  }
}
