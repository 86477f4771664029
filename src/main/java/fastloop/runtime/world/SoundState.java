package fastloop.runtime.world;

import fastloop.runtime.sound.Cue;
import fastloop.runtime.sound.Cue.Kind;
import fastloop.runtime.sound.CueList;
import fastloop.runtime.sound.Sound;
import fastloop.runtime.value.Numbers;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What the game has asked to be heard. It outlasts a frame. What is playing follows from the files'
 * lengths and the ticks alone, so a game runs the same with no sound card.
 */
public final class SoundState implements Stateful {
  /** For music that is played again while it fades out. */
  private static final double SECONDS_TO_COME_BACK = 0.25;

  private final List<PlayingSound> samples = new ArrayList<>();
  private @Nullable PlayingSound music;
  private @Nullable CueList cues;
  private double rate = 1;
  private boolean paused;
  private double mainVolume = Cue.FULL;
  private double sampleVolume = Cue.FULL;
  private double musicVolume = Cue.FULL;

  /**
   * Called before tick 0. A frame's tick 0 is part of the tick that jumped to it, so that tick's
   * cues stay and no time passes. Looping samples stop.
   */
  void startFrame(double rate) {
    setRate(rate);
    for (PlayingSound play : samples) {
      if (play.loops()) {
        cue(Cue.of(Kind.STOP_LOOP, play.sound));
      }
    }
    if (!samples.isEmpty()) {
      samples.removeIf(PlayingSound::loops);
    }
    setPaused(false);
  }

  /** Called before each tick of a frame. */
  void startTick(double rate, boolean paused) {
    cues = null;
    setRate(rate);
    setPaused(paused);
    for (int i = samples.size() - 1; i >= 0; i--) {
      PlayingSound play = samples.get(i);
      play.startedThisTick = false;
      if (!play.held && --play.ticksLeft <= 0) {
        samples.remove(i);
      }
    }
    if (music != null) {
      music.startedThisTick = false;
    }
    if (music != null && --music.ticksLeft <= 0) {
      music = null;
    } else if (music != null && music.fade.advance()) {
      stopMusic();
    }
  }

  @Override
  public void state(StateVisitor fields) {
    fields.list("samples", samples, PlayingSound::new);
    music = fields.optional("music", music, PlayingSound::new);
    List<Cue> asked = fields.field("cues", cues(), List.of());
    if (cues == null) {
      asked.forEach(this::cue);
    }
    rate = fields.field("rate", rate, 1);
    paused = fields.field("paused", paused, false);
    mainVolume = fields.field("main volume", mainVolume, Cue.FULL);
    sampleVolume = fields.field("sample volume", sampleVolume, Cue.FULL);
    musicVolume = fields.field("music volume", musicVolume, Cue.FULL);
  }

  List<PlayingSound> samples() {
    return List.copyOf(samples);
  }

  @Nullable PlayingSound playingMusic() {
    return music;
  }

  double rate() {
    return rate;
  }

  boolean isPaused() {
    return paused;
  }

  /** Gives no cues; {@link SavedSounds} works those out. */
  void replace(
      List<PlayingSound> newSamples,
      @Nullable PlayingSound newMusic,
      double newRate,
      boolean nowPaused) {
    samples.clear();
    samples.addAll(newSamples);
    music = newMusic;
    rate = newRate;
    paused = nowPaused;
  }

  /** What this tick has asked for, in order, without repeats. */
  public List<Cue> cues() {
    return cues == null ? List.of() : cues.all();
  }

  public void playSample(Sound sound, double volume, double pan, double pitch) {
    cue(new Cue(Kind.PLAY_SAMPLE, sound, volume(volume), pan(pan)).atPitch(pitch(pitch)));
    PlayingSound next = new PlayingSound(sound, sound.ticks(rate) / pitch(pitch));
    next.pitch = pitch(pitch);
    // Of overlapping plays only the one that ends last matters here.
    for (int i = samples.size() - 1; i >= 0; i--) {
      PlayingSound play = samples.get(i);
      if (play.isLike(next) && !play.held) {
        samples.remove(i);
        if (play.pitch != next.pitch && play.ticksLeft > next.ticksLeft) {
          next.ticksLeft = play.ticksLeft;
          next.pitch = play.pitch;
        }
      }
    }
    samples.add(next);
  }

  public void loopSample(Sound sound, double volume, double pan, double pitch) {
    Cue cue = new Cue(Kind.LOOP_SAMPLE, sound, volume(volume), pan(pan)).atPitch(pitch(pitch));
    if (samples.stream().noneMatch(play -> play.loops() && play.sound.equals(sound))) {
      cue(cue);
      PlayingSound loop = new PlayingSound(sound, PlayingSound.FOR_EVER);
      loop.volume = cue.volume();
      loop.pan = cue.pan();
      loop.pitch = cue.pitch();
      samples.add(loop);
    }
  }

  public void playMusic(Sound sound, boolean loops) {
    if (music == null || !music.sound.equals(sound) || music.loops() != loops) {
      cue(Cue.of(loops ? Kind.PLAY_MUSIC : Kind.PLAY_MUSIC_ONCE, sound));
      music = new PlayingSound(sound, loops ? PlayingSound.FOR_EVER : sound.ticks(rate));
    } else if (music.fade.endsMusic()) {
      fadeMusic(Cue.FULL, Math.ceil(SECONDS_TO_COME_BACK * rate), /* ends= */ false);
    }
  }

  public void fadeMusicIn(Sound sound, double ticks) {
    if (music == null || !music.sound.equals(sound) || !music.loops()) {
      playMusic(sound, /* loops= */ true);
    }
    fadeMusicIn(ticks);
  }

  /** Music that has begun on this tick starts from silence, and any other from its level. */
  public void fadeMusicIn(double ticks) {
    if (music != null && music.startedThisTick && music.fade.isAtRest()) {
      music.fade.jumpTo(0);
      cue(Cue.fade(0, 0));
    }
    fadeMusic(Cue.FULL, ticks, /* ends= */ false);
  }

  /** A fade that is asked for again, as on every tick, goes on as it was. */
  public void fadeMusic(double volume, double ticks, boolean ends) {
    if (music != null && music.fade.start(volume(volume), ticks, ends)) {
      cue(Cue.fade(volume(volume), ticks / rate));
    }
  }

  public boolean isMusicFading() {
    return music != null && music.fade.isRunning();
  }

  /** Whether the music is below its full level, or is about to be. */
  public boolean isMusicFaded() {
    return music != null && !music.fade.isAtRest();
  }

  /** What brings a mixer that plays the music to the present point of its fade. */
  public List<Cue> cuesOfFade() {
    return music == null ? List.of() : music.fade.cues(rate);
  }

  public void stopSample(Sound sound) {
    cue(Cue.of(Kind.STOP_SAMPLE, sound));
    samples.removeIf(play -> play.sound.equals(sound));
  }

  public void stopSamples() {
    cue(Cue.of(Kind.STOP_SAMPLES, null));
    samples.clear();
  }

  public void stopMusic() {
    cue(Cue.of(Kind.STOP_MUSIC, null));
    music = null;
  }

  public boolean isPlayingSample(Sound sound) {
    for (PlayingSound play : samples) {
      if (play.sound.equals(sound)) {
        return true;
      }
    }
    return false;
  }

  public boolean isPlayingAnySample() {
    return !samples.isEmpty();
  }

  public @Nullable Sound music() {
    return music == null ? null : music.sound;
  }

  public void setVolumeOf(Sound sound, double volume) {
    cue(new Cue(Kind.VOLUME_OF_SAMPLE, sound, volume(volume), 0));
  }

  public void setPanOf(Sound sound, double pan) {
    cue(new Cue(Kind.PAN_OF_SAMPLE, sound, Cue.FULL, pan(pan)));
  }

  public void setPitchOf(Sound sound, double pitch) {
    double next = pitch(pitch);
    cue(Cue.of(Kind.PITCH_OF_SAMPLE, sound).atPitch(next));
    for (PlayingSound play : samples) {
      if (play.sound.equals(sound)) {
        play.ticksLeft *= play.pitch / next;
        play.pitch = next;
      }
    }
  }

  public void setMainPan(double pan) {
    cue(new Cue(Kind.MAIN_PAN, null, Cue.FULL, pan(pan)));
  }

  public double mainVolume() {
    return mainVolume;
  }

  public void setMainVolume(double volume) {
    mainVolume = cueVolume(Kind.MAIN_VOLUME, volume);
  }

  public double sampleVolume() {
    return sampleVolume;
  }

  public void setSampleVolume(double volume) {
    sampleVolume = cueVolume(Kind.SAMPLE_VOLUME, volume);
  }

  public double musicVolume() {
    return musicVolume;
  }

  public void setMusicVolume(double volume) {
    musicVolume = cueVolume(Kind.MUSIC_VOLUME, volume);
  }

  private double cueVolume(Kind kind, double volume) {
    cue(new Cue(kind, null, volume(volume), 0));
    return volume(volume);
  }

  void cue(Cue cue) {
    if (cues == null) {
      cues = new CueList();
    }
    cues.add(cue);
  }

  private void setRate(double newRate) {
    if (newRate != rate) {
      for (PlayingSound play : samples) {
        play.ticksLeft = play.ticksLeft * newRate / rate;
      }
      if (music != null) {
        music.ticksLeft = music.ticksLeft * newRate / rate;
        music.fade.scaleTicks(newRate / rate);
      }
      rate = newRate;
    }
  }

  private void setPaused(boolean nowPaused) {
    if (nowPaused == paused) {
      return;
    }
    paused = nowPaused;
    for (PlayingSound play : samples) {
      if (paused && !isSoundOfPausing(play.sound)) {
        cue(Cue.of(Kind.PAUSE_SAMPLE, play.sound));
        play.held = true;
      } else if (play.held) {
        cue(Cue.of(Kind.RESUME_SAMPLES, null));
        play.held = false;
      }
    }
  }

  /** A jingle that is played along with {@code Pause the game} is meant to be heard in it. */
  private boolean isSoundOfPausing(Sound sound) {
    return samples.stream().anyMatch(play -> play.startedThisTick && play.sound.equals(sound));
  }

  private static double volume(double volume) {
    return Math.max(0, Math.min(Cue.FULL, Numbers.finite(volume)));
  }

  private static double pitch(double pitch) {
    return Math.max(Cue.LOWEST_PITCH, Math.min(Cue.HIGHEST_PITCH, Numbers.finite(pitch)));
  }

  private static double pan(double pan) {
    return Math.max(-Cue.FULL, Math.min(Cue.FULL, Numbers.finite(pan)));
  }
}
