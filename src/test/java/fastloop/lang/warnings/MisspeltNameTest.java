package fastloop.lang.warnings;

import static org.assertj.core.api.Assertions.assertThat;

import fastloop.GameFolder;
import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class MisspeltNameTest {
  private static final WarnedSheet WAVES =
      new WarnedSheet(
          """
          records:
            Waves:
              1: {Send: Minnow, Guns: [spit]}
              2: {Send: Squid, Guns: [spit, spray]}
            Patterns:
              spit: {Speed: 1}
              spray: {Speed: 2}
          globals: {Next: ""}
          objects:
            Minnow: {is: Enemy}
            Squid: {is: Enemy}
            Eel: {is: Enemy}
            Boss 1: {is: Enemy}
            Squib: {}
          events:
            - if: For each Key$ in Keys(Waves)
              then: Set Next to Send of Waves(Key$)
              events:
                - if: Next <> "" and Next <> "Squad"
                  then: Create ("Enemy") named Next at (0, 0)
                - if: For each Gun$ in Guns of Waves(Key$)
                  then: Log "" + Speed of Patterns(Gun$)
          """);

  @Test
  void anObjectsNameIsFollowedFromTheRecordThroughValues() {
    WAVES
        .isQuiet()
        .with("Send: Minnow", "Send: Minow")
        .warns("Minow", "\"Enemy\" has no object", "did you mean \"Minnow\"?");
  }

  @Test
  void aKeyInAListIsCheckedUnlessTheSheetTestsForKeys() {
    WAVES
        .with("[spit, spray]", "[spit, sprey]")
        .warns("sprey", "\"Patterns\" has no record with the key \"sprey\"", "\"spray\"")
        .with(
            "Waves(Key$)\n        then: Log",
            "Waves(Key$) and Patterns has the key Gun$\n        then: Log")
        .isQuiet();
  }

  @Test
  void aValueMayHoldTheKeyOfATalk() {
    new WarnedSheet(
            """
            include: std:dialogue
            records: {Dialogue: {hello: {Text: Hi}}}
            objects: {Sign: {values: {Says: hello}}}
            instances: [{object: Sign, at: [0, 0]}]
            events:
              - then: Offer dialogue(Says("Sign"))
            """)
        .isQuiet()
        .with("Says: hello", "Says: helo")
        .warns("helo", "\"Dialogue\" has no record with the key", "\"hello\"");
  }

  @Test
  void aFieldMayHoldThePathOfAListedFile(@TempDir Path folder) throws IOException {
    String sheet =
        """
        files: [cave.yaml]
        records: {Doors: {east: {To: %s}}}
        events:
          - then: Jump to frame To of Doors("east")
        """;
    GameFolder game = new GameFolder(folder).write("cave.yaml", "events: []");

    assertThat(game.write("main.yaml", sheet.formatted("cave.yaml")).diagnostics().render())
        .isEmpty();
    assertThat(game.write("main.yaml", sheet.formatted("cav.yaml")).diagnostics().render())
        .contains("did you mean \"cave.yaml\"?");
  }

  @ParameterizedTest
  @ValueSource(strings = {"\"\"", "MINNOW", "nothing", "Squad", "Squib", "Elk", "Eek", "Boss 2"})
  void aTextThatMayBeMeantGetsNoWarning(String text) {
    WAVES.with("Send: Squid", "Send: " + text).isQuiet();
  }

  @Test
  void aSharedTableMayNameTheObjectsOfOtherFrames(@TempDir Path folder) throws IOException {
    String boat = "objects: {Boat: {is: Enemy}}\n";
    String shared =
        """
        records: {Levels: {sea: {Foe: Boat}, hill: {Foe: Goat}}}
        events:
          - then: Create ("Enemy") named Foe of Levels(FrameName$) at (0, 0)
        """;
    GameFolder game = new GameFolder(folder);

    game.write("shared.yaml", shared).write("main.yaml", "include: shared.yaml\n" + boat);
    assertThat(game.diagnostics().render()).isEmpty();
    game.write("shared.yaml", shared + boat).write("main.yaml", "include: shared.yaml");
    assertThat(game.diagnostics().render()).contains("did you mean \"Boat\"?");
  }
}
