package fastloop.model;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.Map;

/** The fast loops that are running, the innermost first. */
final class RunningLoops {
  private static final int MOST_NESTED = 200;

  private static final class Running {
    final int loop;
    long index;
    boolean stopped;

    Running(int loop) {
      this.loop = loop;
    }
  }

  private final Deque<Running> running = new ArrayDeque<>();
  private Map<Integer, Long> keptByWait = Map.of();

  void run(int loop, double count, Runnable iteration) {
    if (count >= 1 && running.size() == MOST_NESTED) {
      throw new RunFault("nested too deeply");
    }
    Running own = new Running(loop);
    running.push(own);
    for (; own.index < count && !own.stopped; own.index++) {
      iteration.run();
    }
    running.pop();
  }

  void stop(int loop) {
    running.stream().filter(each -> each.loop == loop).limit(1).forEach(it -> it.stopped = true);
  }

  /** By the number of the loop. */
  Map<Integer, Long> indexes() {
    Map<Integer, Long> indexes = new HashMap<>(keptByWait);
    running.descendingIterator().forEachRemaining(each -> indexes.put(each.loop, each.index));
    return indexes;
  }

  void resume(Map<Integer, Long> indexes, Runnable rest) {
    keptByWait = indexes;
    rest.run();
    keptByWait = Map.of();
  }
}
