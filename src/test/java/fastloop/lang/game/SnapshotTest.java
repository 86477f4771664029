package fastloop.lang.game;

import fastloop.Resumptions;
import fastloop.ShippedGames;
import fastloop.lang.source.Diagnostics;
import fastloop.lang.text.Typesetter;
import fastloop.runtime.display.Settings;
import fastloop.runtime.draw.Renderer;
import fastloop.runtime.input.Button;
import fastloop.runtime.input.TickInput;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class SnapshotTest {
  /** Only the resumed game is drawn, so this also shows that drawing changes nothing. */
  @ParameterizedTest
  @MethodSource("fastloop.ShippedGames#frames")
  void aShippedGameResumesOnEveryTick(Path frame) {
    CompiledFrame code =
        CompiledFrame.load(frame, List.of(), Map.of(), new Diagnostics()).orElseThrow();
    Settings settings = code.settings();
    Renderer renderer =
        new Renderer(settings.windowWidth(), settings.windowHeight(), 0, Typesetter::paint);
    SplittableRandom random = new SplittableRandom(1);
    TickInput[] held = {TickInput.NONE};
    Resumptions.check(
        code,
        1,
        ShippedGames.ticksForASlowCheck(frame),
        tick -> held[0] = random.nextInt(8) == 0 ? randomInput(random, settings) : held[0],
        game -> {
          if (game.ticks() % 50 == 0) {
            renderer.draw(game.world());
          }
        });
  }

  private static TickInput randomInput(SplittableRandom random, Settings window) {
    TickInput input =
        new TickInput(random.nextInt(1 << 8))
            .pointingAt(
                random.nextInt(window.windowWidth()), random.nextInt(window.windowHeight()));
    return random.nextBoolean() ? input.with(Button.LEFT) : input;
  }

  @Test
  void whatTheRandomSheetsLackResumesToo() throws IOException {
    CompiledFrame code =
        load(
            """
        globals: {Log: [], Said: ""}
        layers: {Sky: {parallax: 0.5}, Main: {}}
        objects:
          Bomb:
            values: {Fuse: []}
            animations:
              Lit: {speed: 23, images: [{size: [2, 2]}, {size: [3, 3]}, {size: [4, 4]}]}
          Label: {text: ""}
          Meter: {counter: bar, size: [20, 4]}
        instances: [{object: Label, at: [0, 0]}, {object: Meter, at: [0, 9]}]
        functions:
          Later:
            parameters: {N: 0}
            locals: {Seen: []}
            events:
              - then:
                  - Add N to Seen
                  - Wait 5 ticks
                  - Add 1 to Seen
                  - Add Count(Seen) + N to Log
        events:
          - if: Every 7 ticks
            then:
              - Create "Bomb" at (Tick, 0)
              - (Bomb) Start timer "Boom" for 11 ticks
              - (Bomb) Add Random(9) to Fuse
              - (Bomb) Bring to front
              - (Bomb) Move to layer "Sky"
              - Later(Tick)
          - if: Timer "Boom" of "Bomb" ends
            then:
              - Set Said to Said + "!"
              - (Label) Set text to Said
              - (Meter) Subtract 3 from Counter
              - (Bomb) Destroy
          - if: Tick = 40
            then: Pause the game
          - group: Menu
            runs when paused: true
            events:
              - if: Tick = 41
                then:
                  - Wait 9 ticks
                  - Resume the game
        """);
    Resumptions.check(code, 3, 120, tick -> TickInput.NONE, game -> {});
  }

  @TempDir Path folder;

  private CompiledFrame load(String yaml) throws IOException {
    Diagnostics diagnostics = new Diagnostics();
    Path file = Files.writeString(folder.resolve("frame.yaml"), yaml);
    return CompiledFrame.load(file, List.of(), Map.of(), diagnostics)
        .orElseThrow(() -> new AssertionError(diagnostics.render()));
  }
}
