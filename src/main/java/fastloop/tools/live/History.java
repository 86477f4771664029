package fastloop.tools.live;

import fastloop.lang.game.StartableGame;
import fastloop.runtime.game.GameSnapshot;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;

/**
 * Moments of the recent past, in bounded memory. The ticks between two are found by running the
 * tape, so the larger a game is, the further apart they are kept.
 */
final class History {
  static final double SECONDS = 120;
  static final long BYTES = 64L << 20;

  /** Each holds its own classes and pictures. */
  static final int VERSIONS = 6;

  /** Carrying a moment to other code takes milliseconds, and the game waits for it. */
  private static final int MOST_CARRIED = 8;

  private static final double LEAST_SECONDS_APART = 0.5;

  private final long bytesAllowed;
  private final List<Checkpoint> checkpoints = new ArrayList<>();

  /** What a snapshot takes beyond the next snapshot, by the pair of them. */
  private Map<List<GameSnapshot>, Long> sizes = Map.of();

  /** What the last checkpoint added to the one before it. */
  private long bytesOfLast;

  History(long bytesAllowed) {
    this.bytesAllowed = bytesAllowed;
  }

  boolean wants(long tick) {
    if (checkpoints.isEmpty()) {
      return true;
    }
    Checkpoint last = checkpoints.get(checkpoints.size() - 1);
    double share = Math.min(0.5, (double) bytesOfLast / bytesAllowed);
    return last.secondsUntil(tick) >= Math.max(LEAST_SECONDS_APART, SECONDS * share);
  }

  /** It takes the place of all from its tick on. */
  void add(Checkpoint checkpoint) {
    dropAfter(checkpoint.tick() - 1);
    GameSnapshot before =
        (checkpoints.isEmpty() ? checkpoint : checkpoints.get(checkpoints.size() - 1)).snapshot();
    bytesOfLast = checkpoint.snapshot().bytesBeyond(before);
    checkpoints.add(checkpoint);
    dropOld();
    limitVersions();
    thin();
  }

  void dropAfter(long tick) {
    while (!checkpoints.isEmpty() && checkpoints.get(checkpoints.size() - 1).tick() > tick) {
      checkpoints.remove(checkpoints.size() - 1);
    }
  }

  /** The last one up to that tick, or else the oldest. */
  Optional<Checkpoint> nearest(long tick) {
    return checkpoints.stream().reduce((earlier, later) -> later.tick() <= tick ? later : earlier);
  }

  /** The dictionaries and grids of the last checkpoint count as the running game's. */
  long bytes() {
    Map<List<GameSnapshot>, Long> known = sizes;
    sizes = new HashMap<>();
    long bytes = 0;
    for (int i = 0; i < checkpoints.size(); i++) {
      GameSnapshot snapshot = checkpoints.get(i).snapshot();
      GameSnapshot next = checkpoints.get(Math.min(i + 1, checkpoints.size() - 1)).snapshot();
      List<GameSnapshot> pair = List.of(snapshot, next);
      Long size = known.get(pair);
      size = size == null ? snapshot.bytesBeyond(next) : size;
      sizes.put(pair, size);
      bytes += size;
    }
    return bytes;
  }

  private void dropOld() {
    int first = checkpoints.size() - 1;
    for (double seconds = 0; first > 0 && seconds < SECONDS; first--) {
      seconds += checkpoints.get(first - 1).secondsUntil(checkpoints.get(first).tick());
    }
    checkpoints.subList(0, first).clear();
  }

  /**
   * Lets go of the version that ran most briefly, but for the last two. The next one takes over
   * some of its moments, so only the ticks between those come out otherwise than they were.
   */
  private void limitVersions() {
    int[] starts =
        IntStream.range(0, checkpoints.size()).filter(i -> i == 0 || followsReload(i)).toArray();
    if (starts.length <= VERSIONS) {
      return;
    }
    int briefest =
        IntStream.range(0, starts.length - 2)
            .boxed()
            .min(Comparator.comparing(i -> ticksBetween(starts[i], starts[i + 1])))
            .orElseThrow();
    StartableGame heir = checkpoints.get(starts[briefest + 1]).code();
    List<Checkpoint> own = checkpoints.subList(starts[briefest], starts[briefest + 1]);
    while (own.size() > MOST_CARRIED) {
      own.remove(
          (int)
              IntStream.range(1, own.size())
                  .boxed()
                  .min(Comparator.comparing(i -> gapWithout(starts[briefest] + i)))
                  .orElseThrow());
    }
    List<Checkpoint> carried =
        own.stream().flatMap(checkpoint -> checkpoint.on(heir).stream()).toList();
    own.clear();
    own.addAll(carried);
  }

  /** Drops those that leave the least gap. The first of each version stays, as does the last. */
  private void thin() {
    while (bytes() > bytesAllowed) {
      Optional<Integer> spare =
          IntStream.range(1, checkpoints.size() - 1)
              .filter(i -> !followsReload(i))
              .boxed()
              .min(Comparator.comparing(this::gapWithout))
              .filter(
                  i ->
                      checkpoints.get(i - 1).secondsUntil(checkpoints.get(i + 1).tick()) < SECONDS);
      if (spare.isEmpty()) {
        return;
      }
      checkpoints.remove((int) spare.get());
    }
  }

  private long gapWithout(int index) {
    return ticksBetween(index - 1, index + 1);
  }

  private long ticksBetween(int first, int last) {
    return checkpoints.get(last).tick() - checkpoints.get(first).tick();
  }

  private boolean followsReload(int index) {
    return !checkpoints.get(index).code().equals(checkpoints.get(index - 1).code());
  }
}
