package fastloop.game;

import fastloop.advice.Advice;
import fastloop.check.Checker;
import fastloop.compile.CompiledScript;
import fastloop.frame.Frame;
import fastloop.frame.FrameLoader;
import fastloop.frame.Settings;
import fastloop.input.Bindings;
import fastloop.script.Script;
import fastloop.source.Diagnostic;
import fastloop.source.Diagnostics;
import fastloop.source.Place;
import fastloop.source.SourceText;
import fastloop.world.World;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** A frame that is loaded, checked and compiled. It can start any number of games. */
public final class CompiledFrame {
  private static final String WATCH = "--watch";

  private final Frame frame;
  private final Script script;
  private final CompiledScript compiled;
  private final Place wholeFile;

  private CompiledFrame(Path path, Frame frame, Script script) {
    this.frame = frame;
    this.script = script;
    compiled = new CompiledScript(script);
    wholeFile = Place.ofFile(path.toString());
  }

  /**
   * Empty if the frame's files have errors.
   *
   * @param watches expressions for {@link Game#watch}
   * @param globals other first values for globals, by name, as they would be typed
   * @throws OptionException if the files are sound but a watch or a global does not fit them
   */
  public static Optional<CompiledFrame> load(
      Path path, List<String> watches, Map<String, String> globals, Diagnostics diagnostics) {
    Frame loaded = FrameLoader.load(path, diagnostics).orElse(null);
    if (loaded == null) {
      return Optional.empty();
    }
    Frame frame = diagnostics.hasErrors() ? loaded : GlobalOverrides.apply(loaded, globals);
    List<SourceText> watched = watches.stream().map(text -> SourceText.of(WATCH, text)).toList();
    Diagnostics found = new Diagnostics();
    diagnostics.all().forEach(found::add);
    Optional<Script> script = Checker.check(frame, watched, found);
    Diagnostics ofWatches = new Diagnostics();
    for (Diagnostic diagnostic : found.all()) {
      (diagnostic.place().file().name().equals(WATCH) ? ofWatches : diagnostics).add(diagnostic);
    }
    if (diagnostics.hasErrors()) {
      return Optional.empty();
    } else if (ofWatches.hasErrors()) {
      throw new OptionException(ofWatches.render());
    }
    script.ifPresent(checked -> Advice.give(frame, checked, diagnostics));
    return script.map(checked -> new CompiledFrame(path, frame, checked));
  }

  public Settings settings() {
    return frame.settings();
  }

  public List<Bindings> players() {
    return frame.players();
  }

  /** A fresh game, after its tick 0. */
  public Game start(long seed) {
    return new Game(new World(script.blueprint(), compiled.program(), seed), compiled, wholeFile);
  }
}
