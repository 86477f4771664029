package fastloop.lang.source;

import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;

/** Follows includes or jumps. */
public final class BreadthFirst {
  private BreadthFirst() {}

  /** The starts and all that they lead to, each once, the nearest first. */
  public static <T> List<T> from(Collection<T> starts, Function<T, Stream<T>> next) {
    Set<T> seen = new LinkedHashSet<>(starts);
    List<T> order = new ArrayList<>(seen);
    for (int i = 0; i < order.size(); i++) {
      next.apply(order.get(i)).filter(seen::add).forEach(order::add);
    }
    return order;
  }
}
