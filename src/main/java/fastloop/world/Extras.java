package fastloop.world;

import java.util.Arrays;
import java.util.EnumSet;
import java.util.Set;

/** The state that few instances have, made on first use so that the others stay small. */
public final class Extras {
  private static final long STOPPED = 0;

  /** For each timer, the time on the pausable clock at which it ends. */
  private long[] timerEnds = {};

  private final Set<Side> blocked = EnumSet.noneOf(Side.class);
  boolean isPinned;
  double pinX;
  double pinY;

  public void startTimer(Timer timer, long end) {
    if (timer.number() >= timerEnds.length) {
      timerEnds = Arrays.copyOf(timerEnds, timer.number() + 1);
    }
    timerEnds[timer.number()] = end;
  }

  public void cancelTimer(Timer timer) {
    startTimer(timer, STOPPED);
  }

  /** The ticks until a timer ends: 0 on that tick, and less if it has ended or never ran. */
  public long ticksLeft(Timer timer, Clock clock) {
    long end = timer.number() < timerEnds.length ? timerEnds[timer.number()] : STOPPED;
    return end == STOPPED ? -1 : end - clock.now();
  }

  /** The sides on which the last move was blocked. */
  public Set<Side> blocked() {
    return blocked;
  }

  void carryFrom(Extras old, int[] timers) {
    for (int timer = 0; timer < old.timerEnds.length; timer++) {
      if (timers[timer] != Pairing.NONE) {
        startTimer(new Timer(timers[timer]), old.timerEnds[timer]);
      }
    }
    blocked.addAll(old.blocked);
    isPinned = old.isPinned;
    pinX = old.pinX;
    pinY = old.pinY;
  }
}
