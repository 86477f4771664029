package fastloop.game;

import fastloop.world.Footprint;

/** A game as it stood between two ticks. It never changes, so it can be resumed many times. */
public final class Snapshot {
  /** A copy that nothing ticks. */
  final Game frozen;

  private final long bytes;

  Snapshot(Game frozen) {
    this.frozen = frozen;
    bytes = Footprint.bytes(frozen.world());
  }

  public long ticks() {
    return frozen.ticks();
  }

  /** An estimate of the memory that it takes. */
  public long bytes() {
    return bytes;
  }
}
