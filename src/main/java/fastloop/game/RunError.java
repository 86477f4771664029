package fastloop.game;

import fastloop.source.Diagnostic;

/** A fault in a running game, with the sentence that made it. The game cannot go on. */
public final class RunError extends RuntimeException {
  private static final long serialVersionUID = 1;

  private final transient Diagnostic diagnostic;

  RunError(Diagnostic diagnostic) {
    super(diagnostic.place() + ": " + diagnostic.message());
    this.diagnostic = diagnostic;
  }

  public Diagnostic diagnostic() {
    return diagnostic;
  }
}
