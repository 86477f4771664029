package fastloop.tools.lsp;

import fastloop.lang.game.DeepStack;
import fastloop.tools.editor.EditedProject;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.concurrent.TimeUnit;
import java.util.function.Function;
import org.eclipse.lsp4j.WorkspaceClientCapabilities;
import org.eclipse.lsp4j.services.LanguageClient;
import org.jspecify.annotations.Nullable;

/**
 * An editor asks again for the hints, colours and lenses of a file that is edited, but has to be
 * told when another file may have changed them. The telling waits for a pause in the typing.
 */
final class AnnotationRefresher {
  private static final Executor AFTER_A_PAUSE =
      CompletableFuture.delayedExecutor(400, TimeUnit.MILLISECONDS, DeepStack.executor());

  private final EditorLink editor;

  AnnotationRefresher(EditorLink editor) {
    this.editor = editor;
  }

  void start() {
    watch(editor.project(), editor.project());
  }

  /** The editor has the annotations of {@code shown}; {@code seen} is from the last look. */
  private void watch(EditedProject shown, EditedProject seen) {
    AFTER_A_PAUSE.execute(
        () -> {
          if (editor.hasEnded()) {
            return;
          }
          EditedProject now = editor.project();
          boolean hasSettled = now == seen && now != shown;
          if (hasSettled && !now.openDocuments().isEmpty() && !isOwnEdit(shown, now)) {
            refresh();
          }
          watch(hasSettled ? now : shown, now);
        });
  }

  /** Whether the only open file has been edited, so that the editor has asked by itself. */
  private static boolean isOwnEdit(EditedProject before, EditedProject now) {
    return now.openDocuments().size() == 1
        && !before.openDocuments().containsAll(now.openDocuments());
  }

  private void refresh() {
    ask(it -> it.getInlayHint().getRefreshSupport(), LanguageClient::refreshInlayHints);
    ask(it -> it.getSemanticTokens().getRefreshSupport(), LanguageClient::refreshSemanticTokens);
    ask(it -> it.getCodeLens().getRefreshSupport(), LanguageClient::refreshCodeLenses);
  }

  private void ask(
      Function<WorkspaceClientCapabilities, @Nullable Boolean> isSupported,
      Function<LanguageClient, CompletableFuture<Void>> request) {
    if (editor.supports(it -> isSupported.apply(it.getWorkspace()))) {
      var unusedAnswer = request.apply(editor.client());
    }
  }
}
