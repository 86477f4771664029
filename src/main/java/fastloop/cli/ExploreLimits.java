package fastloop.cli;

import fastloop.lang.source.Printable;
import fastloop.tools.explore.Explorer;
import fastloop.tools.explore.Finding;
import java.io.IOException;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.TimeUnit;
import java.util.function.BooleanSupplier;
import java.util.function.DoubleSupplier;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** How long {@code explore} searches. Runs the search for that long, and shows its progress. */
final class ExploreLimits {
  private static final int USUAL_SECONDS = 60;
  private static final long NANOS_BETWEEN_LINES = TimeUnit.SECONDS.toNanos(2);

  @Option(
      names = "--seconds",
      paramLabel = "S",
      description =
          "How long to search: " + USUAL_SECONDS + " by default, unless --steps is given.")
  private @Nullable Double seconds;

  @Option(
      names = "--steps",
      paramLabel = "N",
      description = "How many ticks to try. The result is then the same on every machine.")
  private @Nullable Long steps;

  void check() {
    if (seconds != null && !(seconds > 0)) {
      throw CommandFailure.misuse("--seconds must be more than 0");
    } else if (steps != null && steps <= 0) {
      throw CommandFailure.misuse("--steps must be more than 0");
    }
  }

  void search(Explorer explorer, Terminal terminal) throws IOException {
    double limit =
        seconds != null ? seconds : steps != null ? Double.POSITIVE_INFINITY : USUAL_SECONDS;
    long start = System.nanoTime();
    DoubleSupplier taken = () -> (System.nanoTime() - start) / 1e9;
    BooleanSupplier isLate = () -> taken.getAsDouble() >= limit;
    long told = start;
    int known = 0;
    while (!explorer.isDone()
        && !isLate.getAsBoolean()
        && (steps == null || explorer.steps() < steps)) {
      explorer.playRound(isLate);
      List<Finding> findings = explorer.findings();
      for (; known < findings.size(); known++) {
        String found = findings.get(known).message();
        tell(terminal, taken, "found after " + explorer.steps() + " steps: " + found);
      }
      if (System.nanoTime() - told >= NANOS_BETWEEN_LINES) {
        told = System.nanoTime();
        tell(terminal, taken, explorer.steps() + " steps, " + explorer.places() + " places");
      }
    }
    terminal.print(
        Printable.of(
            String.format(
                Locale.ROOT,
                "tried %d steps in %.1f s, and saw %d places in: %s",
                explorer.steps(),
                taken.getAsDouble(),
                explorer.places(),
                String.join(", ", explorer.frames()))));
  }

  private static void tell(Terminal terminal, DoubleSupplier taken, String news) {
    terminal
        .err()
        .println(Printable.of(String.format(Locale.ROOT, "%.1f s: %s", taken.getAsDouble(), news)));
  }
}
