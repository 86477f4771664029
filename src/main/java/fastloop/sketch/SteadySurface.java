package fastloop.sketch;

import java.awt.Dimension;
import java.awt.EventQueue;
import java.awt.Frame;
import java.awt.Insets;
import javax.swing.Timer;
import processing.awt.PSurfaceAWT;
import processing.core.PGraphics;

/** Processing's window, without the faults that show under a window manager. */
final class SteadySurface extends PSurfaceAWT {
  /** Long enough for a window manager to finish opening a window. */
  private static final int SETTLE_MILLIS = 300;

  /** A size that is further off was chosen, by the player or by a tiling window manager. */
  private static final int MAX_BORDER_ERROR = 40;

  SteadySurface(PGraphics graphics) {
    super(graphics);
  }

  /** Processing also paints from AWT's thread, and the two race to make the window's buffers. */
  @Override
  protected void render() {
    if (!EventQueue.isDispatchThread()) {
      super.render();
    }
  }

  /**
   * AWT can only guess the borders of a window before it opens, so the inside may come out wrong.
   */
  @Override
  public void setVisible(boolean visible) {
    Dimension wanted = new Dimension(sketch.width, sketch.height);
    super.setVisible(visible);
    Timer settled = new Timer(SETTLE_MILLIS, event -> correctInside(wanted));
    settled.setRepeats(false);
    settled.start();
  }

  /** On a resize, Processing works the size out from the borders that were guessed. */
  @Override
  public void setSize(int width, int height) {
    Dimension size = window().isShowing() ? inside() : new Dimension(width, height);
    super.setSize(size.width, size.height);
  }

  private void correctInside(Dimension wanted) {
    Dimension inside = inside();
    int wider = wanted.width - inside.width;
    int higher = wanted.height - inside.height;
    if (Math.max(Math.abs(wider), Math.abs(higher)) <= MAX_BORDER_ERROR) {
      window().setSize(window().getWidth() + wider, window().getHeight() + higher);
    }
  }

  private Dimension inside() {
    Insets borders = window().getInsets();
    return new Dimension(
        window().getWidth() - borders.left - borders.right,
        window().getHeight() - borders.top - borders.bottom);
  }

  private Frame window() {
    return ((SmoothCanvas) getNative()).getFrame();
  }
}
