package example;

import fastloop.api.Game;
import fastloop.api.GameView;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import processing.core.PApplet;

/** A sketch with a game in it. */
public final class Cabinet extends PApplet {
  private final Sentences sentences = new Sentences();
  private final Game game = Game.load(Path.of("game.yaml"), sentences);
  private @Nullable GameView view;

  public static void main(String[] args) {
    PApplet.main(Cabinet.class);
  }

  @Override
  public void settings() {
    size(360, 300);
    noSmooth();
  }

  @Override
  public void setup() {
    frameRate((float) game.rate());
    view = new GameView(this, game);
  }

  @Override
  public void draw() {
    background(60);
    if (view != null) {
      view.step();
      view.draw(20, 20, 2);
    }
    text("Score " + (int) game.number("Score") + "   " + sentences.lastWords, 20, 285);
  }
}
