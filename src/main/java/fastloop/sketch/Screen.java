package fastloop.sketch;

import fastloop.draw.Renderer;
import fastloop.frame.Settings;
import fastloop.world.World;
import org.jspecify.annotations.Nullable;
import processing.core.PConstants;
import processing.core.PGraphics;
import processing.core.PImage;

/** Paints what the window shows: the game, the F1 overlay and any run error. */
final class Screen {
  private static final int BORDER = 0xff000000;

  private final PGraphics canvas;
  private final Renderer renderer;
  private final PImage picture;
  private @Nullable Pen pen;

  Screen(PGraphics canvas, Settings settings) {
    this.canvas = canvas;
    renderer = new Renderer(settings.windowWidth(), settings.windowHeight(), settings.background());
    picture = new PImage(settings.windowWidth(), settings.windowHeight(), PConstants.RGB);
  }

  void paint(Play play, boolean overlay) {
    canvas.background(BORDER);
    canvas.noStroke();
    play.world().ifPresent(world -> paintWorld(world, overlay));
    play.error()
        .ifPresent(error -> ErrorPanel.paint(error, pen(), canvas.width, canvas.height, overlay));
  }

  private void paintWorld(World world, boolean overlay) {
    System.arraycopy(renderer.draw(world), 0, picture.pixels, 0, picture.pixels.length);
    if (overlay) {
      MaskOverlay.paint(world, picture.pixels, picture.width);
    }
    picture.updatePixels();
    Viewport view = Viewport.fit(picture.width, picture.height, canvas.width, canvas.height);
    canvas.image(
        picture,
        (float) view.left(),
        (float) view.top(),
        (float) view.width(),
        (float) view.height());
    if (overlay) {
      new ValueOverlay(canvas, pen(), view).paint(world);
    }
  }

  /** Fonts are slow to load, and the first picture needs none. */
  private Pen pen() {
    if (pen == null) {
      pen = new Pen(canvas);
    }
    return pen;
  }
}
