package fastloop.api;

import fastloop.sketch.Guest;
import fastloop.sound.Speaker;
import processing.core.PApplet;

/** Plays a game inside a Processing sketch of your own. Make it in {@code setup()}. */
public final class GameView implements AutoCloseable {
  private final Game game;
  private final Guest guest;
  private final Speaker speaker = Speaker.open();

  public GameView(PApplet sketch, Game game) {
    this.game = game;
    guest = new Guest(sketch);
    speaker.play(game.inner().cues());
  }

  /** Runs one tick with the sketch's keys and mouse, and plays its sounds. */
  public void step() {
    game.step(new Input(guest.input()));
    speaker.play(game.inner().cues());
  }

  /** Draws the game's window with its top left corner at a pixel of the sketch. */
  public void draw(int x, int y, double scale) {
    guest.draw(game.inner(), x, y, scale);
  }

  /** Lets go of the sound card. */
  @Override
  public void close() {
    speaker.close();
  }
}
