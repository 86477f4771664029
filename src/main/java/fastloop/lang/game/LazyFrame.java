package fastloop.lang.game;

import fastloop.lang.frame.Frame;
import fastloop.lang.frame.FrameLoader;
import fastloop.lang.lower.CompiledScript;
import fastloop.lang.script.Script;
import fastloop.lang.source.Diagnostics;
import fastloop.lang.source.FilesRead;
import fastloop.lang.warnings.Warnings;
import fastloop.runtime.game.PlayableFrame;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** One frame, which is checked and compiled on first demand, on any thread. */
final class LazyFrame {
  private final FrameOutline outline;
  private final LoadRequest request;
  private final GameGlobals globals;
  private final FrameFile file;
  private final Function<Script, CompiledScript> compiler;
  private @Nullable CheckedFrame checked;
  private volatile boolean isChecked;
  private boolean isWarnedOf;
  private volatile @Nullable PlayableFrame playable;

  /** The diagnostics are this frame's own, and may have errors about its globals already. */
  LazyFrame(
      FrameOutline outline, LoadRequest request, GameGlobals globals, Diagnostics diagnostics) {
    this(outline, request, globals, diagnostics, CompiledScript::new);
    diagnostics.files().addAll(outline.files());
  }

  private LazyFrame(
      FrameOutline outline,
      LoadRequest request,
      GameGlobals globals,
      Diagnostics diagnostics,
      Function<Script, CompiledScript> compiler) {
    this.outline = outline;
    this.request = request;
    this.globals = globals;
    this.compiler = compiler;
    file = new FrameFile(outline.path(), outline.identity(), diagnostics);
  }

  LazyFrame compiledWith(Function<Script, CompiledScript> other) {
    LazyFrame copy = new LazyFrame(outline, request, globals, file.diagnostics(), other);
    copy.checked = checked().orElse(null);
    copy.isChecked = true;
    return copy;
  }

  /** Empty if the frame has errors. */
  synchronized Optional<CheckedFrame> checked() {
    if (!isChecked) {
      Optional<Frame> frame =
          FrameLoader.load(request.workspace(), file.path(), file.diagnostics());
      checked =
          frame
              .flatMap(it -> CheckedFrame.check(file, globals.overridden(it), request))
              .orElse(null);
      isChecked = true;
    }
    return Optional.ofNullable(checked);
  }

  synchronized void addWarnings() {
    if (!isWarnedOf) {
      checked()
          .ifPresent(it -> Warnings.give(file.path(), it.frame(), it.script(), file.diagnostics()));
      isWarnedOf = true;
    }
  }

  /** Empty if the frame has errors. */
  synchronized Optional<PlayableFrame> compile() {
    if (playable == null) {
      playable = checked().map(it -> ReadyFrame.of(it, compiler.apply(it.script()))).orElse(null);
    }
    return ready();
  }

  /** Never waits. */
  Optional<PlayableFrame> ready() {
    return Optional.ofNullable(playable);
  }

  boolean isChecked() {
    return isChecked;
  }

  /** Only for a frame that is checked, since checking changes the diagnostics. */
  FrameFile file() {
    return file;
  }

  /** The frame's sheets; once it is checked, its art and sounds too. */
  FilesRead files() {
    return isChecked ? file.diagnostics().files() : outline.files();
  }
}
