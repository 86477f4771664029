package fastloop.tools.explore;

import fastloop.lang.game.CompiledFrame;
import fastloop.runtime.game.GameSnapshot;
import fastloop.runtime.game.RunningGame;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.Map;

/**
 * A game for one thread at a time. Snapshots cannot pass between threads, so each copy gets to the
 * end of a trail by replaying from the nearest snapshot of its own.
 */
final class GameCopy {
  private final CompiledFrame frame;
  private final GameSnapshot first;
  private final long mostBytes;
  private final Map<Trail, GameSnapshot> recent = new LinkedHashMap<>(16, 0.75f, true);
  private long bytes;

  GameCopy(CompiledFrame frame, long seed, long mostBytes) {
    this.frame = frame;
    this.mostBytes = mostBytes;
    first = frame.start(seed).snapshot();
  }

  RunningGame start() {
    return resume(first);
  }

  RunningGame resume(GameSnapshot snapshot) {
    return frame.resume(snapshot, changes -> {});
  }

  GameSnapshot snapshotAt(Trail trail) {
    GameSnapshot kept = recent.get(trail);
    return kept != null ? kept : reach(trail).snapshot();
  }

  RunningGame reach(Trail trail) {
    Deque<Trail> missing = new ArrayDeque<>();
    GameSnapshot nearest = first;
    for (Trail part = trail; part != null; part = part.parent()) {
      GameSnapshot kept = recent.get(part);
      if (kept != null) {
        nearest = kept;
        break;
      }
      missing.push(part);
    }
    RunningGame game = resume(nearest);
    for (Trail part : missing) {
      part.own().forEach(game::tick);
      keep(part, game.snapshot());
    }
    return game;
  }

  private void keep(Trail trail, GameSnapshot snapshot) {
    recent.put(trail, snapshot);
    bytes += snapshot.bytes();
    Iterator<GameSnapshot> oldestFirst = recent.values().iterator();
    while (bytes > mostBytes && recent.size() > 1) {
      bytes -= oldestFirst.next().bytes();
      oldestFirst.remove();
    }
  }
}
