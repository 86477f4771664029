package fastloop.sketch;

import fastloop.frame.Settings;
import fastloop.input.Button;
import fastloop.world.World;
import java.awt.Dimension;
import java.awt.GraphicsEnvironment;
import java.awt.Rectangle;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.concurrent.locks.LockSupport;
import org.jspecify.annotations.Nullable;
import processing.core.PApplet;
import processing.core.PSurface;
import processing.event.Event;
import processing.event.KeyEvent;
import processing.event.MouseEvent;

/** Joins a game to Processing's window, keyboard, mouse and drawing thread. */
final class Sketch extends PApplet {
  private static final int OVERLAY_KEY = java.awt.event.KeyEvent.VK_F1;
  private static final int FULL_SCREEN_KEY = java.awt.event.KeyEvent.VK_F11;
  private static final float MAX_PICTURES_A_SECOND = 240;

  /** A game with few ticks a second still answers F1 and a resize within this time. */
  private static final long MAX_IDLE_NANOS = 50_000_000;

  /** A tiny frame opens enlarged, with room for an error to be read. */
  private static final int MIN_WIDTH = 320;

  private static final int MIN_HEIGHT = 240;

  private final Play play;
  private final Executor ticker;
  private final Keyboard keyboard = new Keyboard();
  private final Mouse mouse = new Mouse();
  private final CompletableFuture<@Nullable Void> closed = new CompletableFuture<>();
  private volatile boolean overlay;
  private Settings settings;
  private Optional<World> shown;
  private @Nullable Screen screen;
  private @Nullable Pacer pacer;

  Sketch(Play play, Executor ticker) {
    this.play = play;
    this.ticker = ticker;
    settings = play.settings();
    shown = play.world();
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
    Dimension inside = insideFor(settings);
    size(inside.width, inside.height);
    noSmooth();
    pixelDensity(1);
  }

  private static Dimension insideFor(Settings settings) {
    Rectangle room = GraphicsEnvironment.getLocalGraphicsEnvironment().getMaximumWindowBounds();
    return new Dimension(
        Math.min(Math.max(settings.windowWidth(), MIN_WIDTH), room.width),
        Math.min(Math.max(settings.windowHeight(), MIN_HEIGHT), room.height));
  }

  private SteadySurface steadySurface() {
    return (SteadySurface) surface;
  }

  @Override
  protected PSurface initSurface() {
    g = createPrimaryGraphics();
    surface = new SteadySurface(g, play.opensInFullScreen());
    surface.initFrame(this);
    surface.setTitle(settings.title());
    surface.setResizable(true);
    surface.setFrameRate(MAX_PICTURES_A_SECOND);
    return surface;
  }

  @Override
  public void draw() {
    if (screen != null) {
      advance();
    }
    if (play.isOver()) {
      noLoop();
      exit();
    }
    if (!play.world().equals(shown)) {
      changeFrame();
    }
    if (screen == null) {
      screen = new Screen(g, settings);
    }
    screen.paint(play, overlay);
  }

  /** The new frame has its own pace, and does not hurry to make up for the time that it took. */
  private void changeFrame() {
    shown = play.world();
    pacer = null;
    screen = null;
    if (!play.settings().equals(settings)) {
      steadySurface()
          .adapt(play.settings().title(), insideFor(settings), insideFor(play.settings()));
      settings = play.settings();
    }
  }

  /** Waits for the next tick, so that each picture shows one more and motion is even. */
  private void advance() {
    if (pacer == null) {
      pacer = new Pacer(settings.rate(), System::nanoTime);
    }
    Pacer started = pacer;
    LockSupport.parkNanos(Math.min(started.nanosUntilTick(), MAX_IDLE_NANOS));
    CompletableFuture.runAsync(() -> started.runDueTicks(this::tick), ticker).join();
  }

  private void tick() {
    if (play.world().equals(shown)) {
      Viewport view = Viewport.fit(settings.windowWidth(), settings.windowHeight(), width, height);
      play.tick(mouse.read(view).plus(keyboard.read()));
    }
  }

  /**
   * Takes events at once: Processing would hold them until after the next tick, and quit on Escape.
   */
  @Override
  public void postEvent(Event event) {
    if (event instanceof KeyEvent keyEvent) {
      take(keyEvent);
    } else if (event instanceof MouseEvent mouseEvent) {
      take(mouseEvent);
    }
  }

  private void take(KeyEvent event) {
    int code = event.getKeyCode();
    if (event.getAction() == KeyEvent.RELEASE) {
      keyboard.release(code);
      // Not on the press: the window is made anew, and would take key repeat for another press.
      if (code == FULL_SCREEN_KEY) {
        steadySurface().toggleFullScreen();
      }
    } else if (event.getAction() == KeyEvent.PRESS && keyboard.press(code) && code == OVERLAY_KEY) {
      overlay = !overlay;
    }
  }

  private void take(MouseEvent event) {
    int x = event.getX();
    int y = event.getY();
    switch (event.getAction()) {
      case MouseEvent.PRESS -> button(event).ifPresent(button -> mouse.press(button, x, y));
      case MouseEvent.RELEASE -> button(event).ifPresent(button -> mouse.release(button, x, y));
      case MouseEvent.EXIT -> mouse.leave(x, y);
      default -> mouse.move(x, y);
    }
  }

  /** Processing names the left button whenever that is down, even if another has changed. */
  private static Optional<Button> button(MouseEvent event) {
    return switch (((java.awt.event.MouseEvent) event.getNative()).getButton()) {
      case java.awt.event.MouseEvent.BUTTON1 -> Optional.of(Button.LEFT);
      case java.awt.event.MouseEvent.BUTTON2 -> Optional.of(Button.MIDDLE);
      case java.awt.event.MouseEvent.BUTTON3 -> Optional.of(Button.RIGHT);
      default -> Optional.empty();
    };
  }

  /** No release comes for what is held when the focus goes. */
  @Override
  public void focusLost() {
    keyboard.releaseAll();
    mouse.releaseAll();
  }

  /** Does not wait for the present tick, which may be a runaway loop. */
  @Override
  public void exit() {
    closed.complete(null);
  }
}
