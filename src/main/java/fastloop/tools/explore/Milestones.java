package fastloop.tools.explore;

import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.SplittableRandom;

/**
 * The latest firsts of the search, such as a third key or a score of 7. Each starts a small search
 * of its own, to which every place is new, so that a game of many steps is followed to its end.
 */
final class Milestones {
  private static final int MOST = 24;
  private static final int MOST_PLACES = 4000;

  /** The share that is left to a milestone for each later one of its value. */
  private static final double SHARE_WHEN_OVERTAKEN = 0.25;

  /** A milestone's share is halved once so many attempts in a row have found no new place. */
  private static final double VAIN_ATTEMPTS = 8;

  /** A value that has had many more states than this may only count deaths or seconds. */
  private static final double USUAL_STATES = 4;

  /** A state that is entered much more often than this may be only a choice in a menu. */
  private static final double USUAL_ENTRIES = 4;

  /** The most that the regions get, while some are fresh, of a milestone's attempts. */
  private static final double SHARE_OF_REGIONS = 0.85;

  /** A state of the value with that number. */
  record Mark(FrameNotes notes, int value, long state) {
    /** To get back to how the frame began is no progress. What is known of a value can change. */
    boolean counts() {
      ValueHabits habits = notes.values.get(value);
      return notes.hasMilestones(habits) && !habits.beganAs(state);
    }

    boolean isOfTheValueOf(Mark other) {
      return value == other.value && notes.equals(other.notes);
    }
  }

  /**
   * A place at which a milestone's state still holds.
   *
   * @param isTimed whether the key has the time too, for a game in which to last is to get on
   */
  record Sequel(Mark mark, boolean isTimed, long key, long situation) {}

  private static final class Milestone {
    final Mark mark;
    final SeenPlaces regions = new SeenPlaces();
    final SeenPlaces times = new SeenPlaces();
    double share = 1;
    int vainAttempts;

    /** How often play has led into the state again. */
    int entries;

    Milestone(Mark mark) {
      this.mark = mark;
    }

    SeenPlaces placesFor(Sequel sequel) {
      return sequel.isTimed ? times : regions;
    }

    Attempt.Start pick(SplittableRandom random) {
      vainAttempts++;
      boolean isTimed =
          times.size() > 0
              && random.nextDouble() > SHARE_OF_REGIONS * Math.sqrt(regions.freshness());
      Trail trail = (isTimed ? times : regions).pick(1, random).get(0);
      return new Attempt.Start(trail, Optional.empty(), Optional.of(mark));
    }
  }

  private final Set<Mark> known = new HashSet<>();
  private final Map<Mark, Milestone> followed = new LinkedHashMap<>();

  private final FrameAppeal appeal;

  Milestones(FrameAppeal appeal) {
    this.appeal = appeal;
  }

  /** Takes the states that some values entered at one moment. Together they are one milestone. */
  void offer(List<Mark> marks, Trail trail, int reserves) {
    marks.stream().map(followed::get).filter(Objects::nonNull).forEach(it -> it.entries++);
    List<Mark> firsts = marks.stream().filter(it -> it.counts() && !known.contains(it)).toList();
    if (firsts.isEmpty()) {
      return;
    }
    known.addAll(firsts);
    for (Milestone older : followed.values()) {
      if (firsts.stream().anyMatch(older.mark::isOfTheValueOf)) {
        older.share *= SHARE_WHEN_OVERTAKEN;
      }
    }
    if (followed.size() >= MOST) {
      followed.remove(
          Collections.min(followed.values(), Comparator.comparingDouble(this::weight)).mark);
    }
    Milestone milestone = new Milestone(firsts.get(0));
    milestone.regions.visit(0, 0, trail, reserves);
    followed.put(milestone.mark, milestone);
  }

  /** False too if the sequel is of no milestone. */
  boolean isNew(Sequel sequel) {
    Milestone milestone = followed.get(sequel.mark);
    return milestone != null && !milestone.placesFor(sequel).has(sequel.key);
  }

  void visit(Sequel sequel, Trail trail, int reserves) {
    Milestone milestone = followed.get(sequel.mark);
    if (milestone == null) {
      return;
    }
    SeenPlaces places = milestone.placesFor(sequel);
    boolean isNew = !places.has(sequel.key);
    if (!isNew || places.size() < MOST_PLACES) {
      places.visit(sequel.key, sequel.situation, trail, reserves);
      milestone.vainAttempts = isNew ? 0 : milestone.vainAttempts;
    }
  }

  /** At most {@code most} starts, and fewer when no milestone leads anywhere new. */
  List<Attempt.Start> pick(int most, SplittableRandom random) {
    followed.keySet().removeIf(mark -> !mark.counts());
    List<Milestone> all = List.copyOf(followed.values());
    int count = (int) Math.ceil(most * Math.min(1, all.stream().mapToDouble(this::weight).sum()));
    return Lottery.draw(all, it -> weight(it) * trust(it), count, random).stream()
        .map(drawn -> drawn.pick(random))
        .toList();
  }

  private double weight(Milestone milestone) {
    return milestone.share
        * appeal.urgency(milestone.mark.notes.entrance.frame())
        / (1 + milestone.vainAttempts / VAIN_ATTEMPTS);
  }

  /** What is easily had is seldom the way on. */
  private static double trust(Milestone milestone) {
    int states = milestone.mark.notes.values.get(milestone.mark.value).states();
    return 1 / (USUAL_STATES + states) / (USUAL_ENTRIES + milestone.entries);
  }
}
