package fastloop.api;

/** A game as it stood between two ticks. It never changes, and can be restored many times. */
public final class Snapshot {
  final fastloop.game.Snapshot inner;

  Snapshot(fastloop.game.Snapshot inner) {
    this.inner = inner;
  }

  /** The ticks that had run. */
  public long ticks() {
    return inner.ticks();
  }
}
