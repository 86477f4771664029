package fastloop.world;

import fastloop.source.Names;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.IntStream;

/** Finds which things of an edited game are those of the game before the edit. */
public final class Pairing {
  public static final int NONE = -1;

  /** What a thing is known by: all its content, and the part that an edit is likely to leave. */
  public record Mark(Object exact, Object loose) {}

  private Pairing() {}

  /** For each earlier thing the number of a later one, or {@link #NONE}. None is taken twice. */
  public static int[] of(List<Mark> before, List<Mark> after) {
    int[] pairs = new int[before.size()];
    Arrays.fill(pairs, NONE);
    BitSet taken = new BitSet();
    for (Function<Mark, Object> key : List.<Function<Mark, Object>>of(Mark::exact, Mark::loose)) {
      Map<Object, Deque<Integer>> free = new HashMap<>();
      for (int i = taken.nextClearBit(0); i < after.size(); i = taken.nextClearBit(i + 1)) {
        free.computeIfAbsent(key.apply(after.get(i)), unused -> new ArrayDeque<>(1)).add(i);
      }
      for (int i = 0; i < pairs.length; i++) {
        Deque<Integer> alike = free.get(key.apply(before.get(i)));
        if (pairs[i] == NONE && alike != null && !alike.isEmpty()) {
          pairs[i] = alike.remove();
          taken.set(pairs[i]);
        }
      }
    }
    return pairs;
  }

  static int[] byName(List<String> before, List<String> after) {
    return before.equals(after)
        ? IntStream.range(0, before.size()).toArray()
        : of(marks(before), marks(after));
  }

  private static List<Mark> marks(List<String> names) {
    return names.stream().map(Names::key).map(key -> new Mark(key, key)).toList();
  }
}
