package fastloop.api;

import fastloop.sound.Ambience;

/** A game as it stood between two ticks. It never changes, and can be restored many times. */
public final class Snapshot {
  final fastloop.game.Snapshot inner;
  final Ambience ambience;

  Snapshot(fastloop.game.Snapshot inner, Ambience ambience) {
    this.ambience = ambience;
    this.inner = inner;
  }

  /** The ticks that had run. */
  public long ticks() {
    return inner.ticks();
  }
}
