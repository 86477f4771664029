package fastloop.runtime.game;

import fastloop.runtime.input.Rebindings;
import fastloop.runtime.input.TickInput;
import fastloop.runtime.input.Typing;
import fastloop.runtime.save.SavedRecord;
import fastloop.runtime.site.Site;
import fastloop.runtime.world.Application;
import fastloop.runtime.world.EventIndex;
import fastloop.runtime.world.ProgramEdit;
import fastloop.runtime.world.SavedWorld;
import fastloop.runtime.world.World;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A frame with its code. It never changes, so any number of games can share it. */
public final class PlayableFrame {
  private final FrameData data;
  private final FrameCode code;
  private final FrameQueries queries;

  /** Made on first use, since most games save nothing. */
  private @Nullable EventIndex eventIndex;

  public PlayableFrame(FrameData data, FrameCode code, FrameQueries queries) {
    this.data = data;
    this.code = code;
    this.queries = queries;
  }

  public FrameData data() {
    return data;
  }

  FrameQueries queries() {
    return queries;
  }

  /** A world before its tick 0. */
  World enter(Application application, TickInput held) {
    application.keyboard().seat(data.players());
    application.enter(data.name(), data.nameKey(), read(held.with(Typing.NONE), application));
    return new World(data.blueprint(), code.program(), application);
  }

  /** A world of this frame as bytes, between ticks. */
  byte[] save(World world) {
    return SavedWorld.of(world, eventIndex()).toBytes();
  }

  /**
   * A world that goes on from a saved world of this frame, as it is or as it was before an edit.
   */
  World load(SavedRecord saved, Application application, TickInput held) {
    World world = enter(application, held);
    SavedWorld.load(saved, world, eventIndex());
    return world;
  }

  private EventIndex eventIndex() {
    if (eventIndex == null) {
      eventIndex = new EventIndex(code.reloadKeys());
    }
    return eventIndex;
  }

  /** A world that goes on from a world of this frame, as it is or as it was before an edit. */
  World takeOver(World old, PlayableFrame oldFrame, Application application, List<String> losses) {
    application.keyboard().seat(data.players());
    Optional<ProgramEdit> edit =
        oldFrame.equals(this)
            ? Optional.empty()
            : Optional.of(new ProgramEdit(oldFrame.code.reloadKeys(), code.reloadKeys()));
    World world = old.carriedTo(data.blueprint(), code.program(), application, edit);
    edit.ifPresent(it -> losses.addAll(it.losses()));
    return world;
  }

  /** The input as this frame's sheets see it. */
  TickInput read(TickInput input, Application application) {
    TickInput read = input.readBy(data.players());
    Rebindings rebindings = application.keyboard().rebindings();
    return rebindings.isEmpty() ? read : read.holding(rebindings.controls(input, data.players()));
  }

  Site siteOf(Throwable thrown) {
    return code.siteOf(thrown).orElse(Site.ofFile(data.file()));
  }
}
