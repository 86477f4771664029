package fastloop.tools.lsp;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.stream.Collectors;
import javax.imageio.ImageIO;
import org.eclipse.lsp4j.MessageParams;
import org.eclipse.lsp4j.MessageType;
import org.eclipse.lsp4j.PrepareRenameParams;
import org.eclipse.lsp4j.RenameParams;
import org.eclipse.lsp4j.WorkspaceEdit;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class RenameTest {
  private static final String MAP =
      """
      <map orientation="orthogonal" width="4" height="4" tilewidth="8" tileheight="8">
      <objectgroup id="1" name="Things">
      <object id="1" type="Bat" x="8" y="8"><properties><property name="HP" value="2"/></properties></object>
      </objectgroup>
      </map>
      """;

  @TempDir Path folder;
  private TestEditor editor;

  @BeforeEach
  void start() {
    editor = new TestEditor(folder);
  }

  @AfterEach
  void stop() {
    editor.close();
  }

  /** The new text of each file that changes. */
  private Map<String, String> rename(String newName) throws IOException {
    WorkspaceEdit edit =
        editor.ask(it -> it.rename(new RenameParams(editor.file(), editor.cursor(), newName)));
    Map<String, String> texts = new HashMap<>();
    for (var change : edit.getChanges().entrySet()) {
      String name = change.getKey().substring(change.getKey().lastIndexOf('/') + 1);
      texts.put(
          name, TestEditor.applied(Files.readString(folder.resolve(name)), change.getValue()));
    }
    return texts;
  }

  private void assertRefused(String newName, String message) {
    assertThatThrownBy(() -> rename(newName)).cause().hasMessageContaining(message);
  }

  private String notes() {
    return editor.messages().stream()
        .filter(it -> it.getType() == MessageType.Warning)
        .map(MessageParams::getMessage)
        .collect(Collectors.joining());
  }

  @Test
  void aGlobalChangesInAllFramesAndTestsOfItsGameAndInNoOtherGame() throws IOException {
    editor
        .write("art.yaml", "objects: {Box: {size: [8, 8]}}")
        .write("other.yaml", "include: art.yaml\nsize: [8, 8]\nglobals: {Score: 0}")
        .write("title.yaml", "saved: [Score]\nevents: [{then: Jump to frame \"a.yaml\"}]")
        .write("b.yaml", "globals: {score: 0}")
        .write("a.test.yaml", "frame: a.yaml\nglobals: {Score: 1}\nsteps: [{expect: Score = 1}]")
        .open(
            "a.yaml",
            "include: art.yaml\r\nglobals: {Sc‸ore: 0}\r\nevents: [{then: Jump to frame \"b.yaml\"}]");
    assertThat(rename("Points"))
        .containsOnlyKeys("title.yaml", "a.yaml", "b.yaml", "a.test.yaml")
        .containsEntry(
            "a.test.yaml", "frame: a.yaml\nglobals: {Points: 1}\nsteps: [{expect: Points = 1}]");
    assertThat(notes()).contains("Players' saves go by the old name \"Score\"");
  }

  @Test
  void framesThatOnlyATextNamesShareTheirGlobalsToo() throws IOException {
    editor
        .write("stage1.yaml", "globals: {Score: 0, Coins: 0}")
        .open(
            "a.yaml",
            "files: [stage*.yaml]\nglobals: {‸Score: 0}\nevents: [{then: Jump to frame \"stage\" + 1 + \".yaml\"}]");
    assertThat(rename("Points")).containsOnlyKeys("a.yaml", "stage1.yaml");
    assertRefused("coins", "is taken: see stage1.yaml, line 1");
  }

  @Test
  void anObjectOfAnotherFrameKeepsItsNameUnlessASheetMeansBoth() throws IOException {
    String door = "size: [8, 8]\nobjects: {Door: {size: [8, 8]}}\n";
    editor
        .write("rules.yaml", "events: [{then: (Door) Destroy}]")
        .write("b.yaml", door + "include: rules.yaml\nevents: [{then: Jump to frame \"c.yaml\"}]")
        .write("c.yaml", door)
        .write("b.test.yaml", "frame: b.yaml\nsteps: [{expect: X(Door) = 0}]")
        .open("a.yaml", door.replace("Door", "‸Door") + "include: rules.yaml");
    assertThat(rename("Gate")).containsOnlyKeys("a.yaml", "b.yaml", "rules.yaml", "b.test.yaml");
    assertThat(notes()).contains("Another frame has its own \"Door\"", "b.test.yaml, line 2");
  }

  @Test
  void theNameIsQuotedAsEachPlaceNeeds() throws IOException {
    editor.open(
        "a.yaml",
        """
        objects: {‸Bat: {size: [8, 8]}}
        events:
          - then: [Set X(Bat) to Y("Bat"), '(Bat) Destroy', "(\\"Bat\\") Destroy", Bat: Destroy]
          - then: |
              Log "😀" + X(Bat)
        """);
    assertThat(rename("Zoë's: a\\b").get("a.yaml"))
        .isEqualTo(
            """
            objects: {'Zoë''s: a\\b': {size: [8, 8]}}
            events:
              - then: ['Set X(Zoë''s: a\\b) to Y("Zoë''s: a\\b")', '(Zoë''s: a\\b) Destroy', "(\\"Zoë's: a\\\\b\\") Destroy", 'Zoë''s: a\\b': Destroy]
              - then: |
                  Log "😀" + X(Zoë's: a\\b)
            """);
  }

  @ParameterizedTest
  @ValueSource(strings = {"Bat", "HP", "Fly"})
  void aLegendChangesThoughNoRowHasItsCharacter(String old) throws IOException {
    String frame =
        """
        objects: {Bat: {animations: {Fly: {size: [8, 8]}}, values: {HP: 1}}}
        map: {cell: 8, rows: "..", legend: {B: {object: Bat, values: {HP: 2}, animation: Fly}}}
        """;
    editor.open("a.yaml", frame.replaceFirst(old, "‸" + old));
    assertThat(rename("New")).containsEntry("a.yaml", frame.replace(old, "New"));
  }

  @Test
  void anAnimationChangesInItsSpriteFileAndAPlayerInATestsInput() throws IOException {
    String frame = "players: {Ana: {}}\nobjects: {Bat: {sprite: bat.yaml, animation: Fly}}\n";
    editor
        .write("bat.yaml", "animations: {Fly: {size: [8, 8]}}")
        .write("a.test.yaml", "frame: a.yaml\nsteps: [{hold: {Ana: left}}]")
        .open("a.yaml", frame.replace("Fly", "‸Fly"));
    assertThat(rename("Flap")).containsEntry("bat.yaml", "animations: {Flap: {size: [8, 8]}}");
    editor.open("a.test.yaml", "frame: a.yaml\nsteps: [{hold: {‸Ana: left}}]");
    assertThat(rename("Bo")).containsOnlyKeys("a.yaml", "a.test.yaml");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          Bat   | enemy   | is taken: see a.yaml, line 4
          step  | Other   | is taken: see a.yaml, line 11
          Score | ` `     | cannot be empty
          Score | a"b     | cannot have a double quote
          Score | 12      | a value cannot be called "12"
          Score | HP      | has the name of a value
          Score | Tick    | line 9 would mean something else
          N     | Score   | line 8 would mean something else
          Mood  | HP      | line 12 would have an error: "HP" could belong to
          HP    | Angle   | Choose another name
          Main  | Ground  | built-in layers
          Sky   | Main    | is taken
          """)
  void aNameThatWouldBreakOrChangeTheGameIsRefused(String old, String newName, String message) {
    editor.open(
        "a.yaml",
        """
        globals: {Score: 0}
        layers: {Sky: {}, Main: {}}
        objects:
          Bat: {size: [8, 8], is: [Enemy], values: {HP: 1}}
          Rat: {size: [8, 8], values: {Mood: 0}}
        events:
          - locals: {N: 0}
            then: Add N to Score
          - then: Log Tick
          - if: On loop "step"
          - if: On loop "other"
          - then: Add 1 to HP
        """
            .replaceFirst(old, "‸" + old));
    assertRefused(newName, message);
  }

  @Test
  void theNamesOfAStandardSheetAndBuiltInNamesStay() {
    editor.open(
        "a.yaml", "include: std:platformer\nobjects: {Hero: {size: [8, 8], is: [‸Platformer]}}");
    assertThatThrownBy(
            () ->
                editor.ask(
                    it ->
                        it.prepareRename(new PrepareRenameParams(editor.file(), editor.cursor()))))
        .hasMessageContaining("std:platformer declares it");
    editor.edit("a.yaml", "events: [{if: (\"‸Player 1\") holds left}]");
    assertRefused("Ana", "the game does not declare it");
  }

  @Test
  void onlyAnErrorThatMayHideTheNameStopsARename() throws IOException {
    String frame = "globals: {‸Score: 0}\nevents:\n  - then: Frobnicate ";
    editor.open("a.yaml", frame + "the score");
    assertRefused("Points", "Fix the error at a.yaml, line 3");
    editor.open("a.yaml", frame + "it");
    assertThat(rename("Points")).containsOnlyKeys("a.yaml");
    editor
        .open("a.test.yaml", "frame: a.yaml\nsteps: [{expect: Score is is 1}]")
        .open("a.yaml", frame + "it");
    assertRefused("Points", "Fix the error at a.test.yaml, line 2");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          Bat    | In Tiled, change "Bat" to "New": a.tmx, line 3.
          Bat    | A text is used as that name, or made from it, at a.yaml, lines 5, 6.
          Bat    | Run "fastloop test --update" for a.test.yaml.
          HP     | In Tiled, change "HP" to "New": a.tmx, line 3.
          Things | In Tiled, rename the layer "Things" to "New": a.tmx.
          Run    | In Aseprite, rename the tag "Run" to "New" and export again: bat.json.
          HP     | saved games go by the old name "HP"
          """)
  void usesThatCannotBeChangedAreNamed(String old, String note) throws IOException {
    ImageIO.write(
        new BufferedImage(8, 8, BufferedImage.TYPE_INT_ARGB),
        "png",
        folder.resolve("bat.png").toFile());
    editor
        .write("a.tmx", MAP)
        .write(
            "bat.json",
            """
            {"frames": [{"filename": "bat", "frame": {"x": 0, "y": 0, "w": 8, "h": 8}, "duration": 100}],
             "meta": {"image": "bat.png", "frameTags": [{"name": "Run", "from": 0, "to": 0}]}}
            """)
        .write("a.test.yaml", "frame: a.yaml\nsteps: [{ticks: 1}]\nhashes: |\n  0 AAAAAAAA\n")
        .open(
            "a.yaml",
            """
            map: a.tmx
            objects: {Bat: {aseprite: bat.json, is: [Enemy], values: {HP: 1}, animation: Run}}
            events:
              - then: |
                  Create ("Enemy") named "B" + "at" at (0, 0)
                  Log ObjectName$("Enemy")
                  Hide layer "Things"
                  Save the game to slot "one"
            """
                .replaceFirst(old, "‸" + old));
    assertThat(rename("New")).containsOnlyKeys("a.yaml");
    assertThat(notes()).contains(note);
  }

  @ParameterizedTest
  @CsvSource({"Price", "Wares"})
  void whatNoSlotHoldsIsRenamedWithoutANote(String old) throws IOException {
    editor.open(
        "a.yaml",
        """
        records: {Wares: {hat: {Price: 1}}}
        functions: {Buy: {events: [then: Save the game to slot Price of Wares("hat")]}}
        events: [then: Buy()]
        """
            .replaceFirst(old, "‸" + old));
    assertThat(rename("New")).containsOnlyKeys("a.yaml");
    assertThat(notes()).isEmpty();
  }
}
