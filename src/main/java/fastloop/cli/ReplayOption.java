package fastloop.cli;

import fastloop.live.Replay;
import fastloop.playtest.Outcome;
import fastloop.playtest.PlayTest;
import fastloop.playtest.TestFinder;
import fastloop.source.Diagnostics;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.Option;

/** Which recording or play test, if any, the window shows. */
final class ReplayOption {
  private static final String NAME = "--replay";

  @Option(
      names = NAME,
      paramLabel = "F.test.yaml",
      description = "Shows a recording or a play test, which names its own frame. Uses no save.")
  private @Nullable Path file;

  /** A play test may also be named in place of the frame. */
  boolean isGiven(Optional<Path> frame) {
    return file != null || frame.filter(TestFinder::isTest).isPresent();
  }

  void refuseOtherOptions(CommandSpec command) {
    for (OptionSpec option : command.commandLine().getParseResult().matchedOptions()) {
      if (!option.longestName().equals(NAME)) {
        throw Failures.misuse(
            "a replay takes the seed, the values, the save and the input from its file, so leave"
                + " out "
                + option.longestName());
      }
    }
  }

  PlayTest load(Optional<Path> namedFrame, Terminal terminal) {
    return file == null
        ? load(namedFrame.orElseThrow(), Optional.empty(), List.of(), terminal)
        : load(file, namedFrame, List.of(), terminal);
  }

  /** Prints its warnings, or ends the command with its errors. */
  static PlayTest load(
      Path file, Optional<Path> namedFrame, List<String> watches, Terminal terminal) {
    Diagnostics diagnostics = new Diagnostics();
    Optional<PlayTest> loaded = PlayTest.load(file, watches, diagnostics);
    String report = diagnostics.render().stripTrailing();
    PlayTest test = loaded.orElseThrow(() -> new Failures.Refusal(Failures.FAULT, report));
    if (namedFrame.isPresent() && !isSame(namedFrame.get(), test.frame().identity())) {
      throw Failures.misuse(
          "%s plays %s, not %s; leave out FRAME, or change \"frame\" in the file"
              .formatted(file, test.framePath().normalize(), namedFrame.get()));
    }
    if (!report.isEmpty()) {
      terminal.err().println(report);
    }
    return test;
  }

  /** Runs it unseen, which gives its input and any failure. */
  static Replay rehearse(PlayTest test, Terminal terminal) {
    Outcome outcome = test.run();
    if (outcome.failures().isEmpty()) {
      return new Replay(outcome.tape(), Optional.empty());
    }
    outcome.failures().forEach(terminal::report);
    String first = outcome.failures().get(0).render().stripTrailing();
    return new Replay(outcome.tape(), Optional.of(new Replay.Failure(outcome.failedTick(), first)));
  }

  private static boolean isSame(Path one, Path other) {
    try {
      return Files.isSameFile(one, other);
    } catch (IOException missing) {
      return false;
    }
  }
}
