package fastloop.cli;

import fastloop.lang.assets.OwnPictures;
import fastloop.lang.game.CompiledFrame;
import fastloop.lang.game.Problems;
import fastloop.lang.script.Probe;
import fastloop.lang.source.Diagnostics;
import fastloop.lang.source.FileErrors;
import fastloop.lang.source.Place;
import fastloop.lang.source.Printable;
import fastloop.lang.source.SourceText;
import fastloop.lang.source.WholeFile;
import fastloop.runtime.game.InputLog;
import fastloop.runtime.geometry.Picture;
import fastloop.tools.explore.Explorer;
import fastloop.tools.explore.Finding;
import fastloop.tools.playtest.Recorder;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
    name = "explore",
    description = "Plays the game by itself, to find a way to a goal or to find faults.")
final class ExploreCommand implements Callable<Integer> {
  @Mixin private final FrameArgument frame = new FrameArgument();
  @Mixin private final ExploreGoal goal = new ExploreGoal();
  @Mixin private final ExploreLimits limits = new ExploreLimits();
  @Mixin private final GlobalOverrides overrides = new GlobalOverrides();

  @Option(
      names = "--out",
      paramLabel = "F.test.yaml",
      description = "Saves what is found as a play test, in a file that must not exist yet.")
  private @Nullable Path out;

  @Option(
      names = "--map",
      paramLabel = "F.png",
      description = "Draws the levels, with everywhere that the player got to.")
  private @Nullable Path map;

  @Option(
      names = "--place",
      paramLabel = "EXPRESSION",
      description = "Each value of this makes every place a new place. May be repeated.")
  private List<String> places = new ArrayList<>();

  @Option(
      names = "--player",
      paramLabel = "OBJECT",
      description = "What the player moves. By default it is found by trying.")
  private @Nullable String player;

  @Option(
      names = "--seed",
      paramLabel = "S",
      description = "Where Random and the search start. 0 by default.")
  private long seed;

  @Option(
      names = "--random",
      description = "Only presses random keys, and never goes back to a place.")
  private boolean isRandom;

  private final Terminal terminal;

  ExploreCommand(Terminal terminal) {
    this.terminal = terminal;
  }

  @Override
  public Integer call() throws IOException {
    System.setProperty("java.awt.headless", "true");
    checkOptions();
    Optional<Recorder> recorder = recorder();
    CompiledFrame game = frame.load(this::load, watches(), overrides.values(), terminal);
    checkAgainst(game);
    Explorer explorer =
        new Explorer(
            game,
            this::loadAgain,
            new Explorer.Plan(seed, goal.condition(), Optional.ofNullable(player), !isRandom),
            Runtime.getRuntime().availableProcessors());
    limits.search(explorer, terminal);
    for (Finding found : explorer.findings()) {
      terminal.err().println("shortening a way of " + found.inputs().size() + " ticks");
    }
    List<Finding> findings = explorer.shortened();
    for (Finding finding : findings) {
      report(finding, recorder);
    }
    boolean holds = findings.stream().anyMatch(Finding::isOfTheCondition);
    if (goal.condition().isPresent() && !holds) {
      terminal.print(
          Printable.of("found no way to " + goal.condition().get() + ", but there may be one"));
    } else if (findings.isEmpty()) {
      terminal.print("found no fault, but there may be some");
    }
    if (recorder.isEmpty() && !findings.isEmpty()) {
      terminal.err().println("to keep a way as a play test, add --out NAME.test.yaml");
    }
    if (goal.condition().isEmpty()) {
      listEvents(explorer.eventsThatNeverFired(game));
    }
    if (map != null) {
      saveMap(map, explorer.map());
    }
    return goal.isMetBy(findings) ? ExitStatus.SUCCESS : ExitStatus.FAULT;
  }

  private void checkOptions() {
    goal.check();
    limits.check();
    if (map != null && !FileNames.endsIn(map, ".png")) {
      throw CommandFailure.misuse(
          "--map " + map + ": the map is a PNG, so give a name that ends in .png");
    } else if (map != null && !Files.isDirectory(map.toAbsolutePath().resolveSibling(""))) {
      throw CommandFailure.misuse("--map " + map + ": its folder does not exist; make it first");
    }
  }

  private void checkAgainst(CompiledFrame game) {
    if (map != null) {
      ShotCommand.refuseToReplace("--map", map, game);
    }
    if (player != null && !Explorer.hasObject(game, player)) {
      throw CommandFailure.misuse(
          "--player: no object is called "
              + Printable.quote(player)
              + "; give an object's name, without brackets");
    }
  }

  private Optional<Recorder> recorder() {
    try {
      return out == null ? Optional.empty() : Optional.of(Recorder.create(out));
    } catch (IOException e) {
      throw CommandFailure.misuse(String.valueOf(e.getMessage()));
    }
  }

  private List<SourceText> watches() {
    return places.stream().map(it -> SourceText.of("--place", it)).toList();
  }

  private Optional<CompiledFrame> load(
      Path path, List<SourceText> watches, Map<String, String> globals, Diagnostics diagnostics) {
    List<Probe> probes = goal.probes();
    Optional<CompiledFrame> game = CompiledFrame.load(path, watches, probes, globals, diagnostics);
    if (game.isEmpty()
        && !probes.isEmpty()
        && CompiledFrame.load(path, watches, List.of(), globals, new Diagnostics()).isPresent()) {
      throw new CommandFailure(ExitStatus.WRONG_COMMAND_LINE, diagnostics.render());
    }
    return game;
  }

  private CompiledFrame loadAgain() {
    Diagnostics diagnostics = new Diagnostics();
    return load(frame.path().orElseThrow(), watches(), overrides.values(), diagnostics)
        .orElseThrow(() -> CommandFailure.of(diagnostics));
  }

  private void report(Finding finding, Optional<Recorder> recorder) throws IOException {
    String line = "on tick " + finding.inputs().size() + ", " + finding.message();
    terminal.print(Printable.of(line));
    finding.error().ifPresent(error -> terminal.report(Problems.diagnostic(error)));
    if (recorder.isEmpty()) {
      return;
    }
    InputLog tape = new InputLog();
    finding.inputs().forEach(tape::add);
    // The name that was asked for is kept for the way to the condition.
    String suffix = goal.condition().isPresent() && finding.error().isPresent() ? "-error" : "";
    Path written;
    try {
      written =
          recorder
              .get()
              .writeChecked(
                  suffix,
                  "Found by \"fastloop explore\": " + line,
                  frame.path().orElseThrow(),
                  seed,
                  overrides.values(),
                  tape,
                  goal.checks(finding));
    } catch (IOException e) {
      throw CommandFailure.fault(String.valueOf(e.getMessage()));
    }
    terminal.print(Printable.of("  saved as " + written));
  }

  private void listEvents(List<Place> events) throws IOException {
    terminal.print(events.isEmpty() ? "every event fired" : "events that never fired:");
    for (Place event : events) {
      terminal.print(
          Printable.of("  " + event + "  " + event.text().lines().findFirst().orElse("")));
    }
  }

  private static void saveMap(Path file, Picture picture) {
    try {
      WholeFile.write(file, stream -> stream.write(OwnPictures.png(picture)));
    } catch (IOException e) {
      throw CommandFailure.misuse(
          "cannot save the map "
              + file
              + ": "
              + FileErrors.reason(e)
              + ". Give --map a file that can be written to");
    }
  }
}
