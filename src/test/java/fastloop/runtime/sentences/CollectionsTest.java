package fastloop.runtime.sentences;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import fastloop.Pages;
import fastloop.Sheets;
import fastloop.lang.game.CompiledFrame;
import fastloop.lang.source.Diagnostics;
import fastloop.runtime.game.RunError;
import fastloop.runtime.game.RunningGame;
import fastloop.runtime.input.TickInput;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CollectionsTest {
  private static final String DECLARED =
      """
    globals:
      Deck: [3, b, 1, B, 2]
      Ranks: [2, 1, 2, 1, 0]
      Bag: {value: 2, saved: true, no: x, 1: 5, "010": 7}
      Board: [[0, 0, 1], [0, wall, 0]]
      Held: swrd
      N: 0
    records:
      Weapons:
        sword: {Damage: 3, Label: Short sword, Hit list: [1, 2], Shape: [[1]]}
        2: {damage: 2, Label: Long bow, Hit list: [], Shape: [[]]}
    functions:
      Emptied:
        parameters: {Own: {}}
        result: {}
        events: [then: [Clear Own, Return Own]]
      Grown:
        parameters: {Own: [[]]}
        result: [[9]]
        events:
          - if: Rows(Own) > 1
            then: |
              Resize Own to (1, 3)
              Return Own
    events:
      - then: |
    """;

  private static String doing(String actions) {
    return DECLARED + actions.replace("; ", "\n").indent(6);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '\'',
      textBlock =
          """
    Sort Deck | Deck | [1, 2, 3, B, b]
    Sort Deck descending | Deck | [b, B, 3, 2, 1]
    Sort Deck by Ranks | Join$(Deck, "") + Join$(Ranks, "") | 2bB3101122
    Sort Deck by Ranks descending | Deck | [3, 1, b, B, 2]
    Sort Ranks by Ranks | Ranks | [0, 1, 1, 2, 2]
    Set Deck to ["😀", "Ａ", "é", "z"]; Sort Deck | Deck | [z, é, Ａ, 😀]
    Reverse Deck | Deck | [2, B, 1, b, 3]
    Set Deck to Split(",a,,b,", ",") | Deck | [, a, , b, ]
    Set Deck to Split("", ",") | Count(Deck) | 0
    Set Deck to Split("a😀👍🏽👨‍👩‍👧🇫🇷🇩🇪1️⃣", "") | Deck | [a, 😀, 👍🏽, 👨‍👩‍👧, 🇫🇷, 🇩🇪, 1️⃣]
    Set Held to Choose("a", "a") | Held + Choose$([1]) + Choose(4) | a14
    Set entry 1.0 in Bag to 6; Remove entry "value" from Bag; Add 2 to entry "value" in Bag | Bag | {saved=1, no=x, 1=6, 010=7, value=2}
    Set N to Entry(Bag, "No") + Entry(Bag, "010") | N + Entry$(Bag, 10) + Entry$(Bag, 1) | 75
    Set N to Count(Emptied(Bag)) | N + "," + Count(Bag) | 0,5
    Resize Board to (2, 3) | Board | [[0, 0], [0, wall], [0, 0]]
    Set cell (1.5, 0.9) in Board to 4 | Cell(Board, 1, 0) + Cell(Board, -0.5, 0) + Cell$(Board, 3, 0) | 4
    Set Board to Grown(Board) | Board | [[0], [0], [0]]
    Set Board to Grown([[]]); Fill Board with 1 | Grown([[]]) | [[9]]
    Set N to Damage of Weapons(1 + 1) | N + Label of Weapons("sword") | 2Short sword
    Set Deck to Hit list of Weapons("sword"); Clear Deck | Hit list of Weapons("sword") | [1, 2]
    Set Deck to ["a", "b"]; Sort Deck by Hit list of Weapons("sword") descending | Hit list of Weapons("sword") | [1, 2]
    Set Deck to Keys(Weapons); Reverse Deck | Keys(Weapons) | [sword, 2]
    """)
  void eachSentenceDoesWhatTheManualSays(String actions, String watch, String expected) {
    assertThat(Sheets.after(1, doing(actions), watch)).isEqualTo(expected);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '\'',
      textBlock =
          """
    Set N to Damage of Weapons(Held) | did you mean "sword"?
    Set cell (3, 0) in Board to 1 | no cell (3, 0) in a grid of 3 by 2
    Set N to Cell(Board, 1, 1) | Cell$
    Add 1 to entry "no" in Bag | is text
    Resize Board to (100000, 100000) | 4 million cells
    Resize Board to (-1, 2) | cannot be -1 by 2
    Resize Board to (Sqr(-1), 2) | not a finite number
    Set Deck to [Sqr(-1)] | not a finite number
    Sort Deck by [1] | a list of 5 cannot be sorted by a list of 1
    Set N to Sum(Deck) | item 1 of this list is text
    Set N to Choose([]) | nothing to choose
    Set Board to [Deck, [1]] | this row has 1
    """)
  void runErrorsNameTheirCause(String actions, String words) {
    assertThatThrownBy(() -> Sheets.after(1, doing(actions)))
        .isInstanceOfSatisfying(
            RunError.class,
            error -> assertThat(error.problem().message() + error.problem().fix()).contains(words));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '\'',
      textBlock =
          """
    Set N to Damage of Weapons("swrd") | did you mean "sword"?
    Set N to Damge of Weapons(Held) | did you mean "Damage"?
    Set N to Damage of Weapon(Held) | did you mean "Weapons"?
    Set N to Damage | needs its table and a key
    Set N to Weapons(Held) | a whole record
    Set Damage of Weapons(Held) to 1 | read-only
    Clear Weapons | read-only
    Set N to Bag("no") | Entry(dictionary
    Set Deck to Bag | expected a list here, but this is a dictionary
    Add "x" to entry "a" in Bag | expected a number here
    Set N to Choose(1, "a") | Choose$
    Set Board to [[1], [2, 3]] | same length
    """)
  void mistakesAreErrorsAtLoad(String actions, String words) {
    assertThat(Sheets.diagnostics(doing(actions)).render()).contains("error", words);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '\'',
      textBlock =
          """
    globals: {A: [[1, 2], [3]]} | this row has 1 cell, but the first has 2
    globals: {A: {1: a, "1": b}} | stands twice
    globals: {A: {010: a}} | the key is "10"
    globals: {A: {b: {c: 1}}} | records
    records: {T: [{F: 1, G: a}, {F: 2, G: b}]} | needs a key
    records: {T: [{a: {F: 1}}, {b: {F: 2}}]} | not a list
    records: {T: {a: {F: 1}, b: {}}} | the record "b" has no field "F"
    records: {T: {a: {F: 1}, b: {F: x}}} | is a number in "a", but text here
    {globals: {T: 0}, records: {T: {}}} | records cannot have that name
    {records: {T: []}, globals: {N: 0}, events: [then: Set N to F of T(N)]} | has no field called "F"
    """)
  void faultyDeclarationsAreReported(String sheet, String words) {
    assertThat(Sheets.diagnostics(sheet).render()).contains(words);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
    a: {Damage: 1}, b: {Damge: 2}, c: {Damage: 3} | did you mean "Damage"?
    a: {Damge: 1}, b: {Damage: 2}, c: {Damage: 3} | "a" has a field "Damge", which 2 other records lack
    a: {Damage: 1}, b: {Damge: 2} | "b" has a field "Damge", which another record lacks
    a: {Damage: 1, Cost: 2}, b: {Damage: 2}, c: {Damage: 3} | "a" has a field "Cost"
    a: {Damage: 1, Cost: 2}, b: {Damage: 2}, c: {Damage: 3, Cost: 2} | "b" has no field "Cost"
    """)
  void onlyTheRecordThatDiffersFromMostIsReported(String records, String words) {
    String sheet = "{records: {T: {" + records + "}}, events: [then: Log Damage of T(\"b\")]}";
    assertThat(Sheets.diagnostics(sheet).render()).containsOnlyOnce("error:").contains(words);
  }

  @Test
  void aFieldStandsWhereverANameMayBeWorkedOut() {
    String sheet =
        """
        globals: {Seen: ""}
        records:
          Kinds: {a: {Object name: Bat, Look: Fly, Left: fire 2}}
        objects:
          Bat: {is: Enemy, animations: {Sit: {size: [1, 1]}, Fly: {size: [2, 2]}}}
        events:
          - then: |
              Create ("Enemy") named Object name of Kinds("a") at (0, 0)
              (Enemy) Change animation to (Look of Kinds("a"))
          - if: Animation Look of Kinds("a") of ("Bat") is playing
            then: Set Seen to Animation$("Bat") + Key$(Left of Kinds("a") of "Player 1")
        """;

    assertThat(Sheets.after(1, sheet, "Seen")).contains("FlyCtrl");
  }

  @Test
  void anEarlierBranchGuardsARecord() {
    String sheet =
        doing("Set N to 0")
            + """
      - if: Weapons does not have the key Held or Damage of Weapons(Held) > 9
        then: Add 1 to N
      - if: Weapons has the key Held and Damage of Weapons(Held) > 0
        then: Add 10 to N
    """;

    assertThat(Sheets.after(1, sheet, "N")).isEqualTo("1");
  }

  @Test
  void aGamesOwnNamesWinOverTheNewWords() {
    String sheet =
        """
    globals: {Entry: 1, Keys: [4], Rows: 2, Split: 0, Values: 0}
    objects:
      Sort: {values: {Cell: 5, Choose: 7, Columns: 1}}
    instances: [{object: Sort, at: [0, 0]}]
    functions:
      Sum: {parameters: {A: 0, B: 0}, result: 0, events: [then: Return A * B]}
      Shuffle: {parameters: {L: []}, events: [then: Add Count(L) to Values]}
    events:
      - then: |
          Add 1 to Entry
          Sort Set Cell to Cell("Sort") + Choose(Sort) + Columns(Sort)
          Set Split to Sum(Rows, Item(Keys, 0))
          Shuffle(Keys)
    """;

    assertThat(Sheets.after(1, sheet, "Entry", "Cell", "Split", "Values"))
        .isEqualTo("2, [13], 8, 1");
  }

  @Test
  void aReloadKeepsWhatTheGameChangedAndFollowsTheRecords(@TempDir Path folder) throws IOException {
    String sheet = doing("Add 1 to entry 1 in Bag; Set N to Damage of Weapons(2)");
    RunningGame game = load(folder, sheet).start(0);
    game.tick(TickInput.NONE);
    String edited =
        sheet.replace("damage: 2", "damage: 8").replace("wall", "door").replace("1: 5", "1: 50");

    RunningGame resumed = load(folder, edited).resume(game.snapshot(), changes -> {});
    resumed.tick(TickInput.NONE);

    assertThat(Sheets.watched(resumed)).isEqualTo("8, 7, door");
  }

  @Test
  void aSlotKeepsDictionariesAndGrids() {
    String sheet =
        """
    globals: {Bag: {b: 1}, Board: [[]], Kept: ""}
    objects:
      Chest: {values: {Loot: {}}}
    instances: [{object: Chest, at: [0, 0]}]
    events:
      - if: Tick = 1
        locals: {Own: [[1, 2]]}
        then: |
          Set entry 1 in Bag to "one"
          Set entry "gem" in Loot to 2
          Resize Board to (2, 1)
          Set cell (1, 0) in Own to "x"
          Save the game to slot 1
          Wait 1 tick
          Set Kept to Cell$(Own, 1, 0)
      - if: [Tick = 3, Slot 1 exists]
        then: [Clear Bag, Clear Loot, Fill Board with 7, Load the game from slot 1]
    """;

    assertThat(Sheets.after(3, sheet, "Kept")).isEmpty();
    assertThat(Sheets.after(4, sheet, "Bag", "Board", "Loot", "Kept"))
        .isEqualTo("{b=1, 1=one}, [[0, 0]], [{gem=2}], x");
  }

  private static CompiledFrame load(Path folder, String sheet) throws IOException {
    Path file = Files.writeString(folder.resolve("frame.yaml"), sheet);
    return CompiledFrame.load(
            file, List.of("N", "Entry(Bag, 1)", "Cell$(Board, 1, 1)"), Map.of(), new Diagnostics())
        .orElseThrow();
  }

  @Test
  void theManualsSheetsDoWhatItSays() {
    List<String> sheets = Pages.sheets("docs/data.md");

    assertThat(sheets)
        .hasSize(4)
        .allSatisfy(sheet -> assertThat(Sheets.diagnostics(sheet).render()).isEmpty());
    assertThat(Sheets.after(0, sheets.get(0), "Table")).isEqualTo("Bo, Cy, Ana");
    assertThat(Sheets.after(0, sheets.get(1), "Bag")).isEqualTo("{potion=1, gold=15}");
    assertThat(Sheets.after(0, sheets.get(2), "X", "Y")).isEqualTo("[32, 16, 32], [0, 16, 32]");
    assertThat(Sheets.after(0, sheets.get(3), "HP")).isEqualTo("[7, 8]");
  }
}
