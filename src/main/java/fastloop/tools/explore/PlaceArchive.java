package fastloop.tools.explore;

import fastloop.runtime.value.Hashing;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.function.Predicate;

/**
 * The places that have been seen, each with a trail to it, as in Go-Explore. No one idea of a place
 * suits every game, so there are several, and each gets a share of the attempts in each frame.
 */
final class PlaceArchive {
  /** What tells places apart; see {@link Reading}. */
  enum Aspect {
    REGION(3, 300_000),
    POSITION(1, 300_000),
    /** A position at a constant height, which is seldom half-way down a pit. */
    FOOTING(3, 300_000),
    /** A region with footing, at one of a few times, for lifts and patrols. */
    TIMING(1.5, 250_000),
    STEADY_VALUE(2, 300_000),
    RESTLESS_VALUE(0.3, 250_000),
    /** A region with one steady value, which carries a new key all over the level. */
    CARRYING(4, 280_000),
    PROGRESS(1, 250_000),
    LAYOUT(2, 200_000);

    private final double share;

    /** The aspects that can grow without end stop first, which leaves room for the others. */
    private final int mostPlaces;

    Aspect(double share, int mostPlaces) {
      this.share = share;
      this.mostPlaces = mostPlaces;
    }

    /** Whether a new place is news, and not only a new mixture of what is known. */
    boolean isNews() {
      return this == REGION
          || this == POSITION
          || this == FOOTING
          || this == CARRYING
          || this == STEADY_VALUE;
    }
  }

  /** The places of one aspect in one frame, paused or not. */
  record Section(String frame, boolean isPaused, Aspect aspect) {}

  private static final double SHARE_WHEN_PAUSED = 0.08;
  private static final double LEAST_YIELD = 0.1;

  /** A section that grows far past this is counting noise, and gets less. */
  private static final double MANY_PLACES = 3000;

  private static final double SHARE_OF_A_DETOUR = 0.03;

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
      this.reserves = reserves;
      this.situation = situation;
      this.trail = trail;
    }

    double weight() {
      double count = 1 + attempts + visits / 2.0;
      return 1 / (count * count);
    }

    /** A rare situation is followed up before the last corners of a common one. */
    double priority() {
      return weight() / (1 + situation.entries) / (USUAL_PLACES + situation.places);
    }
  }

  private static final class Places {
    final Map<Long, Seen> byKey = new HashMap<>();
    final List<Seen> inOrder = new ArrayList<>();
  }

  private final Map<Section, Places> sections = new LinkedHashMap<>();

  /** For each frame, how many of its recent attempts brought news, from 0 to 1. */
  private final Map<String, Double> yields = new HashMap<>();

  private final Map<Long, Situation> situations = new HashMap<>();
  private int size;

  void noteEntry(String frame, long situation) {
    Situation known = situations.get(Hashing.mix(situation, frame.hashCode()));
    if (known != null) {
      known.entries++;
    }
  }

  void noteYield(String frame, boolean broughtNews) {
    yields.put(frame, 0.95 * yields.getOrDefault(frame, 1.0) + (broughtNews ? 0.05 : 0));
  }

  int size() {
    return size;
  }

  boolean has(Section section, long key) {
    Places places = sections.get(section);
    return places != null && places.byKey.containsKey(key);
  }

  void visit(Section section, long key, long situation, Trail trail, int reserves) {
    Places places = sections.computeIfAbsent(section, unused -> new Places());
    Seen seen = places.byKey.get(key);
    if (seen == null) {
      if (size < section.aspect.mostPlaces || places.inOrder.isEmpty()) {
        Situation shared =
            situations.computeIfAbsent(
                Hashing.mix(situation, section.frame.hashCode()), unused -> new Situation());
        shared.places++;
        seen = new Seen(shared, trail, reserves);
        places.byKey.put(key, seen);
        places.inOrder.add(seen);
        size++;
      }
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

  /** Trails to go on from, mostly to places that were seldom seen. Empty if none is known. */
  List<Trail> pick(int count, SplittableRandom random, Predicate<String> isDetour) {
    List<Places> all = new ArrayList<>();
    List<double[]> weights = new ArrayList<>();
    double[] shares = new double[sections.size()];
    sections.forEach(
        (section, places) -> {
          double[] sums = accumulate(places.inOrder.stream().mapToDouble(Seen::priority).toArray());
          double unseen = places.inOrder.stream().mapToDouble(Seen::weight).sum();
          shares[all.size()] =
              section.aspect.share
                  * (LEAST_YIELD + yields.getOrDefault(section.frame, 1.0))
                  * (isDetour.test(section.frame) ? SHARE_OF_A_DETOUR : 1)
                  * (section.isPaused ? SHARE_WHEN_PAUSED : 1)
                  * Math.sqrt(Math.min(1, unseen) / (1 + sums.length / MANY_PLACES));
          all.add(places);
          weights.add(sums);
        });
    accumulate(shares);
    List<Trail> picked = new ArrayList<>();
    while (picked.size() < count && !all.isEmpty()) {
      int section = draw(shares, random);
      Seen seen = all.get(section).inOrder.get(draw(weights.get(section), random));
      seen.attempts++;
      picked.add(seen.trail);
    }
    return picked;
  }

  private static double[] accumulate(double[] weights) {
    for (int at = 1; at < weights.length; at++) {
      weights[at] += weights[at - 1];
    }
    return weights;
  }

  private static int draw(double[] sums, SplittableRandom random) {
    int found = Arrays.binarySearch(sums, random.nextDouble() * sums[sums.length - 1]);
    return found < 0 ? -found - 1 : found;
  }
}
