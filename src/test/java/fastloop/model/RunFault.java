package fastloop.model;

/** What the language calls a run error. */
final class RunFault extends RuntimeException {
  private static final long serialVersionUID = 1;

  RunFault(String problem) {
    super(problem);
  }

  static double unlessFinite(double number) {
    if (!Double.isFinite(number)) {
      throw new RunFault("not finite");
    }
    return number;
  }

  static double unlessCoordinate(double number) {
    if (Math.abs(unlessFinite(number)) > 1e9) {
      throw new RunFault("too far");
    }
    return number;
  }
}
