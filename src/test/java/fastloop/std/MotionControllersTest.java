package fastloop.std;

import static org.assertj.core.api.Assertions.assertThat;

import fastloop.Sheets;
import org.junit.jupiter.api.Test;

class MotionControllersTest {
  /** Two units. The actions are for the first, on tick 0. */
  private static String sheet(String actions, String events) {
    return """
        include: [std:motion]
        globals: {Log: ""}
        objects: {Unit: {is: [Movable]}}
        instances: [{object: Unit, at: [0, 0]}, {object: Unit, at: [0, 50]}]
        events:
          - if: On signal "motion refused"
            then: Set Log to Log + "no " + Motion + ";"
          - if: On signal "motion ended"
            then: Set Log to Log + Motion + If(Interrupted, " cut", " done") + " " + Tick + ";"
          - if: Start of frame and Y("Movable") = 0
            then: |
        """
        + actions.indent(6)
        + events.indent(2);
  }

  @Test
  void aStartThatIsRefusedTakesNeitherChannel() {
    String sheet =
        sheet(
            "Start motion(\"float\", 0, 1)\nLeap(9, 9, 9, 9)\nDash(0, 10, 5)\nDash(90, 1, 1)", "");

    assertThat(Sheets.after(1, sheet, "Horizontal", "Vertical", "Log"))
        .isEqualTo("[dash, ], [float, ], no leap;no dash;");
    assertThat(Sheets.after(9, sheet, "X(Unit)", "Y(Unit)", "Horizontal", "Vertical"))
        .isEqualTo("[10, 0], [0, 50], [, ], [float, ]");
  }

  @Test
  void interruptingFreesBothAndAllowsANewStart() {
    String sheet =
        sheet(
            "Leap(100, 0, 10, 40)",
            "- if: Tick = 3\n  then: |\n    Interrupt motion()\n    Dash(270, 4, 2)");

    assertThat(Sheets.after(9, sheet, "X(Unit)", "Y(Unit)", "Altitude", "Log"))
        .isEqualTo("[30, 0], [4, 54], [0, 0], leap cut 3;dash done 5;dash done 5;");
  }

  @Test
  void aKnockbackTakesEqualStepsAtItsInterval() {
    String sheet = sheet("Knock back(180, 120, 20, 2)", "");

    assertThat(Sheets.after(5, sheet, "X(Unit)")).isEqualTo("[-12, 0]");
    assertThat(Sheets.after(50, sheet, "X(Unit)", "Log"))
        .isEqualTo("[-120, 0], knockback done 40;");
  }

  @Test
  void aLeapIsAParabolaAlsoOnTheSpot() {
    assertThat(Sheets.after(5, sheet("Leap(100, 0, 20, 400)", ""), "X(Unit)", "Altitude"))
        .isEqualTo("[25, 0], [300, 0]");
    assertThat(Sheets.after(30, sheet("Leap(0, 0, 20, 400)", ""), "Altitude", "Log"))
        .isEqualTo("[0, 0], leap done 20;");
  }

  @Test
  void aLeapToLowerGroundFallsTheRestAndItsWayIsKnownAtItsStart() {
    String sheet =
        sheet(
            "Set Altitude to 1200\nLeap(100, 0, 20, 400)",
            "- if: On signal \"motion started\"\n  then: Set Log to MotionToX + \";\"");

    assertThat(Sheets.after(25, sheet, "X(Unit)", "Altitude")).isEqualTo("[100, 0], [700, 0]");
    assertThat(Sheets.after(40, sheet, "Altitude", "Log")).isEqualTo("[0, 0], 100;leap done 30;");
  }

  @Test
  void aLeapLandsOnRaisedGroundOnlyPastHalfWay() {
    String sheet =
        sheet(
            "Leap(100, 0, 20, 400)", "- if: On signal \"motion step\"\n  then: Set Ground to 300");

    assertThat(Sheets.after(30, sheet, "X(Unit)", "Altitude", "Log"))
        .isEqualTo("[75, 0], [300, 0], leap done 15;");
  }
}
