package fastloop.tools.explore;

import fastloop.runtime.game.RunningGame;
import java.util.Optional;
import java.util.SplittableRandom;

/** A few seconds of random play from the end of a trail. */
final class Attempt {
  private static final int[] LENGTHS = {40, 80, 160};
  private static final int TICKS_BETWEEN_READINGS = 4;

  /** Play goes on for so long after each new place, up to {@link #LONGEST}. */
  private static final int TICKS_AFTER_NEWS = 40;

  private static final int LONGEST = 1000;

  /**
   * Where an attempt begins, and why there.
   *
   * @param section the part of the archive that the trail was drawn from
   * @param milestone the milestone that the trail goes on from
   */
  record Start(
      Trail trail, Optional<PlaceArchive.Section> section, Optional<Milestones.Mark> milestone) {
    static Start at(Trail trail) {
      return new Start(trail, Optional.empty(), Optional.empty());
    }
  }

  private Attempt() {}

  /**
   * Plays the stretch, and tells the sightings of all that it comes upon.
   *
   * @param looks false for random keys that take no notice of walls and instances
   */
  static void play(Stretch play, Sightings sightings, long seed, boolean looks) {
    RunningGame game = play.game();
    SplittableRandom random = new SplittableRandom(seed);
    RandomInput player = new RandomInput(random, play.notes, play.from.last(), game.world(), looks);
    int length = LENGTHS[random.nextInt(LENGTHS.length)] * (player.isPatient() ? 2 : 1);
    Reading last = new Reading(game, play.notes);
    sightings.note(last, last);
    while (play.goesOn() && play.ticks() < (play.isSuspicious() ? LONGEST : length)) {
      if (play.ticks() >= length && play.ticks() % LENGTHS[0] == 0) {
        // The player may be stuck, and has to try everything.
        player = new RandomInput(random, play.notes, play.lastInput(), game.world(), looks);
      }
      play.tick(player.next(game));
      if (play.goesOn() && play.ticks() % TICKS_BETWEEN_READINGS == 0) {
        Reading now = new Reading(game, play.notes);
        boolean isNews = sightings.note(now, last);
        if (now.hasRestartedSince(last)) {
          break;
        } else if (isNews) {
          length = Math.min(LONGEST, Math.max(length, play.ticks() + TICKS_AFTER_NEWS));
        }
        last = now;
      }
    }
    play.finish();
  }
}
