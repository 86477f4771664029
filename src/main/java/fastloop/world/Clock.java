package fastloop.world;

/** Counts ticks for timers, waits and edge conditions. The game's own clock stops in a pause. */
public final class Clock {
  /** The numbers of a world's two clocks. */
  public static final int PAUSABLE = 0;

  public static final int STEADY = 1;

  private long now;
  private boolean running = true;

  public long now() {
    return now;
  }

  /** Whether this tick counts. */
  public boolean isRunning() {
    return running;
  }

  void tick(boolean counts) {
    running = counts;
    now += counts ? 1 : 0;
  }

  void carryFrom(Clock old) {
    now = old.now;
    running = old.running;
  }
}
