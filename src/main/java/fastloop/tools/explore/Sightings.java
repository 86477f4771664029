package fastloop.tools.explore;

import fastloop.runtime.value.Hashing;
import fastloop.tools.explore.PlaceArchive.Aspect;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** All that one attempt came upon. The archive and the milestones get it when the round is over. */
final class Sightings {
  private static final int NO_VALUE = -1;

  /** The places of so many ticks before a restart are mostly past saving, and are forgotten. */
  private static final int FATAL_TICKS = 20;

  /** Moments are told apart within a cycle, since time has no end. */
  private static final int TICKS_IN_A_CYCLE = 320;

  private static final int TICKS_IN_A_TIME = 40;
  private static final int TICKS_IN_A_SHORT_TIME = 10;

  /** {@code value} is the number of the value that a place of that aspect is about. */
  private record Place(PlaceArchive.Section section, long key, long situation, int value) {}

  private record Moment(int ticks, int reserves) {}

  private final Attempt.Start start;
  private final Stretch play;
  private final FrameNotes notes;
  private final PlaceArchive archive;
  private final Milestones milestones;
  private final boolean timeMatters;

  /** With the moment at which each was first seen. */
  private final Map<Place, Moment> places = new LinkedHashMap<>();

  private final Map<Milestones.Sequel, Moment> sequels = new LinkedHashMap<>();
  private final Map<Moment, List<Milestones.Mark>> marks = new LinkedHashMap<>();

  /** The values whose states may be milestones. */
  private final BitSet followed = new BitSet();

  /** The situations that began during the attempt. */
  private final List<Long> entered = new ArrayList<>();

  private final List<ValueHabits.Changes> changes;
  private final Map<Integer, Trail> trails = new HashMap<>();
  private int readings;

  Sightings(Attempt.Start start, Stretch play, PlaceArchive archive, Milestones milestones) {
    this.start = start;
    this.play = play;
    this.archive = archive;
    this.milestones = milestones;
    notes = play.notes;
    timeMatters = notes.hasRoamers();
    changes = Stream.generate(ValueHabits.Changes::new).limit(notes.values.size()).toList();
    start.milestone().ifPresent(mark -> followed.set(mark.value()));
  }

  /** True if the player has got to a region that is new, at least since a milestone. */
  boolean note(Reading now, Reading before) {
    if (now.hasRestartedSince(before)) {
      int lastSafe = Math.max(0, play.ticks() - FATAL_TICKS);
      places
          .entrySet()
          .removeIf(it -> it.getValue().ticks > lastSafe && it.getKey().value == NO_VALUE);
      sequels.values().removeIf(moment -> moment.ticks > lastSafe);
    }
    readings++;
    boolean isNews = notePosition(now, before);
    for (int value = 0; value < changes.size(); value++) {
      noteValue(value, now, before);
    }
    for (int value = followed.nextSetBit(0); value >= 0; value = followed.nextSetBit(value + 1)) {
      isNews |= noteSequels(new Milestones.Mark(notes, value, now.state(value)), now, before);
    }
    return isNews;
  }

  private boolean notePosition(Reading now, Reading before) {
    // A pause menu is the same menu wherever it is opened.
    long region = now.isPaused ? 0 : now.region;
    boolean isFirst = see(now, Aspect.REGION, region, NO_VALUE);
    see(now, Aspect.POSITION, now.isPaused ? 0 : now.place, NO_VALUE);
    see(now, Aspect.LAYOUT, now.layout, NO_VALUE);
    seeIn(now.progress, now, Aspect.PROGRESS, region);
    if (now.progress != before.progress) {
      entered.add(now.progress);
    }
    if (!now.isPaused && play.ticks() > 0 && now.y == before.y) {
      see(now, Aspect.FOOTING, now.place, NO_VALUE);
      see(now, Aspect.TIMING, regionAndTime(now, TICKS_IN_A_TIME), NO_VALUE);
    }
    return isFirst && !archive.has(section(now.isPaused, Aspect.REGION), region);
  }

  private static long regionAndTime(Reading now, int ticksInATime) {
    return Hashing.mix(now.region, now.tick % TICKS_IN_A_CYCLE / ticksInATime);
  }

  private void noteValue(int value, Reading now, Reading before) {
    ValueHabits habits = notes.values.get(value);
    boolean hasChanged = now.rough[value] != before.rough[value];
    if ((hasChanged || now.region != before.region)
        && !now.isPaused
        && notes.marksProgress(habits)) {
      seeIn(now.state(value), now, Aspect.CARRYING, now.region);
    }
    if (!hasChanged) {
      return;
    }
    entered.add(now.state(value));
    // What a restart puts back says nothing of how the value is used.
    if (!now.hasRestartedSince(before)) {
      ValueHabits.Changes count = changes.get(value);
      count.all++;
      count.inPauses += now.isPaused || before.isPaused ? 1 : 0;
      count.falls += now.number(value) < before.number(value) ? 1 : 0;
    }
    see(
        now,
        habits.isSteady() ? Aspect.STEADY_VALUE : Aspect.RESTLESS_VALUE,
        now.state(value),
        value);
    if (notes.hasMilestones(habits) && (!now.isPaused || habits.source.isGlobal())) {
      followed.set(value);
      marks
          .computeIfAbsent(moment(now), unused -> new ArrayList<>())
          .add(new Milestones.Mark(notes, value, now.state(value)));
    }
  }

  private boolean noteSequels(Milestones.Mark mark, Reading now, Reading before) {
    if (now.isPaused) {
      return false;
    } else if (timeMatters) {
      sequels.putIfAbsent(
          new Milestones.Sequel(mark, true, regionAndTime(now, TICKS_IN_A_SHORT_TIME), 0),
          moment(now));
    }
    if (now.y != before.y && !notes.inputs.moveInAllDirections()) {
      // In the middle of a jump, it may be too late to miss the pit.
      return false;
    }
    long key = Hashing.mix(Hashing.scramble(now.progress), now.region);
    Milestones.Sequel sequel = new Milestones.Sequel(mark, false, key, now.progress);
    return sequels.putIfAbsent(sequel, moment(now)) == null && milestones.isNew(sequel);
  }

  /** True the first time in this attempt. */
  private boolean see(Reading now, Aspect aspect, long key, int value) {
    Place place = new Place(section(now.isPaused, aspect), key, value, value);
    return places.putIfAbsent(place, moment(now)) == null;
  }

  private void seeIn(long situation, Reading now, Aspect aspect, long region) {
    long key = Hashing.mix(Hashing.scramble(situation), region);
    places.putIfAbsent(
        new Place(section(now.isPaused, aspect), key, situation, NO_VALUE), moment(now));
  }

  private Moment moment(Reading now) {
    return new Moment(play.ticks(), now.reserves);
  }

  private PlaceArchive.Section section(boolean isPaused, Aspect aspect) {
    return new PlaceArchive.Section(play.from.frame(), isPaused, aspect);
  }

  /** Only between rounds. */
  void handOver() {
    for (int value = 0; value < changes.size(); value++) {
      notes.values.get(value).count(changes.get(value), readings);
    }
    boolean broughtNews = places.keySet().stream().anyMatch(this::isNews);
    start.section().ifPresent(section -> archive.noteYield(section, broughtNews));
    places.forEach(
        (seen, moment) -> {
          if (seen.value == NO_VALUE || notes.values.get(seen.value).admits(seen.key)) {
            archive.visit(seen.section, seen.key, seen.situation, trailTo(moment), moment.reserves);
          }
        });
    for (long situation : entered) {
      archive.noteEntry(section(false, Aspect.CARRYING), situation);
      archive.noteEntry(section(false, Aspect.PROGRESS), situation);
    }
    marks.forEach((moment, all) -> milestones.offer(all, trailTo(moment), moment.reserves));
    sequels.forEach((seen, moment) -> milestones.visit(seen, trailTo(moment), moment.reserves));
  }

  private Trail trailTo(Moment moment) {
    return trails.computeIfAbsent(moment.ticks, play::trailAfter);
  }

  private boolean isNews(Place seen) {
    return seen.section.aspect().isNews()
        && !seen.section.isPaused()
        && !archive.has(seen.section, seen.key)
        && (seen.value == NO_VALUE || notes.values.get(seen.value).takesMore());
  }
}
