package fastloop.api;

import fastloop.sketch.Guest;
import fastloop.sound.Ambience;
import fastloop.sound.Audible;
import fastloop.sound.Speaker;
import fastloop.world.Jukebox;
import processing.core.PApplet;

/** Plays a game inside a Processing sketch of your own. Make it in {@code setup()}. */
public final class GameView implements AutoCloseable {
  private final Game game;
  private final Guest guest;
  private final Audible speaker;
  private Ambience heard;

  public GameView(PApplet sketch, Game game) {
    this(sketch, game, Speaker.open());
  }

  GameView(PApplet sketch, Game game, Audible speaker) {
    this.game = game;
    this.speaker = speaker;
    guest = new Guest(sketch);
    speaker.play(game.inner().cues());
    heard = Ambience.SILENCE.after(game.inner().cues());
  }

  /** Runs one tick with the sketch's keys and mouse, and plays its sounds. */
  public void step() {
    if (!game.ambience().equals(heard)) {
      // The game was restarted, restored or stepped unheard.
      Jukebox jukebox = game.world().jukebox();
      speaker.play(
          game.ambience().keeping(jukebox::isPlayingSample, jukebox.music()).replacing(heard));
    }
    game.step(new Input(guest.input()));
    speaker.play(game.inner().cues());
    heard = game.ambience();
  }

  /** Draws the game's window with its top left corner at a pixel of the sketch. */
  public void draw(int x, int y, double scale) {
    guest.draw(game.inner(), x, y, scale);
  }

  /** Lets go of the sound card. */
  @Override
  public void close() {
    if (speaker instanceof Speaker real) {
      real.close();
    }
  }
}
