package fastloop.runtime.game;

import fastloop.runtime.save.SavedGameFile;
import fastloop.runtime.save.SavedRecord;
import fastloop.runtime.save.UnusableSavedGame;
import fastloop.runtime.world.Application;
import fastloop.runtime.world.SavedSounds;
import fastloop.runtime.world.World;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * A whole game, as it comes out of a slot.
 *
 * @param world null if an update has removed the frame that the game was saved in. The frame is
 *     then the first frame
 */
record SavedGame(
    Application application, KeptFrames kept, PlayableFrame frame, @Nullable World world) {

  static byte[] write(
      GameData game, FrameSource frames, PlayableFrame frame, World world, KeptFrames kept) {
    FramePaths paths = new FramePaths(game, frames);
    Application application = world.application();
    List<SavedRecord> keptFrames = new ArrayList<>();
    for (String id : game.frames()) {
      kept.world(id).ifPresent(bytes -> keptFrames.add(frameRecord(paths.pathOf(id), bytes)));
    }
    return SavedGameFile.encode(
        new SavedRecord()
            .with("frames", paths.all())
            .with("present frame", frameRecord(paths.pathOf(frame.data().id()), frame.save(world)))
            .with("kept frames", keptFrames)
            .with("globals", application.globals().saved(game.firstValues()))
            .with("sounds", SavedSounds.of(application.soundState(), FramePaths::pathOf))
            .with("fields", application.saved()));
  }

  private static SavedRecord frameRecord(String path, byte[] world) {
    return new SavedRecord().with("path", path).with("world", world);
  }

  /**
   * Changes nothing of the running game, from whose application it takes what is the player's.
   *
   * @throws UnusableSavedGame if the file is damaged or of a later version
   */
  static SavedGame read(byte[] file, GameData game, FrameSource frames, Application running) {
    SavedRecord saved = SavedGameFile.decode(file);
    FramePaths paths = new FramePaths(game, frames);
    Map<String, String> matched = paths.match(saved.list("frames", String.class));
    SavedRecord present = saved.part("present frame");
    Optional<String> id = paths.find(present.text("path"), () -> worldOf(present), matched);
    KeptFrames kept = KeptFrames.NONE;
    for (SavedRecord other : saved.list("kept frames", SavedRecord.class)) {
      Optional<String> otherId = paths.find(other.text("path"), () -> worldOf(other), matched);
      if (otherId.isPresent()) {
        // Read now, so that a damaged slot is refused while the running game is still whole.
        worldOf(other);
        kept = kept.with(otherId.get(), other.get("world", byte[].class));
      }
    }
    Application application =
        running.withSaved(
            saved.part("fields"),
            running.globals().withSaved(saved.part("globals"), game.firstValues()));
    String frameId = id.orElse(game.firstFrame());
    SavedSounds.load(
        saved.part("sounds"),
        application.soundState(),
        FramePaths::pathOf,
        path -> paths.sound(path, frameId));
    PlayableFrame frame = frames.frame(frameId);
    World world = id.isEmpty() ? null : frame.load(worldOf(present), application, running.input());
    return new SavedGame(application, kept, frame, world);
  }

  private static SavedRecord worldOf(SavedRecord frame) {
    return SavedRecord.fromBytes(frame.get("world", byte[].class));
  }
}
