package fastloop.tools.playtest;

import fastloop.lang.audio.SoundFormat;
import fastloop.lang.frame.ValueDeclaration;
import fastloop.lang.game.CompiledFrame;
import fastloop.lang.game.GameLoader;
import fastloop.lang.game.OptionException;
import fastloop.lang.game.Save;
import fastloop.lang.script.Probe;
import fastloop.lang.source.Diagnostic;
import fastloop.lang.source.Diagnostics;
import fastloop.lang.source.Names;
import fastloop.lang.source.RealPath;
import fastloop.lang.source.SourceText;
import fastloop.lang.source.Workspace;
import fastloop.runtime.game.RunningGame;
import fastloop.runtime.input.Bindings;
import fastloop.runtime.value.Kind;
import fastloop.tools.log.LogPrinter;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/** A play test or a recording, with its game loaded. It never reads or writes a real save. */
public final class PlayTest {
  /** Hears of each tick. */
  public interface Progress {
    /** Where the game's {@code Log}s go. */
    default LogPrinter newLog() {
      return new LogPrinter(lines -> {});
    }

    /** The step is counted from 1. */
    void reached(long tick, int step, int steps);
  }

  private final TestFile written;
  private final CompiledFrame frame;

  private PlayTest(TestFile written, CompiledFrame frame) {
    this.written = written;
    this.frame = frame;
  }

  /** Empty if the test or its game has errors. */
  public static Optional<PlayTest> load(Path file, Diagnostics diagnostics) {
    return load(file, List.of(), diagnostics);
  }

  /** The same, with expressions for {@link RunningGame#watch}. */
  public static Optional<PlayTest> load(
      Path file, List<SourceText> watches, Diagnostics diagnostics) {
    return load(new GameLoader(new Workspace()), file, watches, diagnostics);
  }

  /** What a test asks of its game, as far as the file can be read. Loads no frame. */
  public static List<Probe> probesIn(Workspace workspace, Path file, Diagnostics diagnostics) {
    return TestFile.read(workspace, file, diagnostics).map(TestFile::probes).orElse(List.of());
  }

  /** As {@link #load(Path, List, Diagnostics)}, with what the loader has kept or was given. */
  public static Optional<PlayTest> load(
      GameLoader loader, Path file, List<SourceText> watches, Diagnostics diagnostics) {
    Diagnostics own = new Diagnostics();
    Optional<PlayTest> test =
        TestFile.read(loader.workspace(), file, own)
            .flatMap(
                written ->
                    compile(loader, written, watches, own).map(it -> new PlayTest(written, it)));
    test.ifPresent(it -> it.checkNames(own));
    own.all().forEach(it -> diagnostics.add(inATestsWords(it, file)));
    diagnostics.files().addAll(own.files());
    return test.filter(unused -> !own.hasErrors());
  }

  /** The fixes for sentences speak of an event's keys. */
  private static Diagnostic inATestsWords(Diagnostic found, Path file) {
    if (!found.place().file().name().equals(file.toString())) {
      return found;
    }
    String fix = found.fix().replace("under \"then\"", "under \"do\"").replace("then: |", "do: |");
    return found.withFix(fix);
  }

  private static Optional<CompiledFrame> compile(
      GameLoader loader, TestFile written, List<SourceText> watches, Diagnostics diagnostics) {
    try {
      return loader.load(
          written.frame(), watches, written.probes(), written.overrides(), diagnostics);
    } catch (OptionException e) {
      OptionException.UnfitGlobal unfit = e.unfitGlobal().orElseThrow(() -> e);
      written.globals().stream()
          .map(TestFile.Setting::name)
          .filter(name -> name.text().equals(unfit.name()))
          .forEach(name -> diagnostics.error(name.place(), unfit.problem(), unfit.fix()));
      return Optional.empty();
    }
  }

  private void checkNames(Diagnostics diagnostics) {
    for (TestFile.Setting global : written.globals()) {
      if (global.isCollection() && frame.kindOfGlobal(global.name().text()) == Kind.TEXT) {
        diagnostics.error(
            global.name().place(),
            "this global holds text, which has no items",
            Kind.TEXT.howToWrite());
      }
    }
    List<List<Bindings>> players = frame.players();
    List<Path> sounds =
        frame.files().found().stream()
            .map(RealPath::of)
            .distinct()
            .filter(file -> SoundFormat.isNameOfASound(file.toString()))
            .toList();
    for (Step step : written.steps()) {
      step.stepInput().checkPlayers(players, diagnostics);
      step.sounds().forEach(check -> check.checkName(sounds, diagnostics));
    }
    // A recording keeps all that it was given, such as saved names that the game no longer has.
    if (written.hashes().isEmpty()) {
      written.save().forEach(value -> checkSaved(value, diagnostics));
      int seats = players.stream().mapToInt(List::size).max().orElse(0);
      for (Step step : written.steps()) {
        if (step.stepInput().seats() > seats) {
          diagnostics.error(
              step.place(),
              "no frame has a player " + step.stepInput().seats(),
              "the game's \"players\" has " + seats);
        }
      }
    }
  }

  private void checkSaved(ValueDeclaration value, Diagnostics diagnostics) {
    Kind kind = frame.savedKinds().get(Names.key(value.name().text()));
    if (kind != Kind.of(value.first())) {
      diagnostics.warning(
          value.name().place(),
          "this has no effect, since the game "
              + (kind == null ? "does not save it" : "saves it as " + kind),
          "see the game's \"saved\"; other first values go in \"globals\"");
    }
  }

  TestFile written() {
    return written;
  }

  public CompiledFrame frame() {
    return frame;
  }

  /** The file of the first frame. */
  public Path framePath() {
    return written.frame();
  }

  public long seed() {
    return written.seed();
  }

  /** A fresh game after its tick 0, from {@link #frame} or another compilation of that frame. */
  public RunningGame start(CompiledFrame code) {
    return code.start(seed(), save(), changes -> {});
  }

  /** The save that the game starts from. */
  public Save save() {
    Save save = new Save().with(written.slots().storage());
    written.save().forEach(value -> save.put(value.name().text(), value.first()));
    return save;
  }

  /** Plays the test with no display, and writes nothing. */
  public Outcome run() {
    return run(/* updates= */ false, (tick, step, steps) -> {});
  }

  /**
   * The same; with {@code updates}, pictures and hashes are taken as they come, for {@link
   * Outcome#writeFiles}.
   */
  public Outcome run(boolean updates, Progress progress) {
    return new TestRun(this, written, updates, progress, new MoveLog(/* keeps= */ false)).outcome();
  }
}
