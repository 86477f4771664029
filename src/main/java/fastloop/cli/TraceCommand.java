package fastloop.cli;

import fastloop.game.Game;
import java.io.IOException;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

@Command(
    name = "trace",
    description = "Runs a frame with no display, and prints values after each tick.")
final class TraceCommand implements Callable<Integer> {
  @Mixin private final Scenario scenario = new Scenario();
  @Mixin private final Ticks ticks = new Ticks();
  @Mixin private final Watches watches = new Watches();

  private final Terminal terminal;

  TraceCommand(Terminal terminal) {
    this.terminal = terminal;
  }

  private interface Printer {
    void print(long tick, List<Object> values) throws IOException;
  }

  @Override
  public Integer call() throws IOException {
    Game game = scenario.start(scenario.load(watches.expressions(), terminal));
    if (watches.json()) {
      trace(game, (tick, values) -> terminal.print(Json.line("tick", (double) tick, values)));
    } else {
      try (Table table = new Table(row("tick", watches.expressions().stream()), terminal)) {
        trace(
            game,
            (tick, values) -> table.add(row(Long.toString(tick), values.stream().map(Json::of))));
      }
    }
    return Failures.SUCCESS;
  }

  private void trace(Game game, Printer printer) throws IOException {
    printer.print(0, game.watch());
    for (long tick = 1; tick <= ticks.count(); tick++) {
      game.tick(scenario.inputOn(tick));
      printer.print(tick, game.watch());
    }
  }

  private static List<String> row(String first, Stream<String> rest) {
    return Stream.concat(Stream.of(first), rest).toList();
  }
}
