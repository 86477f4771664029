package fastloop.world;

/** What the window shows of a world. */
public final class Stage {
  Stage(Blueprint blueprint, Roster roster) {}

  /** Called at the end of every tick but tick 0, once the events have run. */
  void advance(boolean paused) {}

  /** The frame's coordinate under a pixel of the window. */
  public double frameX(int windowX) {
    return windowX;
  }

  public double frameY(int windowY) {
    return windowY;
  }

  /** Whether an instance's mask is under a pixel of the window, wherever its layer is shown. */
  public boolean isUnder(Instance instance, int windowX, int windowY) {
    return instance.shape().solid(windowX - instance.pixelX(), windowY - instance.pixelY());
  }
}
