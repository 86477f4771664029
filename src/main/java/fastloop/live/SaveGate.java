package fastloop.live;

import fastloop.game.CompiledFrame;
import fastloop.script.Kind;
import fastloop.source.Names;
import fastloop.source.Printable;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;

/** Lets through to the player's save only what the player has really played for. */
final class SaveGate implements Consumer<Map<String, Object>> {
  private final Outlets outlets;

  /**
   * The globals that began with their value from the save and have kept it through every reload.
   * Any other has begun afresh, and would overwrite what the save has.
   */
  private final Map<String, Kind> recalled;

  private final Set<String> explained = new HashSet<>();
  private boolean isOpen;

  SaveGate(CompiledFrame first, Outlets outlets) {
    this.outlets = outlets;
    recalled = new HashMap<>(first.savedKinds());
  }

  void openFor(Runnable play) {
    isOpen = true;
    try {
      play.run();
    } finally {
      isOpen = false;
    }
  }

  void reloaded(CompiledFrame frame) {
    recalled.entrySet().retainAll(frame.savedKinds().entrySet());
  }

  @Override
  public void accept(Map<String, Object> changes) {
    if (!isOpen) {
      return;
    }
    Map<String, Object> safe = new LinkedHashMap<>();
    changes.forEach(
        (name, value) -> {
          if (recalled.containsKey(Names.key(name))) {
            safe.put(name, value);
          } else if (explained.add(Names.key(name))) {
            outlets
                .terminal()
                .accept(
                    "note: "
                        + Printable.quote(name)
                        + " became a saved global in a reload, so it is not saved until the game"
                        + " is started again");
          }
        });
    outlets.saver().accept(safe);
  }
}
