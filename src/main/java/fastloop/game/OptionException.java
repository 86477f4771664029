package fastloop.game;

/** A watch or a global's new value does not fit the frame. The message is ready to print. */
public final class OptionException extends RuntimeException {
  private static final long serialVersionUID = 1;

  OptionException(String message) {
    super(message);
  }
}
