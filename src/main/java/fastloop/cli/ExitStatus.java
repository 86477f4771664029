package fastloop.cli;

/** What the process tells its caller. */
final class ExitStatus {
  static final int SUCCESS = 0;
  static final int FAULT = 1;
  static final int WRONG_COMMAND_LINE = 2;

  private ExitStatus() {}
}
