package fastloop.runtime.sentences;

import static org.assertj.core.api.Assertions.assertThat;

import fastloop.Sheets;
import fastloop.runtime.game.RunningGame;
import fastloop.runtime.input.Bindings;
import fastloop.runtime.input.Button;
import fastloop.runtime.input.InputScript;
import fastloop.runtime.input.Key;
import fastloop.runtime.input.TickInput;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class KeysTest {
  private static final String RINGS =
      """
      size: [100, 50]
      objects:
        Ring: {pixels: [xxx, x.x, xxx], values: {Hits: 0}}
      instances:
        - {object: Ring, at: [0, 0]}
        - {object: Ring, at: [20, 20]}
        - {object: Ring, at: [22, 20]}
        - {object: Ring, at: [97, 47]}
      events:
        - then: (Ring) Set Hits to 0
      """;

  /** The ticks from 1 to 8 on which a condition holds. */
  private static String ticksOf(String condition, InputScript input) {
    RunningGame game =
        Sheets.play(
            "globals: {Seen: []}\nevents:\n  - if: " + condition + "\n    then: Add Tick to Seen",
            "Seen");
    Sheets.runTo(game, input, 8);
    return Sheets.watched(game);
  }

  private static String picked(String condition, TickInput input) {
    RunningGame game =
        Sheets.play(RINGS + "  - if: " + condition + "\n    then: Add 1 to Hits", "Hits");
    game.tick(input);
    return Sheets.watched(game);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = ';',
      textBlock =
          """
      Upon pressing "space";                   [2]
      Upon releasing "Space";                  [5]
      Repeat while "Space" is pressed;         [2, 3, 4]
      Repeat while "Space" is not pressed;     [1, 5, 6, 7, 8]
      Upon pressing "Numpad 9";                [4]
      Upon pressing "Down";                    []
      Upon pressing any key;                   [2, 4]
      Repeat while any key is pressed;         [2, 3, 4, 5]
      ("Player 1") holds fire 1;               [2, 3, 4]
      User clicks with left button;            [6]
      User clicks with right button;           [1]
      User clicks with middle button;          []
      User releases left button;               [8]
      Repeat while left mouse-key is pressed;  [6, 7]
      XMouse = 30 and WindowYMouse = 40;       [3, 4, 5]
      """)
  void eachConditionHoldsOnItsTicks(String condition, String ticks) {
    InputScript input =
        new InputScript()
            .key(Key.SPACE, 2, 4)
            .key(Key.NUMPAD_9, 4, 5)
            .click(Button.RIGHT, 1, 2, 1, 1)
            .mouse(30, 40, 3)
            .click(Button.LEFT, 5, 5, 6, 7);
    assertThat(ticksOf(condition, input)).isEqualTo(ticks);
  }

  @Test
  void aClickPicksAllWithASolidPixelThere() {
    String click = "User clicks with left button on (\"Ring\")";
    TickInput left = TickInput.NONE.with(Button.LEFT);
    assertThat(picked(click, left.pointingAt(22, 21))).isEqualTo("[0, 1, 1, 0]");
    assertThat(picked(click, left.pointingAt(20, 21))).isEqualTo("[0, 1, 0, 0]");
    assertThat(picked(click, left.pointingAt(21, 21))).isEqualTo("[0, 0, 0, 0]");
    assertThat(picked(click, TickInput.NONE.with(Button.RIGHT).pointingAt(22, 21)))
        .isEqualTo("[0, 0, 0, 0]");
  }

  @Test
  void aPointerThatIsAwayIsOverNothing() {
    String over = "Mouse pointer is over (\"Ring\")";
    assertThat(picked(over, TickInput.NONE.pointingAt(0, 0))).isEqualTo("[1, 0, 0, 0]");
    assertThat(picked(over, TickInput.NONE)).isEqualTo("[0, 0, 0, 0]");
    assertThat(picked(over, TickInput.NONE.pointingAt(100, 49))).isEqualTo("[0, 0, 0, 0]");
    assertThat(picked("Mouse pointer is not over Ring", TickInput.NONE.pointingAt(99, 49)))
        .isEqualTo("[1, 1, 1, 0]");
  }

  @Test
  void thePointerStopsAtTheEdgeOfThePicture() {
    RunningGame game = Sheets.play(RINGS, "XMouse", "YMouse");
    game.tick(TickInput.NONE.pointingAt(500, -3));
    assertThat(Sheets.watched(game)).isEqualTo("99, 0");
  }

  @Test
  void thePointerFollowsScrollingAndZoomButNotOnAPinnedLayer() {
    RunningGame game =
        Sheets.play(
            """
        size: [1000, 1000]
        window: [100, 50]
        layers: {Main: {}, HUD: {pinned: true}}
        objects:
          Dot: {size: [1, 1], is: [Thing]}
          Icon: {size: [1, 1], layer: HUD, is: [Thing]}
        globals: {Hit: []}
        instances:
          - {object: Dot, at: [21, 10]}
          - {object: Dot, at: [485, 293]}
          - {object: Icon, at: [21, 10]}
        events:
          - {if: Start of frame, then: [Set zoom to 2, "Center display at (500, 300)"]}
          - {if: User clicks with left button on Thing, then: Add Fixed(Thing) to Hit}
        """,
            "XMouse - Display Left",
            "XMouse",
            "YMouse",
            "WindowXMouse",
            "Hit");
    game.tick(TickInput.NONE.with(Button.LEFT).pointingAt(21, 10));
    assertThat(Sheets.watched(game)).isEqualTo("10, 485, 293, 21, [2, 3]");
  }

  private static final String DRAGGED =
      """
      size: [100, 50]
      zoom: 2
      globals: {Across: 0, Down: 0}
      events:
        - then: [Add DragX(left button) to Across, Add DragY(left button) to Down]
      """;

  private static TickInput finger(int x, int y) {
    return TickInput.NONE.with(Button.LEFT).pointingAt(x, y);
  }

  @Test
  void aDragCountsFromThePressToTheReleaseAlsoBesideThePicture() {
    RunningGame game = Sheets.play(DRAGGED, "Across", "Down", "WindowXMouse");
    game.tick(finger(300, 10));
    assertThat(Sheets.watched(game)).isEqualTo("0, 0, 99");
    game.tick(finger(305, -20));
    assertThat(Sheets.watched(game)).isEqualTo("2.5, -15, 99");
    game.tick(TickInput.NONE.pointingAt(311, -20));
    game.tick(TickInput.NONE.with(Button.RIGHT).pointingAt(0, 0));
    game.tick(TickInput.NONE.with(Button.RIGHT).pointingAt(40, 40));
    assertThat(Sheets.watched(game)).isEqualTo("5.5, -15, 40");
  }

  @ParameterizedTest
  @CsvSource({
    "Pause the game for 3 ticks, 35",
    "'[Pause the game, Wait 3 ticks, Resume the game]', 20"
  })
  void aHitStopKeepsADragAndAPauseDropsIt(String pause, String across) {
    RunningGame game = Sheets.play(DRAGGED + "  - {if: Tick = 2, then: " + pause + "}", "Across");
    for (int tick = 1; tick <= 8; tick++) {
      game.tick(finger(10 * tick, 0));
    }
    assertThat(Sheets.watched(game)).isEqualTo(across);
  }

  @Test
  void anUnknownKeyIsAnErrorAtLoad() {
    String sheet = "events: [{if: Upon pressing \"%s\", then: End the application}]";
    assertThat(Sheets.diagnostics(sheet.formatted("Spcae")).render())
        .contains("error: no key is called", "did you mean \"Space\"");
    assertThat(Sheets.diagnostics(sheet.formatted("F5")).render()).contains("A to Z", "Enter");
  }

  @Test
  void noTwoPlayersShareADefaultKey() {
    List<Bindings> players = Sheets.play("players: {a: {}, b: {}, c: {}, d: {}, e: {}}").players();
    assertThat(players.stream().flatMap(it -> it.keys().values().stream()).flatMap(List::stream))
        .doesNotHaveDuplicates();
    assertThat(players.subList(0, 4))
        .allSatisfy(it -> assertThat(it.keys().values()).noneMatch(List::isEmpty));
  }

  @Test
  void aKeyThatOnePlayerChoosesIsNoLongerAnothersDefault() {
    RunningGame game =
        Sheets.play(
            """
        players: {Ana: {left: A}, Bo: {fire 1: Space}}
        globals: {Log: ""}
        events:
          - {if: Ana holds left, then: Set Log to Log + "Ana left "}
          - {if: Bo holds left, then: Set Log to Log + "Bo left "}
          - {if: Ana holds fire 1, then: Set Log to Log + "Ana fire "}
          - {if: Bo holds fire 1, then: Set Log to Log + "Bo fire "}
          - {if: Bo holds up, then: Set Log to Log + "Bo up"}
        """,
            "Log");
    game.tick(TickInput.NONE.with(Key.A).with(Key.SPACE).with(Key.W));
    assertThat(Sheets.watched(game)).isEqualTo("Ana left Bo fire Bo up");
  }

  @Test
  void aControlIsHeldWhileAnyOfItsKeysIs() {
    InputScript input = new InputScript().key(Key.Z, 1, 3).key(Key.SPACE, 2, 5);
    assertThat(ticksOf("(\"Player 1\") released fire 1", input)).isEqualTo("[6]");
  }
}
