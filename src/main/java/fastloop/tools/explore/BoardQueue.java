package fastloop.tools.explore;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.PriorityQueue;
import java.util.Set;

/**
 * The boards whose moves have not been tried. Each board is queued once, and those with a pair of
 * things that has seldom been seen together come first.
 */
final class BoardQueue {
  /** Past this, only a board with a new pair is queued. */
  private static final int MANY_BOARDS = 400_000;

  private static final int MOST_BOARDS = 500_000;

  // How many boards a round tries the moves of.
  private static final int TURNS_PER_ROUND = 256;
  private static final int WALKS_PER_ROUND = 64;
  private static final int LEAST_PER_ROUND = 4;

  /** Pairs share counters by their hashes. A clash only makes a board wait longer. */
  private static final int COUNTERS = 1 << 22;

  /**
   * @param familiarity how many earlier boards had this board's rarest pair
   * @param commonness the same for the rarest state of a value, as a power of two
   */
  record Waiting(Trail trail, FrameNotes notes, int familiarity, int commonness, int number) {
    boolean isNovel() {
      return familiarity == 0;
    }

    /** Single moves suit a board best, and a run of jumps least. */
    private int perRound() {
      if (notes.takesTurns()) {
        return TURNS_PER_ROUND;
      }
      return notes.inputs.moveInAllDirections() && isNovel() ? WALKS_PER_ROUND : LEAST_PER_ROUND;
    }
  }

  private static final Comparator<Waiting> ORDER =
      Comparator.comparingInt(Waiting::familiarity)
          .thenComparingInt(Waiting::commonness)
          .thenComparingLong(it -> it.trail.ticks())
          .thenComparingInt(Waiting::number);

  private final char[] counters = new char[COUNTERS];
  private final char[] mostReserves = new char[COUNTERS];
  private final Set<Long> keys = new HashSet<>();
  private final Map<String, PriorityQueue<Waiting>> byFrame = new LinkedHashMap<>();
  private int size;

  /** Empty if the board is known. */
  Optional<Waiting> offer(Board board, Stretch way) {
    long[] pairs = board.pairs();
    int reserves = Math.min(Character.MAX_VALUE, board.reading.reserves);
    int familiarity = Character.MAX_VALUE;
    for (long pair : pairs) {
      familiarity = Math.min(familiarity, timesSeen(counter(pair), reserves));
    }
    boolean isNew = size < MANY_BOARDS && keys.add(board.key);
    if (size >= MOST_BOARDS || (!isNew && familiarity > 0)) {
      return Optional.empty();
    }
    for (long pair : pairs) {
      count(counter(pair), reserves);
    }
    int commonness = Character.MAX_VALUE;
    for (long state : board.states()) {
      commonness = Math.min(commonness, count(counter(state), 0));
    }
    Waiting waiting =
        new Waiting(way.trail(), way.notes, familiarity, Integer.highestOneBit(commonness), size++);
    byFrame.computeIfAbsent(way.from.frame(), unused -> new PriorityQueue<>(ORDER)).add(waiting);
    return Optional.of(waiting);
  }

  private int count(int counter, int reserves) {
    counters[counter] = (char) Math.min(Character.MAX_VALUE, timesSeen(counter, reserves) + 1);
    mostReserves[counter] = (char) Math.max(mostReserves[counter], reserves);
    return counters[counter];
  }

  /** A pair is new again to a player who gets there with more health. */
  private int timesSeen(int counter, int reserves) {
    return reserves > mostReserves[counter] ? 0 : counters[counter];
  }

  private static int counter(long pair) {
    return (int) pair & (COUNTERS - 1);
  }

  int size() {
    return size;
  }

  /** Takes the best boards out. */
  List<Waiting> takeForARound(FrameAppeal appeal) {
    Comparator<Waiting> acrossFrames =
        Comparator.comparingDouble(it -> (1 + it.familiarity) / appeal.urgency(it.trail.frame()));
    List<Waiting> taken = new ArrayList<>();
    for (double left = 1; left > 0; ) {
      Optional<PriorityQueue<Waiting>> best =
          byFrame.values().stream()
              .filter(queue -> !queue.isEmpty())
              .min(Comparator.comparing(PriorityQueue::element, acrossFrames));
      if (best.isEmpty()) {
        break;
      }
      Waiting next = best.get().remove();
      taken.add(next);
      left -= 1.0 / next.perRound() / appeal.worth(next.trail.frame());
    }
    return taken;
  }
}
