package fastloop.tools.lsp;

import fastloop.lang.source.Diagnostic;
import fastloop.tools.editor.Document;
import org.eclipse.lsp4j.DiagnosticSeverity;

/** Puts an error or a warning in the protocol's terms. */
final class ShownDiagnostic {
  private ShownDiagnostic() {}

  static org.eclipse.lsp4j.Diagnostic of(Document document, Diagnostic found) {
    return new org.eclipse.lsp4j.Diagnostic(
        Positions.range(document, found.place()),
        (found.message() + "\n" + found.fix()).strip(),
        found.isError() ? DiagnosticSeverity.Error : DiagnosticSeverity.Warning,
        "fastloop");
  }
}
