package fastloop.sketch;

import fastloop.game.CompiledFrame;
import java.awt.AWTError;
import java.awt.GraphicsEnvironment;
import java.util.concurrent.Executor;

/** The window in which a frame is played. */
public final class Window {
  private Window() {}

  /** Whether there is a display to open a window on. */
  public static boolean hasDisplay() {
    try {
      return !GraphicsEnvironment.isHeadless()
          && GraphicsEnvironment.getLocalGraphicsEnvironment().getScreenDevices().length > 0;
    } catch (AWTError unreachableDisplay) {
      return false;
    }
  }

  /**
   * Returns when the player has closed the window. The caller must then end the process.
   *
   * @param ticker runs the ticks, which need a deeper stack than Processing's thread has
   */
  public static void show(CompiledFrame frame, Play play, Executor ticker) {
    new Sketch(frame, play, ticker).show();
  }
}
