package fastloop;

import static org.assertj.core.api.Assertions.assertThat;

import fastloop.lang.game.BuiltGame;
import fastloop.lang.game.CompiledFrame;
import fastloop.lang.game.PackedGame;
import fastloop.lang.game.Save;
import fastloop.lang.ir.FragmentPlan;
import fastloop.lang.ir.GeneratedCode;
import fastloop.lang.lower.CompiledScript;
import fastloop.runtime.game.RunError;
import fastloop.runtime.game.RunningGame;
import fastloop.runtime.image.GameImage;
import fastloop.runtime.input.TickInput;
import fastloop.runtime.save.SavedGameStorage;
import fastloop.runtime.site.Site;
import fastloop.runtime.world.Program;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.IntFunction;
import java.util.function.Supplier;

/**
 * Plays the code that is built for export on the JVM, beside the desktop's own code, its fragments,
 * and those as a jar stores them.
 */
public final class ExportedRuns {
  private ExportedRuns() {}

  public static GameImage open(BuiltGame built) {
    return new GameImage(
        built.image(),
        (name, constants) ->
            new GeneratedCode(
                    name,
                    built.classes(),
                    List.of(constants),
                    null,
                    new FragmentPlan(0, List.of(), List.of()))
                .load(Program.class));
  }

  public static RunningGame start(CompiledFrame game, long seed) {
    GameImage image = open(game.build());
    return new RunningGame(
        image.game(), image, seed, Map.of(), SavedGameStorage.empty(), changes -> {});
  }

  /** All four must give the same hashes and run error. Gives the last tick's hash, or the error. */
  public static String assertAlike(
      CompiledFrame game, long seed, int ticks, IntFunction<TickInput> input) {
    List<String> desktop = play(() -> game.start(seed), ticks, input);
    assertThat(play(() -> start(game, seed), ticks, input)).isEqualTo(desktop);
    CompiledFrame inFragments = game.compiledWith(script -> new CompiledScript(script, true));
    assertThat(play(() -> inFragments.start(seed), ticks, input)).isEqualTo(desktop);
    Map<String, byte[]> parts = game.pack(script -> CompiledScript.Unloaded.of(script, true));
    PackedGame packed = new PackedGame(parts::get, Path::of, () -> {});
    assertThat(play(() -> packed.start(seed, new Save(), changes -> {}), ticks, input))
        .isEqualTo(desktop);
    return desktop.get(desktop.size() - 1);
  }

  public static String assertAlike(CompiledFrame game, int ticks) {
    return assertAlike(game, 0, ticks, tick -> TickInput.NONE);
  }

  private static List<String> play(
      Supplier<RunningGame> start, int ticks, IntFunction<TickInput> input) {
    List<String> lines = new ArrayList<>();
    try {
      RunningGame game = start.get();
      for (int tick = 1; tick <= ticks; tick++) {
        game.tick(input.apply(tick));
        lines.add(game.frameName() + " " + game.hash());
      }
    } catch (RunError error) {
      Site site = error.problem().site();
      lines.add(
          "%s:%d: %s: %s"
              .formatted(
                  Path.of(site.file()).getFileName(),
                  site.line(),
                  site.sentence(),
                  error.problem().message()));
    }
    return lines;
  }
}
