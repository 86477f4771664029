package fastloop.tools.lsp;

import fastloop.lang.source.Diagnostic;
import fastloop.tools.editor.Document;
import fastloop.tools.editor.EditedProject;
import fastloop.tools.editor.FileKind;
import fastloop.tools.editor.OutdatedProject;
import fastloop.tools.editor.ShownFindings;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.concurrent.TimeUnit;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import org.eclipse.lsp4j.PublishDiagnosticsParams;

/**
 * Sends errors and warnings after each change: at once for an edited file, from one of its frames,
 * and after a pause in the typing for all files, from all frames.
 */
final class DiagnosticsPublisher {
  private static final Executor AFTER_A_PAUSE =
      CompletableFuture.delayedExecutor(250, TimeUnit.MILLISECONDS, Runnable::run);

  private final EditorLink editor;
  private final ShownFindings findings = new ShownFindings();
  private final LatestWork editedFiles = new LatestWork();
  private final LatestWork wholeGames = new LatestWork();
  private final LatestWork playTests = new LatestWork();
  private final Map<Path, Integer> versions = new HashMap<>();
  private final Map<Path, PublishDiagnosticsParams> sent = new HashMap<>();

  DiagnosticsPublisher(EditorLink editor) {
    this.editor = editor;
  }

  /**
   * Changes a file's text and its version in one step, so that nothing is sent under a wrong
   * version.
   */
  synchronized void edit(Document document, int version) {
    versions.put(document.path(), version);
    change(it -> it.afterEdit(document));
  }

  synchronized void close(Path file) {
    versions.remove(file);
    change(it -> it.without(file));
  }

  synchronized void change(UnaryOperator<EditedProject> change) {
    editor.change(change);
    EditedProject project = editor.project();
    editedFiles.offer(
        () -> {
          attempt(project, () -> publishOpenFiles(project, this::isUnsent));
          AFTER_A_PAUSE.execute(() -> queueWholeGames(project));
        });
  }

  private synchronized void queueWholeGames(EditedProject project) {
    if (isCurrent(project)) {
      wholeGames.offer(() -> attempt(project, () -> publishWholeGames(project)));
      playTests.offer(() -> attempt(project, () -> publishPlayTests(project)));
    }
  }

  private void publishOpenFiles(EditedProject project, Predicate<Path> which) {
    for (Document document : project.openDocuments()) {
      if (which.test(document.path()) && project.kindOf(document.path()) != FileKind.OTHER) {
        publish(project, document.path(), findings.soon(project, document));
      }
    }
  }

  private void publishWholeGames(EditedProject project) {
    Set<Path> tests = openTests(project);
    publishOpenFiles(project, it -> !tests.contains(it));
    Map<Path, List<Diagnostic>> all = new LinkedHashMap<>(findings.ofGames(project));
    synchronized (this) {
      sent.keySet().stream()
          .filter(it -> !tests.contains(it))
          .forEach(it -> all.putIfAbsent(it, List.of()));
    }
    all.forEach((file, found) -> publish(project, file, found));
  }

  private void publishPlayTests(EditedProject project) {
    openTests(project).forEach(test -> publish(project, test, findings.ofTest(project, test)));
  }

  private static Set<Path> openTests(EditedProject project) {
    return project.openDocuments().stream()
        .map(Document::path)
        .filter(it -> project.kindOf(it) == FileKind.PLAY_TEST)
        .collect(Collectors.toSet());
  }

  private synchronized boolean isUnsent(Path file) {
    PublishDiagnosticsParams last = sent.get(file);
    return last == null || !Objects.equals(last.getVersion(), versions.get(file));
  }

  private void publish(EditedProject project, Path file, List<Diagnostic> found) {
    List<org.eclipse.lsp4j.Diagnostic> shown =
        project.document(file).stream()
            .flatMap(document -> found.stream().map(it -> ShownDiagnostic.of(document, it)))
            .toList();
    synchronized (this) {
      if (!isCurrent(project)) {
        return;
      }
      PublishDiagnosticsParams next = new PublishDiagnosticsParams(editor.uris().of(file), shown);
      next.setVersion(versions.get(file));
      PublishDiagnosticsParams last = sent.put(file, next);
      if (last != null && !last.getUri().equals(next.getUri())) {
        editor.client().publishDiagnostics(new PublishDiagnosticsParams(last.getUri(), List.of()));
      }
      if (!next.equals(last)) {
        editor.client().publishDiagnostics(next);
      }
    }
  }

  private boolean isCurrent(EditedProject project) {
    return editor.project().equals(project) && !editor.hasEnded();
  }

  private void attempt(EditedProject project, Runnable work) {
    try {
      if (isCurrent(project)) {
        work.run();
      }
    } catch (OutdatedProject replaced) {
      // The change that replaced the project has queued its own work.
    } catch (RuntimeException | Error failure) {
      editor.report(failure);
    }
  }
}
