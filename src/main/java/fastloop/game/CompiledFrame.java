package fastloop.game;

import fastloop.advice.Advice;
import fastloop.advice.UnreadValue;
import fastloop.compile.CompiledScript;
import fastloop.frame.Settings;
import fastloop.input.Bindings;
import fastloop.saves.Save;
import fastloop.saves.Saver;
import fastloop.source.Diagnostic;
import fastloop.source.Diagnostics;
import fastloop.source.Names;
import fastloop.world.Application;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.stream.IntStream;

/**
 * A frame and all that its jumps lead to, loaded, checked and compiled. It can start any number of
 * games.
 */
public final class CompiledFrame {
  private final Map<String, ReadyFrame> frames = new LinkedHashMap<>();
  private final ReadyFrame first;
  private final GameGlobals globals;

  /** The other frames are compiled in the background, the nearest first, while the first plays. */
  private CompiledFrame(List<CheckedFrame> checked, GameGlobals globals) {
    this.globals = globals;
    CompletableFuture<CompiledScript> code =
        CompletableFuture.completedFuture(new CompiledScript(checked.get(0).script()));
    first = new ReadyFrame(checked.get(0), code);
    frames.put(first.identity(), first);
    Executor background = DeepStack.executor();
    for (CheckedFrame frame : checked.subList(1, checked.size())) {
      code = code.thenApplyAsync(previous -> new CompiledScript(frame.script()), background);
      frames.put(frame.file().identity(), new ReadyFrame(frame, code));
    }
  }

  /**
   * Empty if the files of any frame have errors.
   *
   * @param watches expressions for {@link Game#watch}
   * @param overrides other first values for globals, by name, as they would be typed
   * @throws OptionException if the files are sound but a watch or a global fits no frame
   */
  public static Optional<CompiledFrame> load(
      Path path, List<String> watches, Map<String, String> overrides, Diagnostics diagnostics) {
    List<FrameFile> files = FrameFile.reachableFrom(path);
    GameGlobals globals = new GameGlobals(files);
    if (files.stream().noneMatch(file -> file.diagnostics().hasErrors())) {
      overrides.forEach(globals::override);
    }
    List<CheckedFrame> checked = new ArrayList<>();
    for (FrameFile file : files) {
      file.frame()
          .flatMap(frame -> CheckedFrame.check(file, globals.overridden(frame), watches))
          .ifPresent(checked::add);
    }
    Findings findings = new Findings();
    boolean isSound = checked.size() == files.size();
    if (isSound) {
      refuseUnfitWatches(checked, watches.size());
      advise(checked, globals, findings);
    }
    findings.report(files, diagnostics);
    return isSound ? Optional.of(new CompiledFrame(checked, globals)) : Optional.empty();
  }

  private static void refuseUnfitWatches(List<CheckedFrame> frames, int watches) {
    Diagnostics refusals = new Diagnostics();
    IntStream.range(0, watches)
        .filter(watch -> frames.stream().noneMatch(frame -> frame.canWatch(watch)))
        .forEach(watch -> bestRefusal(frames, watch).forEach(refusals::add));
    if (refusals.hasErrors()) {
      throw new OptionException(refusals.render());
    }
  }

  /** A frame that has a name like the one written knows best what was meant. */
  private static List<Diagnostic> bestRefusal(List<CheckedFrame> frames, int watch) {
    return frames.stream()
        .map(frame -> frame.refusals().get(watch))
        .filter(errors -> errors.get(0).cure().contains("did you mean"))
        .findFirst()
        .orElse(frames.get(0).refusals().get(watch));
  }

  private static void advise(List<CheckedFrame> frames, GameGlobals globals, Findings findings) {
    frames.forEach(it -> Advice.give(it.frame(), it.script(), it.file().diagnostics()));
    Set<String> used = new HashSet<>(globals.savedKeys());
    if (frames.size() > 1) {
      for (CheckedFrame frame : frames) {
        UnreadValue.Uses uses = UnreadValue.uses(frame.frame(), frame.script());
        used.addAll(uses.globals());
        uses.declarations().forEach(findings::excuse);
      }
    }
    frames.stream()
        .flatMap(frame -> frame.frame().globals().stream())
        .filter(global -> used.contains(Names.key(global.name().text())))
        .forEach(global -> findings.excuse(global.name().place()));
  }

  /** Returns when every frame is compiled. */
  public CompiledFrame finishCompiling() {
    frames.values().forEach(ReadyFrame::code);
    return this;
  }

  /** The first frame's. */
  public Settings settings() {
    return first.settings();
  }

  /** The real path of the first frame, by which the game is known. */
  public Path identity() {
    return Path.of(first.identity());
  }

  public int frameCount() {
    return frames.size();
  }

  /** The players of each frame. */
  public List<List<Bindings>> players() {
    return frames.values().stream().map(ReadyFrame::players).toList();
  }

  /** Whether any frame has {@code saved} globals. */
  public boolean saves() {
    return !globals.savedKeys().isEmpty();
  }

  /** A fresh game with no save, after its tick 0. */
  public Game start(long seed) {
    return new Game(first, frames, new Application(seed, globals.start(new Save())), changes -> {});
  }

  /** The same, but its saved globals come from the saver and go back to it. */
  public Game start(long seed, Saver saver) {
    return new Game(
        first, frames, new Application(seed, globals.start(saver.found())), saver::offer);
  }
}
