package fastloop.cli;

import fastloop.game.CompiledFrame;
import fastloop.sketch.Play;
import fastloop.sketch.Window;
import java.io.IOException;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.ThreadLocalRandom;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

@Command(
    name = "run",
    description = "Plays a frame in a window. F1 shows masks, hotspots and values.")
final class RunCommand implements Callable<Integer> {
  private static final String NO_DISPLAY =
      """
      error: there is no display to open a window on, or this Java is a headless one.
      These run a frame without a display:
        fastloop trace FRAME --ticks 60 --watch EXPRESSION   prints values, tick by tick
        fastloop shot FRAME --ticks 60 --out shot.png        saves a picture\
      """;

  @Mixin private final Scenario scenario = new Scenario();

  private final Terminal terminal;

  RunCommand(Terminal terminal) {
    this.terminal = terminal;
  }

  @Override
  public Integer call() throws IOException {
    Window window = new Window(DeepStack.executor());
    CompiledFrame frame = scenario.load(List.of(), terminal);
    if (!window.hasDisplay()) {
      throw new Failures.Refusal(Failures.FAULT, NO_DISPLAY);
    }
    long seed = scenario.seed().orElseGet(RunCommand::drawSeed);
    terminal.print("seed " + seed);
    Play play = new Play(frame, seed, scenario::inputOn, terminal::report);
    window.show(frame, play);
    return play.error().isPresent() ? Failures.FAULT : Failures.SUCCESS;
  }

  /** Short enough to type back after --seed. */
  private static long drawSeed() {
    return ThreadLocalRandom.current().nextLong(1_000_000_000);
  }
}
