package fastloop.tools.explore;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SplittableRandom;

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
  private static final double WEIGHT_OF_THE_LATEST = 0.1;

  /** A section that grows far past this is counting noise, and gets less. */
  private static final double MANY_PLACES = 3000;

  private final Map<Section, SeenPlaces> sections = new LinkedHashMap<>();

  /** For each section, how many of the recent attempts from it brought news, from 0 to 1. */
  private final Map<Section, Double> yields = new HashMap<>();

  private int size;

  void noteEntry(Section section, long situation) {
    SeenPlaces places = sections.get(section);
    if (places != null) {
      places.noteEntry(situation);
    }
  }

  void noteYield(Section section, boolean broughtNews) {
    double before = yields.getOrDefault(section, 1.0);
    yields.put(section, before + WEIGHT_OF_THE_LATEST * ((broughtNews ? 1 : 0) - before));
  }

  int size() {
    return size;
  }

  boolean has(Section section, long key) {
    SeenPlaces places = sections.get(section);
    return places != null && places.has(key);
  }

  void visit(Section section, long key, long situation, Trail trail, int reserves) {
    SeenPlaces places = placesOf(section);
    int before = places.size();
    if (size < section.aspect.mostPlaces || before == 0 || places.has(key)) {
      places.visit(key, situation, trail, reserves);
      size += places.size() - before;
    }
  }

  /** Trails to go on from, mostly to places that were seldom seen. Empty if none is known. */
  List<Attempt.Start> pick(int count, SplittableRandom random, FrameAppeal appeal) {
    List<Section> drawn =
        Lottery.draw(List.copyOf(sections.keySet()), it -> shareOf(it, appeal), count, random);
    List<Attempt.Start> starts = new ArrayList<>();
    for (Section section : new LinkedHashSet<>(drawn)) {
      for (Trail trail : placesOf(section).pick(Collections.frequency(drawn, section), random)) {
        starts.add(new Attempt.Start(trail, Optional.of(section), Optional.empty()));
      }
    }
    return starts;
  }

  private SeenPlaces placesOf(Section section) {
    return sections.computeIfAbsent(section, unused -> new SeenPlaces());
  }

  private double shareOf(Section section, FrameAppeal appeal) {
    SeenPlaces places = placesOf(section);
    return section.aspect.share
        * (LEAST_YIELD + yields.getOrDefault(section, 1.0))
        * appeal.worth(section.frame)
        * (section.isPaused ? SHARE_WHEN_PAUSED : 1)
        * Math.sqrt(places.freshness() / (1 + places.size() / MANY_PLACES));
  }
}
