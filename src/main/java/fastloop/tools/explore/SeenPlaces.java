package fastloop.tools.explore;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;

/** Places of one kind, each with the best trail to it and a count of how well it is known. */
final class SeenPlaces {
  /** A trail may end just before a certain death, so it gives way after so many attempts. */
  private static final int ATTEMPTS_PER_TRAIL = 4;

  private static final int ATTEMPTS_PER_HEALTHIER_TRAIL = 12;
  private static final double USUAL_PLACES = 10;

  /** What several places have in common apart from the position, such as holding a key. */
  private static final class Situation {
    /** How often play has led into the situation. */
    int entries;

    int places;
  }

  private static final class Seen {
    final Situation situation;
    Trail trail;
    int reserves;
    int visits;
    int attempts;

    Seen(Situation situation, Trail trail, int reserves) {
      this.situation = situation;
      this.trail = trail;
      this.reserves = reserves;
    }

    double freshness() {
      double count = 1 + attempts + visits / 2.0;
      return 1 / (count * count);
    }

    /** A rare situation is followed up before the last corners of a common one. */
    double priority() {
      return freshness() / (1 + situation.entries) / (USUAL_PLACES + situation.places);
    }
  }

  private final Map<Long, Seen> byKey = new HashMap<>();
  private final List<Seen> inOrder = new ArrayList<>();
  private final Map<Long, Situation> situations = new HashMap<>();

  int size() {
    return inOrder.size();
  }

  boolean has(long key) {
    return byKey.containsKey(key);
  }

  void noteEntry(long situation) {
    Situation known = situations.get(situation);
    if (known != null) {
      known.entries++;
    }
  }

  void visit(long key, long situation, Trail trail, int reserves) {
    Seen seen = byKey.get(key);
    if (seen == null) {
      Situation shared = situations.computeIfAbsent(situation, unused -> new Situation());
      shared.places++;
      seen = new Seen(shared, trail, reserves);
      byKey.put(key, seen);
      inOrder.add(seen);
      return;
    }
    seen.visits++;
    int patience = reserves < seen.reserves ? ATTEMPTS_PER_HEALTHIER_TRAIL : ATTEMPTS_PER_TRAIL;
    boolean isSpent = seen.attempts >= patience && !seen.trail.equals(trail.parent());
    boolean isHealthier = reserves > seen.reserves;
    if (isSpent
        || isHealthier
        || (reserves == seen.reserves && trail.ticks() < seen.trail.ticks())) {
      seen.trail = trail;
      seen.reserves = reserves;
      seen.visits = isHealthier ? seen.visits / 2 : seen.visits + seen.attempts;
      seen.attempts = 0;
    }
  }

  /** From 0 to 1, which is as much as one place that has only just been seen. */
  double freshness() {
    double sum = 0;
    for (int at = inOrder.size() - 1; at >= 0 && sum < 1; at--) {
      sum += inOrder.get(at).freshness();
    }
    return Math.min(1, sum);
  }

  /** Trails to go on from, mostly to places that were seldom seen. */
  List<Trail> pick(int count, SplittableRandom random) {
    List<Trail> picked = new ArrayList<>();
    for (Seen seen : Lottery.draw(inOrder, Seen::priority, count, random)) {
      seen.attempts++;
      picked.add(seen.trail);
    }
    return picked;
  }
}
