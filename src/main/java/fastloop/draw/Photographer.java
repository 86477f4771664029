package fastloop.draw;

import fastloop.frame.Settings;
import fastloop.game.Game;
import java.awt.image.BufferedImage;
import org.jspecify.annotations.Nullable;

/** Draws what the window would show of a game, whichever frame it is in. */
public final class Photographer {
  private @Nullable Settings settings;
  private @Nullable Renderer renderer;

  public BufferedImage take(Game game) {
    Settings present = game.settings();
    int width = present.windowWidth();
    int height = present.windowHeight();
    if (renderer == null || !present.equals(settings)) {
      settings = present;
      renderer = new Renderer(width, height, present.background());
    }
    BufferedImage picture = new BufferedImage(width, height, BufferedImage.TYPE_INT_RGB);
    picture.setRGB(0, 0, width, height, renderer.draw(game.world()), 0, width);
    return picture;
  }
}
