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
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

/** The run of a command with no display: a scenario, or a play test. */
final class Subject {
  private static final List<String> OPTIONS_OF_A_SCENARIO =
      List.of("--seed", "--set", "--hold", "--key", "--mouse", "--click", "--save");

  @Mixin private final Scenario scenario = new Scenario();

  @Option(
      names = "--replay",
      paramLabel = "F.test.yaml",
      description = "Plays a recording or a play test. It may also be named in place of FRAME.")
  private @Nullable Path replay;

  @Spec(Spec.Target.MIXEE)
  private @Nullable CommandSpec command;

  /** A run, and for a play test the ticks that it has. */
  record Loaded(Playthrough playthrough, Optional<Long> length) {
    Game start() {
      return playthrough.start().apply(playthrough.frame());
    }

    void advance(Game game) {
      playthrough.advance().accept(game);
    }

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

  Loaded load(List<String> watches, SaveToRead save, Terminal terminal) {
    return load(watches, frame -> save.read(), changes -> {}, terminal);
  }

  Loaded load(List<String> watches, SaveOption save, Terminal terminal) {
    return load(watches, frame -> save.open(frame, terminal), save::offer, terminal);
  }

  private Loaded load(
      List<String> watches,
      Function<CompiledFrame, Save> openSave,
      Consumer<Map<String, Object>> onSave,
      Terminal terminal) {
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
    Save found = openSave.apply(frame);
    return new Loaded(
        new Playthrough(
            frame,
            code -> code.start(scenario.fixedSeed(), found, onSave),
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
        new Playthrough(
            test.frame(),
            code -> code.start(test.seed(), test.save(), changes -> {}),
            outcome.tape()::playNext),
        Optional.of(outcome.tape().length()));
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
