package fastloop.cli;

import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** How long a run lasts, which a recording may say itself. */
final class Length {
  @Option(
      names = "--ticks",
      paramLabel = "N",
      converter = Ticks.Parser.class,
      description = "How many ticks to run, after Start of frame; by default, all of a recording.")
  private @Nullable Long ticks;

  long of(Subject.Loaded run) {
    return run.tick(ticks, "--ticks");
  }
}
