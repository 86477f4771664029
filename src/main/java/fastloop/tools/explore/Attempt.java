package fastloop.tools.explore;

import fastloop.runtime.game.RunningGame;
import fastloop.runtime.value.Hashing;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.stream.Stream;

/** A few seconds of random play from the end of a trail, and all that they came upon. */
final class Attempt {
  private static final int[] LENGTHS = {40, 80, 160};
  private static final int LONGEST = 1000;
  private static final int TICKS_BETWEEN_READINGS = 4;
  private static final int NO_VALUE = -1;
  private static final int TICKS_IN_A_TIME = 40;
  private static final int TIMES = 8;

  /** {@code value} is the number of the value that a place of that aspect is about. */
  private record Sighting(PlaceArchive.Section section, long key, long situation, int value) {}

  private record Moment(int ticks, int reserves) {}

  final Stretch play;
  private final FrameNotes notes;

  /** With the moment at which each was first seen. */
  private final Map<Sighting, Moment> sightings = new LinkedHashMap<>();

  /** The situations that began during the attempt. */
  private final List<Long> entered = new ArrayList<>();

  private final List<ValueHabits.Changes> changes;
  private int readings;

  Attempt(GameCopy copy, Trail from, FrameNotes notes, Referee referee, long seed) {
    this.notes = notes;
    RunningGame game = copy.reach(from);
    play = new Stretch(from, game, notes, referee);
    SplittableRandom random = new SplittableRandom(seed);
    RandomInput player =
        new RandomInput(random, notes, from.last(), game.world().pause().isAskedFor());
    int length = LENGTHS[random.nextInt(LENGTHS.length)] * (player.isPatient() ? 2 : 1);
    Reading last = new Reading(game, notes);
    changes = Stream.generate(ValueHabits.Changes::new).limit(last.rough.length).toList();
    note(game, last, last);
    while (play.goesOn() && play.ticks() < (referee.isSuspicious() ? LONGEST : length)) {
      if (play.ticks() >= length && play.ticks() % LENGTHS[0] == 0) {
        player = new RandomInput(random, notes, play.lastInput(), false);
      }
      play.tick(player.next(game));
      if (play.goesOn() && play.ticks() % TICKS_BETWEEN_READINGS == 0) {
        Reading now = new Reading(game, notes);
        note(game, now, last);
        last = now;
      }
    }
    play.finish();
  }

  private void note(RunningGame game, Reading now, Reading before) {
    // A pause menu is the same menu wherever it is opened.
    long place = now.isPaused ? 0 : now.place;
    long region = now.isPaused ? 0 : now.region;
    see(now, PlaceArchive.Aspect.REGION, region, NO_VALUE);
    see(now, PlaceArchive.Aspect.POSITION, place, NO_VALUE);
    see(now, PlaceArchive.Aspect.LAYOUT, now.layout, NO_VALUE);
    seeIn(now.progress, now, PlaceArchive.Aspect.PROGRESS, region);
    if (now.progress != before.progress) {
      entered.add(now.progress);
    }
    if (!now.isPaused && play.ticks() > 0 && now.height == before.height) {
      long time = game.world().tick() / TICKS_IN_A_TIME % TIMES;
      see(now, PlaceArchive.Aspect.FOOTING, place, NO_VALUE);
      see(now, PlaceArchive.Aspect.TIMING, Hashing.mix(region, time), NO_VALUE);
    }
    readings++;
    for (int value = 0; value < changes.size(); value++) {
      noteValue(value, now, before);
    }
  }

  private void noteValue(int value, Reading now, Reading before) {
    ValueHabits habits = notes.values.get(value);
    boolean hasChanged = now.rough[value] != before.rough[value];
    if ((hasChanged || now.region != before.region)
        && !now.isPaused
        && notes.marksProgress(habits)) {
      seeIn(now.state(value), now, PlaceArchive.Aspect.CARRYING, now.region);
    }
    if (!hasChanged) {
      return;
    }
    entered.add(now.state(value));
    // What a restart puts back says nothing of how the value is used.
    if (now.tick >= before.tick) {
      ValueHabits.Changes count = changes.get(value);
      count.all++;
      count.inPauses += now.isPaused || before.isPaused ? 1 : 0;
      count.falls += now.number(value) < before.number(value) ? 1 : 0;
    }
    PlaceArchive.Aspect aspect =
        habits.isSteady() ? PlaceArchive.Aspect.STEADY_VALUE : PlaceArchive.Aspect.RESTLESS_VALUE;
    see(now, aspect, now.state(value), value);
  }

  private void see(Reading now, PlaceArchive.Aspect aspect, long key, int value) {
    see(now, new Sighting(section(now, aspect), key, 0, value));
  }

  private void seeIn(long situation, Reading now, PlaceArchive.Aspect aspect, long place) {
    long key = Hashing.mix(Hashing.scramble(situation), place);
    see(now, new Sighting(section(now, aspect), key, situation, NO_VALUE));
  }

  private void see(Reading now, Sighting sighting) {
    sightings.computeIfAbsent(sighting, unused -> new Moment(play.ticks(), now.reserves));
  }

  private PlaceArchive.Section section(Reading now, PlaceArchive.Aspect aspect) {
    return new PlaceArchive.Section(play.from.frame(), now.isPaused, aspect);
  }

  void addTo(PlaceArchive archive) {
    for (int value = 0; value < changes.size(); value++) {
      notes.values.get(value).count(changes.get(value), readings);
    }
    archive.noteYield(
        play.from.frame(), sightings.keySet().stream().anyMatch(it -> isNews(it, archive)));
    Map<Integer, Trail> trails = new HashMap<>();
    sightings.forEach(
        (seen, moment) -> {
          if (seen.value == NO_VALUE || notes.values.get(seen.value).admits(seen.key)) {
            Trail trail = trails.computeIfAbsent(moment.ticks, play::trailAfter);
            archive.visit(seen.section, seen.key, seen.situation, trail, moment.reserves);
          }
        });
    entered.forEach(situation -> archive.noteEntry(play.from.frame(), situation));
  }

  private boolean isNews(Sighting seen, PlaceArchive archive) {
    return seen.section.aspect().isNews()
        && !seen.section.isPaused()
        && !archive.has(seen.section, seen.key)
        && (seen.value == NO_VALUE || notes.values.get(seen.value).takesMore());
  }
}
