package fastloop.sketch;

import fastloop.frame.Settings;
import fastloop.game.CompiledFrame;
import java.awt.GraphicsEnvironment;
import java.awt.Rectangle;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.concurrent.locks.LockSupport;
import org.jspecify.annotations.Nullable;
import processing.core.PApplet;
import processing.core.PSurface;
import processing.event.Event;
import processing.event.KeyEvent;

/** Joins a game to Processing's window, keyboard and drawing thread. */
final class Sketch extends PApplet {
  private static final int OVERLAY_KEY = java.awt.event.KeyEvent.VK_F1;
  private static final float MAX_PICTURES_A_SECOND = 240;

  /** A game with few ticks a second still answers F1 and a resize within this time. */
  private static final long MAX_IDLE_NANOS = 50_000_000;

  /** A tiny frame opens enlarged, with room for an error to be read. */
  private static final int MIN_WIDTH = 320;

  private static final int MIN_HEIGHT = 240;

  private final Settings settings;
  private final Play play;
  private final Executor ticker;
  private final Keyboard keyboard;
  private final CompletableFuture<@Nullable Void> closed = new CompletableFuture<>();
  private volatile boolean overlay;
  private @Nullable Screen screen;
  private @Nullable Pacer pacer;

  Sketch(CompiledFrame frame, Play play, Executor ticker) {
    settings = frame.settings();
    keyboard = new Keyboard(frame.players());
    this.play = play;
    this.ticker = ticker;
  }

  /** Opens the window and returns when it is closed, or throws what broke it. */
  void show() {
    runSketch(new String[] {"Fastloop"}, this);
    // Processing's own handler prints a stack trace and leaves the window hanging.
    Thread.setDefaultUncaughtExceptionHandler((thread, e) -> closed.completeExceptionally(e));
    closed.join();
  }

  @Override
  public void settings() {
    Rectangle room = GraphicsEnvironment.getLocalGraphicsEnvironment().getMaximumWindowBounds();
    size(
        Math.min(Math.max(settings.width(), MIN_WIDTH), room.width),
        Math.min(Math.max(settings.height(), MIN_HEIGHT), room.height));
    noSmooth();
    pixelDensity(1);
  }

  @Override
  protected PSurface initSurface() {
    g = createPrimaryGraphics();
    surface = new SteadySurface(g);
    surface.initFrame(this);
    surface.setTitle(settings.title());
    surface.setResizable(true);
    surface.setFrameRate(MAX_PICTURES_A_SECOND);
    return surface;
  }

  @Override
  public void draw() {
    if (screen == null) {
      screen = new Screen(g, settings);
    } else {
      advance();
    }
    screen.paint(play, overlay);
  }

  /** Waits for the next tick, so that each picture shows one more and motion is even. */
  private void advance() {
    if (pacer == null) {
      pacer = new Pacer(settings.rate(), System::nanoTime);
    }
    Pacer started = pacer;
    LockSupport.parkNanos(Math.min(started.nanosUntilTick(), MAX_IDLE_NANOS));
    CompletableFuture.runAsync(() -> started.runDueTicks(() -> play.tick(keyboard.read())), ticker)
        .join();
  }

  /**
   * Takes keys at once: Processing would hold them until after the next tick, and quit on Escape.
   */
  @Override
  public void postEvent(Event event) {
    if (event instanceof KeyEvent keyEvent) {
      int code = keyEvent.getKeyCode();
      if (event.getAction() == KeyEvent.RELEASE) {
        keyboard.release(code);
      } else if (event.getAction() == KeyEvent.PRESS
          && keyboard.press(code)
          && code == OVERLAY_KEY) {
        overlay = !overlay;
      }
    }
  }

  /** No release comes for a key that is held when the focus goes. */
  @Override
  public void focusLost() {
    keyboard.releaseAll();
  }

  /** Does not wait for the present tick, which may be a runaway loop. */
  @Override
  public void exit() {
    closed.complete(null);
  }
}
