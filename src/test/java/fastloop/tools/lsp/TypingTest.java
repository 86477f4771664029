package fastloop.tools.lsp;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.function.Function;
import java.util.stream.Stream;
import org.eclipse.lsp4j.CodeActionContext;
import org.eclipse.lsp4j.CodeActionParams;
import org.eclipse.lsp4j.CodeLensParams;
import org.eclipse.lsp4j.CompletionParams;
import org.eclipse.lsp4j.DefinitionParams;
import org.eclipse.lsp4j.DiagnosticSeverity;
import org.eclipse.lsp4j.DocumentColorParams;
import org.eclipse.lsp4j.DocumentHighlightParams;
import org.eclipse.lsp4j.DocumentSymbolParams;
import org.eclipse.lsp4j.HoverParams;
import org.eclipse.lsp4j.InlayHintParams;
import org.eclipse.lsp4j.MessageType;
import org.eclipse.lsp4j.ReferenceContext;
import org.eclipse.lsp4j.ReferenceParams;
import org.eclipse.lsp4j.RenameParams;
import org.eclipse.lsp4j.SemanticTokensParams;
import org.eclipse.lsp4j.TextDocumentIdentifier;
import org.eclipse.lsp4j.WorkspaceFolder;
import org.eclipse.lsp4j.jsonrpc.ResponseErrorException;
import org.eclipse.lsp4j.jsonrpc.messages.ResponseErrorCode;
import org.eclipse.lsp4j.services.TextDocumentService;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * Types shipped files into the server letter by letter, and fails on any fault of the server's own.
 * {@code -Dtyped=PATTERN} types all whose paths match, such as {@code .*}, and {@code -Dletters=N}
 * types N letters at a time.
 */
class TypingTest {
  private static final String TYPED =
      System.getProperty("typed", "frames/waypoints.yaml|tests/leap/mesa.test.yaml");
  private static final int LETTERS = Integer.getInteger("letters", 1);
  private static final List<String> FOLDERS =
      List.of(
          "frames",
          "eventsheets",
          "sprites",
          "games",
          "src/main/resources/fastloop/sheets",
          "src/main/resources/fastloop/starter",
          "tests");

  private static final Path ROOT = Path.of("").toAbsolutePath();

  static List<String> files() throws IOException {
    List<String> names = new ArrayList<>();
    for (String folder : FOLDERS) {
      try (Stream<Path> files = Files.walk(Path.of(folder))) {
        files
            .map(it -> it.toString().replace('\\', '/'))
            .filter(it -> it.endsWith(".yaml") && it.matches(TYPED))
            .sorted()
            .forEach(names::add);
      }
    }
    return names;
  }

  @ParameterizedTest
  @MethodSource("files")
  void noTextOnTheWayEndsInAFault(String name) throws IOException {
    int[] letters = Files.readString(Path.of(name)).codePoints().toArray();
    List<WorkspaceFolder> roots =
        Stream.of("frames", "eventsheets", name + "/..")
            .map(it -> new WorkspaceFolder(ROOT.resolve(it).normalize().toUri().toString(), it))
            .toList();
    try (TestEditor editor = new TestEditor(ROOT, start -> start.setWorkspaceFolders(roots))) {
      editor.edit(name, "");
      List<Runnable> others = otherRequests(editor);
      Map<String, String> faults = new LinkedHashMap<>();
      for (int at = 0, key = 0; at < letters.length; at += LETTERS, key++) {
        editor.type(new String(letters, at, Math.min(LETTERS, letters.length - at)));
        Runnable completion =
            () ->
                editor.ask(
                    it -> it.completion(new CompletionParams(editor.file(), editor.cursor())));
        for (Runnable request : List.of(completion, others.get(key % others.size()))) {
          faultOf(request).ifPresent(it -> faults.putIfAbsent(it, editor.cursor().toString()));
        }
      }
      // A rename may leave a warning.
      assertThat(editor.messages())
          .as("the log, with %s", faults)
          .noneMatch(it -> it.getType() == MessageType.Error);
      assertThat(faults).isEmpty();
      editor.diagnostics(
          name,
          found ->
              name.startsWith("src/")
                  || found.stream().noneMatch(it -> it.getSeverity() == DiagnosticSeverity.Error));
    }
  }

  /** A refusal, such as that of a rename where there is no name, is no fault. */
  private static Optional<String> faultOf(Runnable request) {
    try {
      request.run();
      return Optional.empty();
    } catch (CompletionException e) {
      boolean isRefusal =
          e.getCause() instanceof ResponseErrorException answer
              && answer.getResponseError().getCode() != ResponseErrorCode.InternalError.getValue();
      return isRefusal ? Optional.empty() : Optional.of(e.toString());
    }
  }

  /** They take turns, one at each key. */
  private static List<Runnable> otherRequests(TestEditor editor) {
    TextDocumentIdentifier file = editor.file();
    Stream<Function<TextDocumentService, CompletableFuture<?>>> requests =
        Stream.of(
            it -> it.hover(new HoverParams(file, editor.cursor())),
            it -> it.definition(new DefinitionParams(file, editor.cursor())),
            it ->
                it.references(
                    new ReferenceParams(file, editor.cursor(), new ReferenceContext(true))),
            it -> it.rename(new RenameParams(file, editor.cursor(), "Other name")),
            it -> it.documentSymbol(new DocumentSymbolParams(file)),
            it -> it.semanticTokensFull(new SemanticTokensParams(file)),
            it -> it.documentColor(new DocumentColorParams(file)),
            it -> it.inlayHint(new InlayHintParams(file, editor.everything())),
            it -> it.codeLens(new CodeLensParams(file)),
            it -> it.documentHighlight(new DocumentHighlightParams(file, editor.cursor())),
            it ->
                it.codeAction(
                    new CodeActionParams(
                        file, editor.everything(), new CodeActionContext(List.of()))));
    return requests
        .<Runnable>map(
            request ->
                () -> TestEditor.await(request.apply(editor.server().getTextDocumentService())))
        .toList();
  }
}
