package fastloop.runtime.game;

import static org.assertj.core.api.Assertions.assertThat;

import fastloop.GameFolder;
import fastloop.Sheets;
import fastloop.lang.game.CompiledFrame;
import fastloop.runtime.input.InputScript;
import fastloop.runtime.input.TickInput;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.function.UnaryOperator;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A slot of one version of a game, loaded in another version that lies in another folder. */
class UpdatedGameTest {
  private static final String MAIN =
      """
      globals: {Gold: 0}
      events:
        - if: Tick = 1
          then: Jump to frame "hall.yaml"
      """;
  private static final String HALL =
      """
      persistent: true
      globals: {Gold: 0}
      objects: {Chest: {}}
      instances: [{object: Chest, at: [5, 5]}]
      events:
        - if: Tick = 1
          then: [(Chest) Destroy, Jump to frame "cave.yaml"]
        - if: Return to frame
          then: Add 1000 to Gold
      """;
  private static final String CAVE =
      """
      globals: {Gold: 0, Speed: 1}
      objects:
        Bat: {values: {HP: 3, Mood: calm}}
        Gem: {}
      instances:
        - {object: Bat, at: [1, 0]}
        - {object: Bat, at: [2, 0]}
        - {object: Gem, at: [9, 0]}
      map:
        cell: [8, 8]
        legend: {"#": {color: "#556677", type: obstacle}}
        rows: |
          ##..
      events:
        - if: Run this event once
          then: |
            Add 10 to Gold
            (Gem) Destroy
            Set tile (0, 0) on "Tiles" to 0
        - if: Tick = 1 and X("Bat") = 2
          then: |
            Subtract 1 from HP
            Wait 9 ticks
            (Bat) Set Y position to 50
        - if: Tick = 30
          then: Jump to frame "hall.yaml"
      """;

  @TempDir Path folder;

  private GameFolder game(String name, String cave, String hall, UnaryOperator<String> edit)
      throws IOException {
    UnaryOperator<String> named =
        it -> edit.apply(it).replace("cave.yaml", cave).replace("hall.yaml", hall);
    String up = "../".repeat(cave.split("/", -1).length - 1);
    return new GameFolder(folder.resolve(name))
        .write("main.yaml", named.apply(MAIN))
        .write(hall, named.apply(HALL))
        .write(cave, named.apply(CAVE.replace("hall.yaml", up + "hall.yaml")));
  }

  private String loadedIn(GameFolder updated, int ticks, String... watches) throws IOException {
    RunningGame old = game("old", "cave.yaml", "hall.yaml", it -> it).compile().start(0);
    Sheets.runTo(old, new InputScript(), 5);
    RunningGame game = updated.compile(watches).start(0);
    assertThat(SlotRoundTrip.load(game, SlotRoundTrip.save(old))).isEmpty();
    Sheets.runTo(game, new InputScript(), ticks);
    return Sheets.watched(game);
  }

  private String after(UnaryOperator<String> edit, String... watches) throws IOException {
    return loadedIn(game("new", "cave.yaml", "hall.yaml", edit), 10, watches);
  }

  @Test
  void valuesGoByTheirNamesAndUnchangedOnesFollowTheFiles() throws IOException {
    assertThat(
            after(
                it -> it.replace("HP: 3", "Age: 7, HP: 5").replace("Speed: 1", "Speed: 4"),
                "HP",
                "Age",
                "Speed",
                "Gold"))
        .isEqualTo("[5, 2], [7, 7], 4, 10");
    assertThat(after(it -> it.replace("HP", "Life").replace("Gold", "Coins"), "Life", "Coins"))
        .isEqualTo("[3, 3], 0");
    assertThat(
            after(
                it ->
                    it.replace("HP: 3", "HP: full")
                        .replace("Subtract 1 from HP", "Set Mood to \"x\""),
                "HP"))
        .isEqualTo("[full, full]");
  }

  @Test
  void objectsAndPlacementsFollowTheFiles() throws IOException {
    assertThat(after(it -> it.replace("Bat", "Moth"), "HP", "NObjects(\"Gem\")"))
        .isEqualTo("[3, 3], 0");
    assertThat(
            after(
                it -> it.replace("{object: Bat, at: [1, 0]}", "{object: Gem, at: [7, 7]}"),
                "HP",
                "X(\"Gem\")"))
        .isEqualTo("[2], [7]");
  }

  @Test
  void eventsKeepTheirMemoriesAndWaitsThroughEdits() throws IOException {
    UnaryOperator<String> edit =
        it ->
            it.replace("to 50", "to 60")
                .replace("Add 10 to", "Add 20 to")
                .replace(
                    "  - if: Run this",
                    "  - if: Run this event once\n    then: Add 1 to Speed\n  - if: Run this");
    assertThat(after(edit, "Y(\"Bat\")", "Gold", "Speed")).isEqualTo("[0, 60], 10, 2");
    assertThat(after(it -> it.replace("Wait 9 ticks", "# none"), "Y(\"Bat\")")).isEqualTo("[0, 0]");
  }

  @Test
  void setTilesLieOverAnEditedMap() throws IOException {
    assertThat(
            after(
                it -> it.replace("##..", "#..#"),
                "Tile(\"Tiles\", 0, 0)",
                "Tile(\"Tiles\", 1, 0)",
                "Tile(\"Tiles\", 3, 0)"))
        .isEqualTo("0, 0, 1");
  }

  @Test
  void movedAndRenamedFramesAreFound() throws IOException {
    assertThat(
            loadedIn(game("moved", "deep/cave.yaml", "hall.yaml", it -> it), 0, "FrameName$", "HP"))
        .isEqualTo("cave, [3, 2]");
    GameFolder renamed = game("renamed", "grotto.yaml", "lobby.yaml", it -> it);
    assertThat(loadedIn(renamed, 0, "FrameName$", "HP")).isEqualTo("grotto, [3, 2]");
    assertThat(loadedIn(renamed, 27, "FrameName$", "Gold", "NObjects(\"Chest\")"))
        .isEqualTo("lobby, 1010, 0");
  }

  @Test
  void withoutItsFrameASlotGoesOnFromTheFirstFrame() throws IOException {
    GameFolder updated =
        game("new", "cave.yaml", "hall.yaml", it -> it.replace("cave.yaml", "other.yaml"))
            .write("other.yaml", "objects: {Fish: {}}\ninstances: [{object: Fish, at: [1, 0]}]");
    assertThat(loadedIn(updated, 0, "FrameName$", "Gold")).isEqualTo("main, 10");
    assertThat(loadedIn(updated, 1, "FrameName$", "Gold")).isEqualTo("hall, 1010");
  }

  @Test
  void aFrameThatIsAwayTakesUpAReloadWhenTheGameReturns() throws IOException {
    GameFolder files = game("live", "cave.yaml", "hall.yaml", it -> it);
    RunningGame game = files.compile().start(0);
    Sheets.runTo(game, new InputScript(), 5);
    files.write("hall.yaml", HALL.replace("[5, 5]}", "[5, 5]}, {object: Chest, at: [8, 8]}"));

    game = files.compile("X(\"Chest\")", "Gold").resume(game.snapshot(), changes -> {});
    Sheets.runTo(game, new InputScript(), 32);

    assertThat(Sheets.watched(game)).isEqualTo("[8], 1010");
  }

  /** Every release has to load this file, and go on as the game that wrote it would have. */
  @Test
  void aSlotOfVersion1OpensWhole() throws IOException {
    Path kept = Path.of("src/test/resources/fastloop/runtime/slot-1");
    CompiledFrame code = new GameFolder(kept).compile();
    RunningGame straight = code.start(0);
    Sheets.runTo(straight, new InputScript(), 19);
    RunningGame loaded = code.start(1);

    assertThat(SlotRoundTrip.load(loaded, Files.readAllBytes(kept.resolve("version-1.slot"))))
        .isEmpty();

    assertThat(loaded.world().soundState().music()).isNotNull();
    for (int tick = 0; tick < 40; tick++) {
      assertThat(loaded.hash()).as("%s ticks on", tick).isEqualTo(straight.hash());
      straight.tick(TickInput.NONE);
      loaded.tick(TickInput.NONE);
    }
    assertThat(loaded.world().globals())
        .containsEntry("Name", "Zo\u00eb")
        .containsEntry("Gold", 121.0);
  }

  @Test
  void anInstanceThatNothingAskedWasCreatedWhereTheSlotHasIt() throws IOException {
    UnaryOperator<String> moving = it -> it.replace("Set Y position to 50", "Add 50 to X");

    assertThat(after(moving, "X(Bat)", "X at creation(Bat)")).isEqualTo("[1, 52], [1, 2]");
  }
}
