package fastloop.live;

import fastloop.game.CompiledFrame;
import fastloop.game.Game;
import fastloop.saves.Save;
import java.util.Map;
import java.util.function.Consumer;

/** All that decides a game's tick 0. */
public record Opening(CompiledFrame frame, long seed, Save save) {
  Opening on(CompiledFrame reloaded) {
    return new Opening(reloaded, seed, save);
  }

  Game start(Consumer<Map<String, Object>> onSave) {
    return frame.start(seed, save, onSave);
  }
}
