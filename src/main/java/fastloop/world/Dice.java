package fastloop.world;

/** The game's random numbers: SplitMix64, so that a seed means the same everywhere. */
public final class Dice {
  private long state;

  Dice(long seed) {
    state = seed;
  }

  /** The language's {@code Random(sides)}. */
  public double roll(double sides) {
    state += 0x9e3779b97f4a7c15L;
    long mixed = (state ^ (state >>> 30)) * 0xbf58476d1ce4e5b9L;
    mixed = (mixed ^ (mixed >>> 27)) * 0x94d049bb133111ebL;
    mixed ^= mixed >>> 31;
    return Math.floor((double) (mixed >>> 11) * 0x1p-53 * sides);
  }

  long state() {
    return state;
  }

  void restore(long earlier) {
    state = earlier;
  }
}
