package fastloop.cli;

import fastloop.game.CompiledFrame;
import fastloop.game.DeepStack;
import fastloop.saves.SaveFolder;
import fastloop.sketch.Play;
import fastloop.sketch.Window;
import fastloop.sound.Speaker;
import fastloop.source.Printable;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.ThreadLocalRandom;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

@Command(
    name = "run",
    description =
        "Plays a frame in a window. F1 shows masks, hotspots and values; F11 is full screen.")
final class RunCommand implements Callable<Integer> {
  private static final String NO_DISPLAY =
      """
      error: there is no display to open a window on, or this Java is a headless one.
      These run a frame without a display:
        fastloop trace FRAME --ticks 60 --watch EXPRESSION   prints values, tick by tick
        fastloop shot FRAME --ticks 60 --out shot.png        saves a picture\
      """;

  @Mixin private final Scenario scenario = new Scenario();
  @Mixin private final SaveOption save = new SaveOption();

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
    if (frame.saves()) {
      Path file = save.orElse(SaveFolder.ofUser().fileFor(frame.identity()));
      terminal.print("save " + Printable.of(file.toString()));
    }
    try (Speaker speaker = Speaker.open();
        save) {
      Play play =
          new Play(
              frame.settings(),
              () -> save.start(frame, seed, terminal),
              scenario::nextInput,
              speaker::play,
              terminal::report);
      if (!play.isOver()) {
        window.show(play);
      }
      return play.error().isPresent() ? Failures.FAULT : Failures.SUCCESS;
    }
  }

  /** Short enough to type back after --seed. */
  private static long drawSeed() {
    return ThreadLocalRandom.current().nextLong(1_000_000_000);
  }
}
