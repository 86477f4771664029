package fastloop.std;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import fastloop.Resumptions;
import fastloop.Sheets;
import fastloop.lang.game.CompiledFrame;
import fastloop.lang.source.Diagnostics;
import fastloop.runtime.game.Problem;
import fastloop.runtime.game.RunError;
import fastloop.runtime.game.RunningGame;
import fastloop.runtime.input.Button;
import fastloop.runtime.input.Key;
import fastloop.runtime.input.TickInput;
import fastloop.runtime.input.TouchButton;
import fastloop.tools.pictures.Screenshots;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Mistakes, names and restyling. The play is in tests/menu and tests/dialogue. */
class MenusTest {
  private static final String TALK =
      "include: [std:menu, std:dialogue]\nrecords: {Dialogue: {hello: {Text: Hi}}}\n";

  @Test
  void allSheetsGoTogetherAndLeaveAGameItsNames() {
    String sheet =
        """
        include: [std:menu, std:dialogue, std:platformer, std:top-down, std:path, std:motion]
        players: {Red: {}}
        layers: {Menu: {}, UI: {}}
        globals: {Name: 1, Text: 1, Size: 1, Keys: 1, Count: 1, Width: 1, Height: 1, Item: 1, Next: 1,
          Line: 1, Order: 1, Menu: 1, Choice: 1, Kind: 1, Top: 1, Speaker: 1, Signal: 1, Entry: 1}
        saved: [Name, Text, Size, Keys, Count, Width, Height, Item, Next, Line, Order, Menu, Choice,
          Kind, Top, Speaker, Signal, Entry]
        objects: {Button: {}, Dialogue: {}, Overlay: {}, Place: {}, Control: {}, MenuItem: {}}
        """;

    assertThat(Sheets.diagnostics(sheet).render()).isEmpty();
  }

  private static final String OWN_FIELDS =
      """
      include: std:dialogue
      defaults: {records: {Dialogue: {fields: {Price: 0, Else: "", Speaker: Ana}, links: [Else]}}}
      """;

  @Test
  void aGameAddsFieldsThatOnlySomeRecordsHave() {
    String sheet =
        OWN_FIELDS
            + """
            records: {Dialogue: {hi: {Text: Hi, Next: buy}, buy: {Price: 5, Speaker: Bo}}}
            globals: {Read: ""}
            events:
              - if: For each Line$ in Keys(Dialogue)
                then: Set Read to Read + Speaker of Dialogue(Line$) + Price of Dialogue(Line$) + Next of Dialogue(Line$)
            """;

    assertThat(Sheets.after(1, sheet, "Read")).isEqualTo("Ana0buyBo5");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          Items | sword |
          Items | swrod | "Items" has no record with the key "swrod"
          Items | hi    | "Items" has no record with the key "hi"
          Itmes | sword | did you mean "Items"?
          """)
  void aLinkMayLeadToAnotherTable(String table, String key, String error) {
    String sheet =
        """
        include: std:dialogue
        defaults: {records: {Dialogue: {fields: {Gives: ""}, links: {Gives: %s}}}}
        records:
          Dialogue: {hi: {Gives: %s, Next: hi}}
          Items: {sword: {Price: 1}}
        """
            .formatted(table, key);

    assertThat(Sheets.diagnostics(sheet).hasErrors()).isEqualTo(error != null);
    assertThat(Sheets.diagnostics(sheet).render()).contains(error == null ? "" : error);
  }

  @ParameterizedTest
  @CsvSource({"Next", "Else"})
  void theLinksOfBothDefaultsAreChecked(String link) {
    String sheet = OWN_FIELDS + "records: {Dialogue: {hello: {" + link + ": helo}}}";

    assertThat(Sheets.diagnostics(sheet).render()).contains("did you mean \"hello\"?");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          {Text: Hi, Next: godbye}          | did you mean "goodbye"?
          {Text: Hi, Choices: {Go: end}}    | "Dialogue" has no record with the key "end"
          {Text: Hi, Nxt: goodbye}          | did you mean "Next"?
          {Text: Hi, Choices: [Yes, No]}    | is a dictionary by default, but a list here
          """)
  void aWrongRecordIsAnErrorAtLoad(String record, String message) {
    String sheet =
        "include: std:dialogue\nrecords: {Dialogue: {goodbye: {Text: Bye}, hi: " + record + "}}";

    assertThat(Sheets.diagnostics(sheet).all()).hasSize(1);
    assertThat(Sheets.diagnostics(sheet).render()).contains(message);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          Open menu("Optoins")            | no menu page is called "Optoins" | did you mean "Options"?
          Open menu and pause("Shop")     | no menu page is called "Shop"    | the pages are Options
          Set menu heading("options", "") | no menu page is called "options" | did you mean "Options"?
          Enable menu item("Ply", 0)      | no menu item is called "Ply"     | did you mean "Play"?
          Menu slider("V", 1, 5, 0, 1)    | cannot go from 5 to 0            | lowest, highest
          Menu key("Jump", "jump")        | no control is called "jump"      | fire 1 to fire 4
          Menu key("Jump", "fire1")       | no control is called "fire1"     | did you mean "fire 1"?
          Start dialogue("he" + Lower$("LO")) | no record with the key "helo" | did you mean "hello"?
          Offer dialogue("he" + Lower$("LO")) | no record with the key "helo" | did you mean "hello"?
          """)
  void aWrongCallIsAnErrorAtTheCall(String action, String message, String fix) {
    String sheet =
        TALK
            + "events:\n- then: [Menu page(\"Options\"), Menu button(\"Play\")]\n- then: "
            + action;

    Problem problem = problemOf(sheet);

    assertThat(problem.site().sentence()).isEqualTo(action);
    assertThat(problem.message()).contains(message);
    assertThat(problem.fix()).contains(fix);
  }

  @Test
  void anErrorInAnAnswerToASignalStaysInTheAnswer() {
    String events =
        """
        events:
          - then: Start dialogue("hello")
          - if: On signal "dialogue line"
            then: Open menu("Shop")
        """;

    assertThat(problemOf(TALK + events).site().sentence()).isEqualTo("Open menu(\"Shop\")");
  }

  private static Problem problemOf(String sheet) {
    return catchThrowableOfType(RunError.class, () -> Sheets.after(1, sheet)).problem();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          events: [then: Start dialogue("helo")]                          | did you mean "hello"?
          events: [then: Offer dialogue("helo")]                          | did you mean "hello"?
          functions: {F: {parameters: {A: ""}, links: {A: Dialog}}}       | did you mean "Dialogue"?
          functions: {F: {parameters: {A: 0}, links: {A: Dialogue}}}      | no text parameter called "A"
          """)
  void aWrongKeyOrLinkIsAnErrorAtLoad(String rest, String message) {
    Diagnostics diagnostics = Sheets.diagnostics(TALK + rest);

    assertThat(diagnostics.hasErrors()).isTrue();
    assertThat(diagnostics.render()).contains(message).doesNotContain("std:");
  }

  @Test
  void bothSheetsGoOnFromASnapshotAReloadAndASlot() {
    Path file = Path.of("src/test/resources/fastloop/menu-and-dialogue.yaml");
    CompiledFrame code =
        CompiledFrame.load(
                file, List.of("Menu showing", "Dialogue line"), Map.of(), new Diagnostics())
            .orElseThrow();
    Random random = new Random(1);
    List<TickInput> inputs =
        Stream.generate(() -> new TickInput(random.nextInt(1 << 5))).limit(81).toList();
    Set<String> seen = new HashSet<>();

    Resumptions.check(code, 0, 80, inputs::get, game -> seen.add(Sheets.watched(game)));

    assertThat(seen).contains("[Options], ask", "[], hello", "[], ask");
  }

  /** Clicks and keys that fall on one tick meet the sheets half way through a change. */
  @ParameterizedTest
  @CsvSource({"tests/menu/game.yaml", "tests/dialogue/game.yaml"})
  void anyKeysAndClicksTogetherGiveNoError(Path frame) {
    CompiledFrame code =
        CompiledFrame.load(frame, List.of(), Map.of(), new Diagnostics()).orElseThrow();
    List<Key> keys = List.of(Key.UP, Key.DOWN, Key.LEFT, Key.ENTER, Key.SPACE, Key.ESCAPE, Key.J);
    Set<Long> states = new HashSet<>();
    for (int seed = 0; seed < 600; seed++) {
      Random random = new Random(seed);
      RunningGame game = code.start(seed);
      TickInput pointer = TickInput.NONE;
      for (int tick = 0; tick < 300; tick++) {
        if (random.nextInt(4) == 0) {
          pointer = TickInput.NONE.pointingAt(320, random.nextInt(game.settings().windowHeight()));
        }
        TickInput input = random.nextBoolean() ? pointer.with(Button.LEFT) : pointer;
        for (Key key : keys) {
          input = random.nextInt(12) == 0 ? input.with(key) : input;
        }
        game.tick(input);
      }
      states.add(game.hash());
    }
    assertThat(states).hasSizeGreaterThan(10);
  }

  @Test
  void aLoadedTalkEndsWhereAnUpdateTookItsWayOn() {
    String sheet =
        """
        include: std:dialogue
        records: {Dialogue: {hi: {Text: Hi, Choices: {Stay: hi}}}}
        events:
          - if: Start of frame
            then: |
              Start dialogue("hi")
              Set Dialogue next to "gone"
              Set entry "Go" in Dialogue choices to "gone"
              Save the game to slot 1
              Load the game from slot 1
        """;
    String ways =
        "Dialogue next + Entry$(Dialogue choices, \"Go\") + Entry$(Dialogue choices, \"Stay\")";

    assertThat(Sheets.after(2, sheet, ways)).isEqualTo("[hi]");
  }

  @Test
  void anObjectChangesSomeKeysOfItsDefaultOrItsWholePicture() {
    String sheet =
        """
        include: std:menu
        size: [640, 360]
        objects:
          Menu box: {size: [200, 20]}
          Menu focus: {pixels: [xxxx, xxxx]}
          Menu settings: {values: {Menu X: 0.25}}
        events:
          - if: Start of frame
            then: |
              Menu page("A")
              Menu button("B")
              Open menu("A")
        """;

    assertThat(
            Sheets.after(
                1, sheet, "Left edge(\"Menu box\")", "Left edge(\"Menu focus\")", "Menu Y"))
        .isEqualTo("[60], [158], [0.5]");
  }

  @Test
  void aPhoneGetsOneButton() {
    assertThat(Sheets.play("include: [std:menu, std:dialogue]").inputUse().touchButtons())
        .extracting(TouchButton::label)
        .containsExactly("Menu");
  }

  @Test
  void aFadeThatPlayStartedLeavesThePauseMenuInSight() {
    String sheet =
        """
        include: std:menu
        size: [640, 360]
        objects: {Menu focus: {color: "#00ff00"}}
        events:
          - if: Start of frame
            then: |
              Menu pause page("Paused")
              Menu back button("Resume")
              Fade to "#000000" over 1 tick
          - if: Tick = 3
            then: Open menu("Paused")
          - if: Never
            then: Fade in over 1 tick
        """;
    RunningGame game = Sheets.play(sheet);
    for (int tick = 0; tick < 4; tick++) {
      game.tick(TickInput.NONE);
    }

    assertThat(new Screenshots().take(game).getRGB(200, 206)).isEqualTo(0xFF00FF00);
  }
}
