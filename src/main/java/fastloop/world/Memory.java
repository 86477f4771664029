package fastloop.world;

/** What one condition in a sheet remembers from tick to tick. */
public sealed interface Memory permits Metronome, Latch, Edges {
  /** Takes over what another of its own class remembers. */
  void carryFrom(Memory other);
}
