package fastloop.cli;

import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** How long a run lasts, which a recording may say itself. */
final class TicksOption {
  @Option(
      names = "--ticks",
      paramLabel = "N",
      converter = TickParser.class,
      description = "How many ticks to run, after Start of frame; by default, all of a recording.")
  private @Nullable Long ticks;

  long lastOf(LoadedRun run) {
    return run.tick(ticks, "--ticks");
  }
}
