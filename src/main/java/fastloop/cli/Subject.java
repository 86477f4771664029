package fastloop.cli;

import fastloop.explain.Playthrough;
import fastloop.explain.Report;
import fastloop.game.CompiledFrame;
import fastloop.game.Game;
import fastloop.playtest.Outcome;
import fastloop.playtest.PlayTest;
import fastloop.playtest.TestFinder;
import fastloop.saves.Save;
import fastloop.source.Printable;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

/** The run that {@code why} and {@code profile} look into: a scenario, or a play test. */
final class Subject {
  private static final List<String> OPTIONS_OF_A_SCENARIO =
      List.of("--seed", "--set", "--hold", "--key", "--mouse", "--click", "--save");

  @Mixin private final Scenario scenario = new Scenario();

  @Option(
      names = "--save",
      paramLabel = "F.json",
      description = "Starts from the saved globals in this file, which is only read.")
  private @Nullable Path save;

  @Option(
      names = "--replay",
      paramLabel = "F.test.yaml",
      description = "Plays a recording or a play test. It may also be named in place of FRAME.")
  private @Nullable Path replay;

  @Spec(Spec.Target.MIXEE)
  private @Nullable CommandSpec command;

  /** A run, and for a play test the ticks that it has. */
  record Loaded(Playthrough playthrough, Optional<Long> length) {
    /** The tick that an option asks for, or else the last. */
    long tick(@Nullable Long asked, String option) {
      if (asked == null) {
        return length.orElseThrow(
            () ->
                Failures.misuse(
                    "give " + option + " N, or name a recording in place of the frame"));
      } else if (asked > length.orElse(asked)) {
        throw Failures.misuse(
            option
                + " "
                + asked
                + " is past the end of the test, whose last tick is "
                + length.get());
      }
      return asked;
    }
  }

  Loaded load(List<String> watches, Terminal terminal) {
    Optional<Path> named = scenario.framePath();
    Optional<Path> namedTest = named.filter(TestFinder::isTest);
    if (replay != null && namedTest.isPresent()) {
      throw Failures.misuse("name one recording, either with --replay or in place of the frame");
    } else if (replay != null) {
      return loadTest(replay, named, watches, terminal);
    } else if (namedTest.isPresent()) {
      return loadTest(namedTest.get(), Optional.empty(), watches, terminal);
    } else if (named.isEmpty()) {
      throw Failures.misuse("name a frame, or a recording such as bug.test.yaml");
    }
    CompiledFrame frame = scenario.load(watches, terminal);
    return new Loaded(
        playthrough(
            frame,
            scenario.fixedSeed(),
            save == null ? new Save() : read(save),
            game -> game.tick(scenario.nextInput(game))),
        Optional.empty());
  }

  private Loaded loadTest(
      Path file, Optional<Path> frame, List<String> watches, Terminal terminal) {
    for (String option : OPTIONS_OF_A_SCENARIO) {
      if (Objects.requireNonNull(command).commandLine().getParseResult().hasMatchedOption(option)) {
        throw Failures.misuse(
            "a recording has its own seed, globals, save and input, so leave out " + option);
      }
    }
    PlayTest test = ReplayOption.load(file, frame, watches, terminal);
    Outcome outcome = test.run();
    outcome.failures().stream()
        .limit(1)
        .forEach(
            it ->
                terminal
                    .err()
                    .println(
                        Printable.of("note: the test fails: " + it.place() + ": " + it.message())));
    return new Loaded(
        playthrough(test.frame(), test.seed(), test.save(), outcome.tape()::playNext),
        Optional.of(outcome.tape().length()));
  }

  private static Playthrough playthrough(
      CompiledFrame frame, long seed, Save found, Consumer<Game> advance) {
    return new Playthrough(frame, code -> code.start(seed, found, changes -> {}), advance);
  }

  private static Save read(Path save) {
    try {
      return Save.read(save);
    } catch (NoSuchFileException missing) {
      throw Failures.misuse(
          "--save " + save + ": there is no such file; to start with no save, leave it out");
    } catch (IOException unusable) {
      String problem =
          Files.isRegularFile(save) && Files.isReadable(save)
              ? unusable.getMessage()
              : "cannot be read";
      throw new Failures.Refusal(
          Failures.FAULT, Printable.of("error: --save " + save + ": the save " + problem));
    }
  }

  /** Prints what was found, and gives the exit status. */
  static int print(Report report, Terminal terminal) throws IOException {
    for (String line : report.lines()) {
      terminal.print(line);
    }
    report.error().ifPresent(error -> terminal.report(error.diagnostic()));
    return report.error().isPresent() ? Failures.FAULT : Failures.SUCCESS;
  }
}
