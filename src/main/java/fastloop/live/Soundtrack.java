package fastloop.live;

import fastloop.game.Game;
import fastloop.sound.Ambience;
import fastloop.sound.Audible;
import fastloop.world.Jukebox;

/** Keeps what is heard in step with a game that may stop, jump and run unheard. */
final class Soundtrack {
  private final Audible speaker;
  private Ambience heard = Ambience.SILENCE;
  private boolean isHushed;
  private boolean hasLostTrack;

  Soundtrack(Audible speaker) {
    this.speaker = speaker;
  }

  void ticked(Game game) {
    if (isHushed || hasLostTrack) {
      hasLostTrack = true;
    } else {
      speaker.play(game.cues());
      heard = heard.after(game.cues());
    }
  }

  void loseTrack() {
    hasLostTrack = true;
  }

  void hush() {
    isHushed = true;
    speaker.setHushed(true);
  }

  /** Makes the game heard from here on, with the loops and music that it has by now. */
  void follow(Game game, Ambience ambience) {
    if (hasLostTrack) {
      Jukebox jukebox = game.world().jukebox();
      Ambience wanted = ambience.keeping(jukebox::isPlayingSample, jukebox.music());
      speaker.play(wanted.replacing(heard));
      heard = wanted;
      hasLostTrack = false;
    }
    if (isHushed) {
      isHushed = false;
      speaker.setHushed(false);
    }
  }
}
