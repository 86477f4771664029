package fastloop.lang.lower;

import static org.assertj.core.api.Assertions.assertThat;

import fastloop.Sheets;
import fastloop.lang.source.Workspace;
import fastloop.runtime.game.RunningGame;
import fastloop.runtime.input.TickInput;
import fastloop.runtime.world.WorldInstance;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

/** Faults that users of other event-sheet tools report, as far as no conformance case has them. */
class PitfallsTest {
  /** Each holds for an A at X = 0 with V = 1, and not for one at X = 100 with V = 0. */
  private static final List<String> CONDITIONS =
      List.of(
          "V = 1",
          "V <> 0",
          "V > 0",
          "V >= 1",
          "0 < V",
          "1 <= V",
          "V is on",
          "V - 1 is off",
          "Label = \"yes\"",
          "Label <> \"no\"",
          "X(\"A\") = X(\"B\")",
          "X(\"A\") <= X(\"B\")",
          "(\"A\") is overlapping (\"B\")",
          "(\"A\") is overlapping (\"B\") at offset (1, 1)",
          "(\"A\") is overlapping a backdrop",
          "(\"A\") is overlapping a backdrop at offset (1, 1)",
          "(\"A\") is overlapping a platform",
          "(\"A\") is overlapping a ladder");

  static Stream<Arguments> everyConditionWithUpToTwoInstances() {
    return CONDITIONS.stream()
        .flatMap(
            condition ->
                Stream.of("", "y", "n", "yy", "yn", "ny", "nn")
                    .map(passes -> Arguments.of(condition, passes)));
  }

  @ParameterizedTest
  @MethodSource("everyConditionWithUpToTwoInstances")
  void aNegatedConditionPicksJustTheOthers(String condition, String passes) {
    StringBuilder instances = new StringBuilder();
    List<Integer> expected = new ArrayList<>();
    for (int pass : passes.chars().toArray()) {
      instances.append(
          pass == 'y'
              ? ", {object: A, at: [0, 0], values: {V: 1, Label: \"yes\"}}"
              : ", {object: A, at: [100, 0]}");
      expected.add(pass == 'y' ? 101 : 10);
    }
    String sheet =
        """
        globals: {Fired: false}
        objects:
          A: {size: [4, 4], values: {V: 0, Label: "no", Got: 0}}
          B: {size: [4, 4]}
        backdrops:
          - {at: [0, 0], size: [4, 4]}
          - {at: [0, 0], size: [4, 4], type: platform}
          - {at: [0, 0], size: [4, 4], type: ladder}
        instances: [{object: B, at: [0, 0]}%2$s]
        events:
          - if: %1$s
            then: Add 1 to Got
          - if: not %1$s
            then: [Add 10 to Got, Set Fired on]
          - if: not not %1$s
            then: Add 100 to Got
        """
            .formatted(condition, instances);

    assertThat(Sheets.after(1, sheet, "Got", "Fired"))
        .isEqualTo(expected + ", " + (passes.contains("n") ? 1 : 0));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          Always                       | 0
          Never                        | 6
          Every 3 ticks                | 4
          Run this event once          | 5
          ("Player 1") holds left      | 6
          ("Player 1") pressed left    | 6
          ("Player 1") released left   | 6
          """)
  void aNegatedConditionThatNamesNoObjectIsItsOpposite(String condition, String ticksOfSix) {
    String sheet =
        "globals: {Count: 0}\nevents:\n  - if: not " + condition + "\n    then: Add 1 to Count";

    assertThat(Sheets.after(6, sheet, "Count")).isEqualTo(ticksOfSix);
  }

  @Test
  void aLoopRunsTheSameCodeAmongAThousandOtherLoops() throws IOException {
    String sheet =
        """
        globals: {Sum: 0}
        events:
          - then: Start loop "work" 100
          - if: On loop "work"
            then: Add 1 to Sum
        """;
    String others =
        IntStream.range(0, 1000)
            .mapToObj("  - if: On loop \"other %d\"\n    then: Add 1000 to Sum\n"::formatted)
            .collect(Collectors.joining());

    assertThat(listing(sheet + others)).contains("add(1.0").isEqualTo(listing(sheet));
    assertThat(Sheets.after(1, sheet + others, "Sum")).isEqualTo("100");
  }

  @TempDir Path folder;

  private String listing(String sheet) throws IOException {
    Path file = Files.writeString(folder.resolve("frame.yaml"), sheet);
    return CompiledScript.listing(Sheets.analyse(new Workspace(), file).script().orElseThrow());
  }

  @Test
  void tenThousandAgainstTenThousandEqualsBruteForce() {
    RunningGame game =
        Sheets.play(
            """
            objects:
              A: {size: [6, 9], values: {Touches: 0}}
              B: {size: [11, 4]}
            events:
              - if: Start of frame
                then: Start loop "fill" 10000
              - if: On loop "fill"
                then: |
                  Create ("A") at (Random(4000), Random(4000))
                  Create ("B") at (Random(4000), Random(4000))
              - then: |
                  (A) Add Random(9) to X
                  (B) Add Random(9) to Y
                  Set Touches to 0
              - if: ("A") is overlapping ("B")
                then: Add Fixed("B") to Touches
            """);
    game.tick(TickInput.NONE);
    game.tick(TickInput.NONE);

    Map<String, List<WorldInstance>> byName =
        game.world().instances().stream().collect(Collectors.groupingBy(WorldInstance::name));
    int touching = 0;
    for (WorldInstance a : byName.get("A")) {
      double expected = 0;
      for (WorldInstance b : byName.get("B")) {
        if (a.x() < b.x() + 11 && b.x() < a.x() + 6 && a.y() < b.y() + 4 && b.y() < a.y() + 9) {
          expected += (double) b.id();
        }
      }
      touching += expected > 0 ? 1 : 0;
      assertThat(a.values()).containsEntry("Touches", expected);
    }
    assertThat(touching).isBetween(500, 2000);
  }
}
