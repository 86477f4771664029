package fastloop.runtime.world;

import fastloop.runtime.sound.Cue;
import fastloop.runtime.sound.Sound;

/** One sample, or the music, while it plays. */
final class PlayingSound implements Stateful {
  static final double FOR_EVER = Double.POSITIVE_INFINITY;

  Sound sound;
  double ticksLeft;
  boolean startedThisTick = true;
  boolean held;

  // The volume, pan and pitch with which a loop was started.
  double volume = Cue.FULL;
  double pan;
  double pitch = 1;

  /** Only music fades. */
  final MusicFade fade = new MusicFade();

  @SuppressWarnings("NullAway.Init") // The sound is about to be loaded.
  PlayingSound() {}

  PlayingSound(Sound sound, double ticksLeft) {
    this.sound = sound;
    this.ticksLeft = ticksLeft;
  }

  @Override
  public void state(StateVisitor fields) {
    sound = fields.unsaved().field("sound", sound, null);
    ticksLeft = fields.field("ticks left", ticksLeft, 0);
    startedThisTick = fields.field("started this tick", startedThisTick, true);
    held = fields.field("held", held, false);
    volume = fields.field("volume", volume, Cue.FULL);
    pan = fields.field("pan", pan, 0);
    pitch = fields.field("pitch", pitch, 1);
    fields.part("fade", fade);
  }

  boolean isLike(PlayingSound other) {
    return sound.equals(other.sound) && loops() == other.loops();
  }

  boolean loops() {
    return ticksLeft == FOR_EVER;
  }
}
