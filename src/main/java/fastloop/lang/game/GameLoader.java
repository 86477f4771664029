package fastloop.lang.game;

import fastloop.lang.script.Probe;
import fastloop.lang.source.Diagnostics;
import fastloop.lang.source.SourceText;
import fastloop.lang.source.Workspace;
import fastloop.lang.vocabulary.Vocabulary;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Loads games for a run of play tests, during which their files do not change. Each test has its
 * own probes and first values, so tests cannot share compiled frames. But when a game has been
 * found free of errors, its next loads check only the frames that they need.
 */
public final class GameLoader {
  private final Workspace workspace;
  private @Nullable GameVersion lastChecked;

  public GameLoader(Workspace workspace) {
    this.workspace = workspace;
  }

  public Workspace workspace() {
    return workspace;
  }

  /** As {@link CompiledFrame#load}, but only a game's first load gives its warnings. */
  public Optional<CompiledFrame> load(
      Path path,
      List<SourceText> watches,
      List<Probe> probes,
      Map<String, String> overrides,
      Diagnostics diagnostics) {
    GameVersion version =
        new GameVersion(
            new LoadRequest(workspace, path, Vocabulary.STANDARD, watches, probes, overrides));
    if (lastChecked == null
        || !watches.isEmpty()
        || !version.outline().hasTheFilesOf(lastChecked.outline())
        || !GameChecks.checkUntilProbesFit(version)) {
      if (!GameChecks.checkAll(version, diagnostics)) {
        return Optional.empty();
      }
      lastChecked = version;
    }
    CompiledFrame game = CompiledFrame.fromTheStart(version, lastChecked);
    diagnostics.files().addAll(game.files());
    return Optional.of(game);
  }
}
