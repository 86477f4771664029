package fastloop.world;

/** What the game has asked to be heard. It outlasts a frame. */
public final class Jukebox {
  /** Called before every tick, tick 0 included. */
  void startTick(double rate, boolean paused) {}
}
