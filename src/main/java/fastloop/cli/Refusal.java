package fastloop.cli;

import fastloop.source.Diagnostics;
import fastloop.source.Printable;

/** Ends a command, with a message that is ready to print. */
final class Refusal extends RuntimeException {
  private final int status;

  Refusal(int status, String message) {
    super(message.stripTrailing());
    this.status = status;
  }

  /** Of a wrong command line. */
  static Refusal misuse(String problem) {
    return new Refusal(ExitStatus.WRONG_COMMAND_LINE, Printable.of("error: " + problem));
  }

  /** Of a file that cannot be used. */
  static Refusal fault(String problem) {
    return new Refusal(ExitStatus.FAULT, Printable.of("error: " + problem));
  }

  static Refusal of(Diagnostics errors) {
    return new Refusal(ExitStatus.FAULT, errors.render());
  }

  int status() {
    return status;
  }
}
