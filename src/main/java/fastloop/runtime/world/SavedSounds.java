package fastloop.runtime.world;

import fastloop.runtime.save.SavedRecord;
import fastloop.runtime.sound.Cue;
import fastloop.runtime.sound.Cue.Kind;
import fastloop.runtime.sound.Sound;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** What is playing, as a saved game has it. The volumes are the player's, and so are left out. */
public final class SavedSounds {
  private SavedSounds() {}

  public static SavedRecord of(SoundState state, Function<Sound, String> paths) {
    Function<PlayingSound, SavedRecord> saver =
        it -> StateSaver.of(it).with("path", paths.apply(it.sound));
    PlayingSound music = state.playingMusic();
    return new SavedRecord()
        .with("samples", state.samples().stream().map(saver).toList())
        .with("music", music == null ? List.of() : List.of(saver.apply(music)))
        .with("rate", state.rate())
        .with("paused", state.isPaused());
  }

  /** Goes over to the loops and the music of a saved game. What both have plays on unbroken. */
  public static void load(
      SavedRecord saved,
      SoundState state,
      Function<Sound, String> paths,
      Function<String, Optional<Sound>> finder) {
    List<PlayingSound> before = state.samples();
    Map<String, Sound> playing = new HashMap<>();
    before.forEach(play -> playing.put(paths.apply(play.sound), play.sound));
    PlayingSound musicBefore = state.playingMusic();
    if (musicBefore != null) {
      playing.put(paths.apply(musicBefore.sound), musicBefore.sound);
    }
    Function<String, Optional<Sound>> sounds =
        path -> Optional.ofNullable(playing.get(path)).or(() -> finder.apply(path));
    state.replace(
        plays(saved.list("samples", SavedRecord.class), sounds),
        plays(saved.list("music", SavedRecord.class), sounds).stream().findFirst().orElse(null),
        saved.get("rate", Double.class),
        saved.get("paused", Boolean.class));
    cueSamplesSince(before, state);
    cueMusicSince(musicBefore, state);
  }

  private static List<PlayingSound> plays(
      List<SavedRecord> saved, Function<String, Optional<Sound>> sounds) {
    List<PlayingSound> plays = new ArrayList<>();
    for (SavedRecord play : saved) {
      sounds
          .apply(play.text("path"))
          .ifPresent(sound -> plays.add(SavedState.load(play, new PlayingSound(sound, 0))));
    }
    return plays;
  }

  private static void cueSamplesSince(List<PlayingSound> before, SoundState state) {
    List<PlayingSound> samples = state.samples();
    for (PlayingSound old : before) {
      if (old.loops() && samples.stream().noneMatch(old::isLike)) {
        state.cue(Cue.of(Kind.STOP_LOOP, old.sound));
      }
    }
    for (PlayingSound play : samples) {
      if (play.loops() && before.stream().noneMatch(play::isLike)) {
        state.cue(new Cue(Kind.LOOP_SAMPLE, play.sound, play.volume, play.pan).atPitch(play.pitch));
      } else if (play.loops()
          && before.stream().anyMatch(old -> old.isLike(play) && old.pitch != play.pitch)) {
        state.cue(Cue.of(Kind.PITCH_OF_SAMPLE, play.sound).atPitch(play.pitch));
      }
    }
    if (!heldOf(before).equals(heldOf(samples))) {
      state.cue(Cue.of(Kind.RESUME_SAMPLES, null));
      heldOf(samples).forEach(sound -> state.cue(Cue.of(Kind.PAUSE_SAMPLE, sound)));
    }
  }

  private static List<Sound> heldOf(List<PlayingSound> plays) {
    return plays.stream().filter(play -> play.held).map(play -> play.sound).toList();
  }

  private static void cueMusicSince(@Nullable PlayingSound before, SoundState state) {
    PlayingSound music = state.playingMusic();
    if (music == null && before != null) {
      state.stopMusic();
    } else if (music != null && (before == null || !music.isLike(before))) {
      state.cue(Cue.of(music.loops() ? Kind.PLAY_MUSIC : Kind.PLAY_MUSIC_ONCE, music.sound));
    }
    if (state.isMusicFaded() || (before != null && !before.fade.isAtRest())) {
      state.cuesOfFade().forEach(state::cue);
    }
  }
}
