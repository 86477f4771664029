package fastloop.lang.game;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.Assertions.assertDoesNotThrow;

import fastloop.GameFolder;
import fastloop.Sheets;
import fastloop.runtime.game.RunError;
import fastloop.runtime.game.RunningGame;
import fastloop.runtime.input.Button;
import fastloop.runtime.input.InputScript;
import fastloop.runtime.input.Key;
import fastloop.runtime.input.TickInput;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.regex.Pattern;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class FramesTest {
  private static final String TO_B = "events: [then: Jump to frame \"b.yaml\"]\n";

  private GameFolder game;

  @BeforeEach
  void makeFolder(@TempDir Path folder) {
    game = new GameFolder(folder);
  }

  @Test
  void aFrameThatGivesNoTitleHasThatOfTheGame() throws IOException {
    game.write("main.yaml", "title: My Game\n" + TO_B)
        .write("b.yaml", "title: Shop\nevents: [then: Jump to frame \"c.yaml\"]")
        .write("c.yaml", "size: [20, 10]");
    RunningGame played = game.compile().start(0);

    played.tick(TickInput.NONE);
    assertThat(played.settings().title()).isEqualTo("Shop");
    played.tick(TickInput.NONE);
    assertThat(played.settings().title()).isEqualTo("My Game");
    assertThat(played.settings().width()).isEqualTo(20);
  }

  @Test
  void theMousePointerStaysHiddenInTheNextFrameAndInASnapshot() throws IOException {
    game.write(
            "main.yaml", "events: [then: [Hide Windows mouse pointer, Jump to frame \"b.yaml\"]]")
        .write("b.yaml", "events: [then: Show the mouse pointer]");
    CompiledFrame code = game.compile();
    RunningGame played = code.start(0);
    played.tick(TickInput.NONE);
    RunningGame resumed = code.resume(played.snapshot(), changes -> {});

    assertThat(resumed.world().application().hidesPointer()).isTrue();
    resumed.tick(TickInput.NONE);
    assertThat(resumed.world().application().hidesPointer()).isFalse();
  }

  @Test
  void aJumpWaitsForTheEndOfTheTick() throws IOException {
    game.write(
            "main.yaml",
            """
            globals: {Log: ""}
            events:
              - if: Tick = 2
                then: |
                  Jump to frame "b.yaml"
                  Set Log to Log + "asked "
              - {if: Tick = 2, then: Set Log to Log + "later "}
              - {if: End of frame, then: Set Log to Log + "end "}
            """)
        .write(
            "b.yaml",
            """
            globals: {Log: "unused"}
            events: [{if: Start of frame, then: Set Log to Log + "start"}]
            """);
    assertThat(game.trace(3, "FrameName$", "Tick", "Log"))
        .containsExactly(
            "main, 0, ", "main, 1, ", "b, 0, asked later end start", "b, 1, asked later end start");
  }

  @Test
  void globalsOfEveryKindPassThroughAFrameThatLacksThem() throws IOException {
    game.write(
            "main.yaml",
            """
            globals: {High Score: 1, Name: Ana, Bag: [1]}
            events:
              - then: |
                  Add 1 to High Score
                  Set Name to "Bo"
                  Add "key" to Bag
                  Jump to frame "levels/b.yaml"
            """)
        .write("levels/b.yaml", "events: [then: Jump to frame \"c.yaml\"]")
        .write("levels/c.yaml", "globals: {Bag: [], Other: 5, name: '', HIGH  SCORE: 0}");
    assertThat(game.trace(2, "High Score", "Name", "Bag", "Other"))
        .containsExactly("1, Ana, [1], null", "null, null, null, null", "2, Bo, [1, key], 5");
  }

  @Test
  void aPathStartsFromTheFileThatSaysIt() throws IOException {
    game.write(
            "main.yaml",
            """
            include: sheets/door.yaml
            objects: {Door: {}}
            instances: [{object: Door, at: [0, 0]}]\
            """)
        .write(
            "sheets/door.yaml",
            """
            functions: {Leave: {events: [then: 'Door: jump  TO frame ("b.yaml")']}}
            events: [then: Call Leave()]
            """)
        .write("b.yaml", "title: wrong")
        .write(
            "sheets/b.yaml", "{title: right, size: [20, 10], rate: 5, players: {Ana: {}, Bo: {}}}");
    RunningGame played = game.compile().start(0);
    played.tick(TickInput.NONE);
    assertThat(played.settings().title()).isEqualTo("right");
    assertThat(played.world().rate()).isEqualTo(5);
    assertThat(played.players()).hasSize(2);
  }

  @Test
  void restartingTheFrameRenewsInstancesAndEndsWaitsAndThePause() throws IOException {
    game.write(
        "main.yaml",
        """
        globals: {Tries: 0, Late: 0}
        objects: {Bat: {}}
        instances: [{object: Bat, at: [1, 0]}, {object: Bat, at: [2, 0]}]
        events:
          - {if: Start of frame, then: [Add 1 to Tries, Wait 3 ticks, Add 1 to Late]}
          - then: (Bat) Add 10 to X
          - {if: Tick = 2, then: [Pause the game, Restart the current frame]}
        """);
    assertThat(game.trace(3, "Tries", "Late", "X(Bat)"))
        .containsExactly("1, 0, [1, 2]", "1, 0, [11, 12]", "2, 0, [1, 2]", "2, 0, [11, 12]");
  }

  @Test
  void randomCarriesOn() throws IOException {
    String roll = "globals: {Roll: 0}\nevents:\n  - then: Set Roll to Random(1000000)\n";
    List<String> inOneFrame = game.write("main.yaml", roll).trace(4, "Roll");
    game.write("main.yaml", roll + "  - then: Restart the current frame");
    assertThat(game.trace(4, "Roll")).isEqualTo(inOneFrame).doesNotHaveDuplicates();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {"Restart the application", "Reset the globals, Jump to frame \"main.yaml\""})
  void aResetKeepsOnlyTheSavedGlobals(String actions) throws IOException {
    game.write(
            "main.yaml",
            """
            globals: {Lives: 3, Bag: [1], Best: 0}
            events: [then: [Set Lives to 1, Add 2 to Bag, Set Best to 9, Jump to frame "b.yaml"]]
            """)
        .write(
            "b.yaml",
            "globals: {Bag: [1], Best: 0}\nsaved: Best\nevents: [then: [" + actions + "]]");
    assertThat(game.trace(2, "FrameName$", "Lives", "Bag", "Best"))
        .containsExactly("main, 3, [1], 0", "b, null, [1, 2], 9", "main, 3, [1], 9");
  }

  @Test
  void aResetActsAtOnce() {
    String sheet =
        """
        globals: {A: 1, B: 1}
        events: [then: [Set A to 5, Reset the globals, Add A to B]]
        """;
    assertThat(Sheets.after(3, sheet, "A", "B")).isEqualTo("1, 2");
  }

  @Test
  void theEndWinsOverAJumpAndStopsTheGame() {
    RunningGame played =
        Sheets.play(
            """
            globals: {Ends: 0}
            events:
              - {if: Tick = 2, then: [End the application, Restart the current frame]}
              - {if: End of frame, then: Add 1 to Ends}
            """,
            "Tick",
            "Ends");
    Sheets.runTo(played, new InputScript(), 9);
    played.tick(TickInput.NONE);
    assertThat(played.isOver()).isTrue();
    assertThat(played.ticks()).isEqualTo(2);
    assertThat(Sheets.watched(played)).isEqualTo("2, 1");
  }

  @Test
  void endOfFrameMayChooseAnotherWay() throws IOException {
    game.write(
            "main.yaml",
            """
            events:
              - then: Restart the current frame
              - {if: End of frame, then: Jump to frame "b.yaml"}
            """)
        .write("b.yaml", "title: B");
    assertThat(game.trace(2, "FrameName$", "Tick")).containsExactly("main, 0", "b, 0", "b, 1");
  }

  @Test
  void aFrameThatJumpsFromItsStartIsPassedThroughAtOnce() throws IOException {
    game.write("main.yaml", "events: [{if: Start of frame, then: Jump to frame \"b.yaml\"}]")
        .write("b.yaml", "title: B");
    assertThat(game.trace(1, "FrameName$", "Tick")).containsExactly("b, 0", "b, 1");
  }

  @Test
  void aFrameThatRestartsFromItsStartDoesNotHang() throws IOException {
    game.write(
        "main.yaml",
        """
        globals: {Starts: 0, Ticks: 0}
        events:
          - {if: Start of frame, then: Add 1 to Starts}
          - {if: [Start of frame, Starts < 6], then: Restart the current frame}
          - then: Add 1 to Ticks
        """);
    assertThat(game.trace(3, "Starts", "Ticks")).containsExactly("2, 0", "4, 0", "6, 0", "6, 1");
  }

  @Test
  void whatIsHeldAcrossAJumpIsNotPressedAnew() throws IOException {
    game.write(
            "main.yaml", "events: [{if: Upon pressing \"Enter\", then: Jump to frame \"b.yaml\"}]")
        .write(
            "b.yaml",
            """
            players: {Ana: {fire 1: Enter}}
            globals: {Presses: 0, Held: 0, StartX: 0}
            events:
              - {if: Start of frame, then: Set StartX to XMouse}
              - if: Upon pressing any key or Ana pressed fire 1 or User clicks with left button
                then: Add 1 to Presses
              - {if: Ana holds fire 1, then: Add 1 to Held}
            """);
    InputScript input =
        new InputScript().key(Key.ENTER, 1, 3).click(Button.LEFT, 7, 8, 1, 3).key(Key.ENTER, 5, 5);
    assertThat(game.trace(input, 5, "Presses", "Held", "StartX")).endsWith("0, 2, 7", "1, 3, 7");
  }

  @Test
  void aRunErrorHasItsOwnFileAndTheGamesTick() throws IOException {
    game.write("main.yaml", TO_B)
        .write("b.yaml", "events: [{if: Tick = 2, then: Wait Sqr(-1) ticks}]");
    assertThatThrownBy(() -> game.trace(5))
        .isInstanceOf(RunError.class)
        .hasMessageContainingAll("b.yaml:1:", "on tick 3");
  }

  @Test
  void oneLoadFindsTheErrorsOfAllFramesAndGivesASharedFilesOnce() throws IOException {
    game.write("shared.yaml", "events: [then: Add 1 to Shared]")
        .write(
            "main.yaml",
            "include: shared.yaml\nevents: [then: [Add 1 to First, Jump to frame \"l/b.yaml\"]]")
        .write(
            "l/b.yaml",
            "include: ../shared.yaml\n"
                + "events: [then: [Add 1 to Second, Jump to frame \"../mian.yaml\"]]");
    assertThat(game.diagnostics().all()).hasSize(4);
    assertThat(game.diagnostics().render())
        .contains("\"Shared\"", "\"First\"", "\"Second\"", "did you mean \"main.yaml\"");
  }

  @Test
  void anErrorInASharedSheetNamesTheFrameThatHasIt() throws IOException {
    game.write("shared.yaml", "events: [then: Add 1 to Score]")
        .write("main.yaml", "include: shared.yaml\nglobals: {Score: 0}\n" + TO_B)
        .write("b.yaml", "include: shared.yaml");
    assertThat(game.diagnostics().render())
        .containsPattern("(?s)shared.yaml:1:.*in the frame .*b.yaml");
  }

  @Test
  void aGlobalWithTwoKindsIsAnError() throws IOException {
    game.write("main.yaml", "globals: {Level: 1}\n" + TO_B)
        .write("b.yaml", "globals: {level: one}");
    assertThat(game.diagnostics().render())
        .contains("b.yaml:1:18: error:", "is text here, but a number on line 1 of");
  }

  @Test
  void whatIsSavedOrReadInAnotherFrameIsNotCalledUnread() throws IOException {
    game.write("hero.yaml", "objects: {Hero: {values: {HP: 1}}}")
        .write(
            "main.yaml",
            "include: hero.yaml\nglobals: {Mode: 1, Best: 0, Idle: 0}\nsaved: Best\n" + TO_B)
        .write(
            "b.yaml",
            """
            include: hero.yaml
            globals: {Mode: 0}
            events: [{if: Mode = HP, then: (Hero) Destroy}]\
            """);
    assertThat(game.diagnostics().all())
        .singleElement()
        .satisfies(it -> assertThat(it.message()).contains("nothing reads \"Idle\""));
  }

  @Test
  void aMembersValueThatAnotherFrameReadsByItsQualifierIsNotCalledUnread() throws IOException {
    game.write("bat.yaml", "objects: {Bat: {is: [Foe], values: {HP: 1}}}")
        .write("main.yaml", "include: bat.yaml\n" + TO_B)
        .write(
            "b.yaml",
            """
            include: bat.yaml
            qualifiers: {Foe: {values: {HP: 3}}}
            events: [{if: HP(Foe) = 0, then: (Foe) Destroy}]
            """);
    assertThat(game.diagnostics().render()).isEmpty();
  }

  @Test
  void aLaterFrameIsCompiledOnADeepStack() throws Exception {
    game.write("main.yaml", TO_B)
        .write(
            "b.yaml",
            "globals: {Sum: 0}\nevents:\n  - then: Set Sum to Tick" + " + Tick".repeat(9999));
    assertThat(
            CompletableFuture.supplyAsync(() -> game.trace(2, "Sum"), DeepStack.executor()).get())
        .endsWith("10000");
  }

  @Test
  void theManualsGamePlays() throws IOException {
    Pattern.compile("(?s)```yaml\\R# (\\S+)\\R(.*?)```")
        .matcher(Files.readString(Path.of("docs/frames.md")))
        .results()
        .forEach(block -> assertDoesNotThrow(() -> game.write(block.group(1), block.group(2))));
    InputScript input =
        new InputScript()
            .key(Key.SPACE, 1, 1)
            .click(Button.LEFT, 110, 110, 2, 2)
            .click(Button.LEFT, 310, 110, 4, 4);
    assertThat(game.diagnostics().render()).isEmpty();
    assertThat(game.trace(input, 4, "FrameName$", "Score", "Best"))
        .containsExactly("main, 0, 0", "level, 0, 0", "level, 1, 0", "level, 1, 0", "main, 0, 2");
  }
}
