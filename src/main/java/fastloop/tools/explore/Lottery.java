package fastloop.tools.explore;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.ToDoubleFunction;

/** Chooses by chance, with more chance for what weighs more. */
final class Lottery {
  private Lottery() {}

  /** An item may be drawn several times. Empty if there are no items. */
  static <T> List<T> draw(
      List<T> items, ToDoubleFunction<T> weight, int count, SplittableRandom random) {
    double[] sums = new double[items.size()];
    double sum = 0;
    for (int at = 0; at < sums.length; at++) {
      sum += weight.applyAsDouble(items.get(at));
      sums[at] = sum;
    }
    List<T> drawn = new ArrayList<>();
    while (drawn.size() < count && !items.isEmpty()) {
      int found = Arrays.binarySearch(sums, random.nextDouble() * sum);
      drawn.add(items.get(found < 0 ? -found - 1 : found));
    }
    return drawn;
  }
}
