package fastloop.desktop.window;

import fastloop.desktop.platform.OperatingSystem;
import java.awt.Dimension;
import java.awt.EventQueue;
import java.awt.Frame;
import java.awt.Graphics2D;
import java.awt.GraphicsDevice;
import java.awt.Image;
import java.awt.Insets;
import java.awt.Rectangle;
import java.awt.Toolkit;
import java.awt.image.BufferStrategy;
import java.net.URL;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import javax.swing.Timer;
import org.jspecify.annotations.Nullable;
import processing.awt.PSurfaceAWT;
import processing.core.PApplet;
import processing.core.PGraphics;

/** Processing's window, without the faults that show under a window manager. */
final class SteadySurface extends PSurfaceAWT {
  /** Together, long enough for a busy window manager to finish opening a window. */
  private static final int SETTLE_MILLIS = 300;

  private static final int SETTLE_ROUNDS = 5;

  /** A size that is off by more pixels was chosen, by the player or by a tiling window manager. */
  private static final int MAX_BORDER_ERROR = 40;

  /** Keeps a picture from being painted on a window that is being made anew. */
  private final Object painting = new Object();

  /**
   * In full screen, the window's earlier bounds; otherwise null. Only AWT's thread uses this field.
   */
  private @Nullable Rectangle windowed;

  private final Timer settling = new Timer(SETTLE_MILLIS, null);

  private Dimension windowedInside = new Dimension();

  private final boolean opensInFullScreen;

  private final Executor threads;

  // Only Processing's thread uses these two.
  private @Nullable WindowImage image;
  private CompletableFuture<Void> copying = CompletableFuture.completedFuture(null);

  SteadySurface(PGraphics graphics, boolean opensInFullScreen, Executor threads) {
    super(graphics);
    this.opensInFullScreen = opensInFullScreen;
    this.threads = threads;
  }

  /**
   * The image goes to the window while the next tick runs, so it must stay as it is until the next
   * picture has been rendered. With null, Processing's canvas is shown again.
   */
  void showInsteadOfTheCanvas(@Nullable WindowImage next) {
    image = next;
  }

  /** Processing also paints from AWT's thread, and the two race to make the window's buffers. */
  @Override
  protected void render() {
    if (EventQueue.isDispatchThread()) {
      return;
    }
    copying.join();
    WindowImage shown = image;
    if (shown == null) {
      paint(super::render);
    } else {
      Dimension size = new Dimension(graphics.width, graphics.height);
      copying = CompletableFuture.runAsync(() -> paint(() -> copy(shown, size)), threads);
    }
  }

  private void paint(Runnable painter) {
    synchronized (painting) {
      painter.run();
    }
    // X11 would keep the picture in its queue until the next picture pushes it out.
    Toolkit.getDefaultToolkit().sync();
  }

  private void copy(WindowImage shown, Dimension size) {
    SmoothCanvas canvas = (SmoothCanvas) getNative();
    if (!canvas.isDisplayable()) {
      return;
    }
    if (canvas.getBufferStrategy() == null) {
      canvas.createBufferStrategy(2);
    }
    BufferStrategy buffers = canvas.getBufferStrategy();
    // If the buffers are lost meanwhile, the next picture mends the window.
    Graphics2D pen = (Graphics2D) buffers.getDrawGraphics();
    shown.fill(pen, size);
    pen.dispose();
    buffers.show();
  }

  @Override
  protected void setProcessingIcon(Frame frame) {
    if (OperatingSystem.CURRENT == OperatingSystem.MACOS) {
      super.setProcessingIcon(frame);
    } else {
      frame.setIconImages(icons());
    }
  }

  /**
   * Processing's icons, but for the two largest, which are slow to decode. The toolkit keeps them.
   */
  static List<Image> icons() {
    List<Image> icons = new ArrayList<>();
    for (int size : new int[] {16, 32, 48, 64, 128}) {
      URL file = PApplet.class.getResource("/icon/icon-" + size + ".png");
      icons.add(Toolkit.getDefaultToolkit().getImage(file));
    }
    return icons;
  }

  /**
   * AWT can only guess the borders of a window before it opens, so the inside may come out wrong.
   */
  @Override
  public void setVisible(boolean visible) {
    Dimension wanted = new Dimension(sketch.width, sketch.height);
    super.setVisible(visible);
    settle(wanted);
    if (opensInFullScreen) {
      EventQueue.invokeLater(() -> switchMode(wanted));
    }
  }

  /** Follows a change of frame. A size that the player has chosen stays. */
  void adapt(String title, Dimension oldInside, Dimension newInside) {
    EventQueue.invokeLater(
        () -> {
          setTitle(title);
          if (windowed == null && isNear(inside(), oldInside)) {
            resizeInside(newInside);
            settling.stop();
          } else if (windowed != null && isNear(windowedInside, oldInside)) {
            windowed.width += newInside.width - windowedInside.width;
            windowed.height += newInside.height - windowedInside.height;
            windowedInside = newInside;
          }
        });
  }

  void toggleFullScreen() {
    EventQueue.invokeLater(() -> switchMode(windowed == null ? inside() : windowedInside));
  }

  /** Borders can only be taken off a window, or put back, while it does not exist on screen. */
  private void switchMode(Dimension insideWhenWindowed) {
    Frame window = window();
    GraphicsDevice screen = window.getGraphicsConfiguration().getDevice();
    Rectangle before = windowed;
    windowed = before == null ? window.getBounds() : null;
    windowedInside = insideWhenWindowed;
    synchronized (painting) {
      screen.setFullScreenWindow(null);
      window.dispose();
      window.setUndecorated(before == null);
      window.setBounds(before == null ? screen.getDefaultConfiguration().getBounds() : before);
      window.setVisible(true);
      if (before == null) {
        screen.setFullScreenWindow(window);
      }
    }
    ((SmoothCanvas) getNative()).requestFocus();
    settle(insideWhenWindowed);
  }

  /** Corrects a window that has just opened, a few times, since its borders may come late. */
  private void settle(Dimension wanted) {
    settling.stop();
    for (var listener : settling.getActionListeners()) {
      settling.removeActionListener(listener);
    }
    int[] rounds = {SETTLE_ROUNDS};
    settling.addActionListener(
        event -> {
          if (--rounds[0] == 0) {
            settling.stop();
          }
          if (windowed == null) {
            correctInside(wanted);
          }
          renewBuffers();
        });
    settling.start();
  }

  /** Buffers that were made while the window was still opening may never show anything. */
  private void renewBuffers() {
    synchronized (painting) {
      BufferStrategy buffers = ((SmoothCanvas) getNative()).getBufferStrategy();
      if (buffers != null) {
        buffers.dispose();
      }
    }
  }

  /** On a resize, Processing works the size out from the borders that were guessed. */
  @Override
  public void setSize(int width, int height) {
    Dimension size = window().isShowing() ? inside() : new Dimension(width, height);
    super.setSize(size.width, size.height);
  }

  private void correctInside(Dimension wanted) {
    if (isNear(inside(), wanted)) {
      resizeInside(wanted);
    }
  }

  private static boolean isNear(Dimension inside, Dimension wanted) {
    return Math.abs(wanted.width - inside.width) <= MAX_BORDER_ERROR
        && Math.abs(wanted.height - inside.height) <= MAX_BORDER_ERROR;
  }

  private void resizeInside(Dimension wanted) {
    Dimension inside = inside();
    window()
        .setSize(
            window().getWidth() + wanted.width - inside.width,
            window().getHeight() + wanted.height - inside.height);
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
