package fastloop.runtime.world;

/** How far a flash, a shake or a fade has got. It goes on in a hit-stop, but not in most pauses. */
final class EffectTime implements Stateful {
  private long ticks;
  private long ticksLeft;
  private boolean runsWhenPaused;

  /**
   * Whether no tick of play has begun since the start. An effect that starts with a pause goes on
   * in that pause.
   */
  private boolean isFresh;

  void start(long ticks, boolean runsWhenPaused) {
    this.ticks = ticks;
    this.runsWhenPaused = runsWhenPaused;
    ticksLeft = ticks;
    isFresh = true;
  }

  void finish() {
    ticksLeft = 0;
  }

  /** Begins a tick, and tells whether that tick counts. */
  boolean advance(World world) {
    isFresh &= !world.clock(Clock.PAUSABLE).isRunning();
    boolean counts =
        ticksLeft > 0
            && (runsWhenPaused
                || isFresh
                || world.pause().isBrief()
                || world.clock(Clock.HIT_STOP).isRunning());
    ticksLeft -= counts ? 1 : 0;
    return counts;
  }

  long ticks() {
    return ticks;
  }

  long ticksLeft() {
    return ticksLeft;
  }

  boolean runsWhenPaused() {
    return runsWhenPaused;
  }

  boolean isOver() {
    return ticksLeft == 0;
  }

  /** From 1 at the start to 0 at the end. */
  double shareLeft() {
    return isOver() ? 0 : (double) ticksLeft / (double) ticks;
  }

  @Override
  public void state(StateVisitor fields) {
    StateVisitor internal = fields.internal();
    ticks = internal.field("ticks", ticks, 0);
    ticksLeft = internal.field("ticks left", ticksLeft, 0);
    runsWhenPaused = internal.field("runs when paused", runsWhenPaused, false);
    isFresh = internal.field("is fresh", isFresh, false);
  }
}
