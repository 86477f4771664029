package fastloop.tools.explore;

import fastloop.runtime.game.RunningGame;
import fastloop.runtime.geometry.Area;
import fastloop.runtime.input.Pointer;
import fastloop.runtime.world.DisplayState;
import fastloop.runtime.world.Table;
import fastloop.runtime.world.World;
import fastloop.runtime.world.WorldInstance;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Finds the instances of a world. */
final class LevelInstances {
  private LevelInstances() {}

  static List<WorldInstance> of(World world, int object) {
    Table living = world.population(object).living();
    List<WorldInstance> instances = new ArrayList<>(living.length());
    for (int at = 0; at < living.length(); at++) {
      WorldInstance instance = world.instance(living.cells()[at]);
      if (instance.isPresent()) {
        instances.add(instance);
      }
    }
    return instances;
  }

  /** False for a part, a counter, what has no look, and what is pinned to the window. */
  static boolean isInTheLevel(World world, WorldInstance instance) {
    return instance.owner().equals(instance)
        && instance.shape().width() > 0
        && !instance.graphics().isCounter()
        && !world.display().layerState(instance.layer()).layer().pinned();
  }

  static Area boxOf(WorldInstance instance) {
    return Area.of(instance.shape(), instance.pixelX(), instance.pixelY());
  }

  /** Empty if the middle of the instance is not in the window. */
  static Optional<Pointer> pointerAt(WorldInstance target, RunningGame game) {
    int width = game.settings().windowWidth();
    int height = game.settings().windowHeight();
    DisplayState display = game.world().display();
    Area box = boxOf(target);
    double x = box.left() + box.width() / 2.0;
    double y = box.top() + box.height() / 2.0;
    if (!display.layerState(target.layer()).layer().pinned()) {
      x = width * (x - display.frameX(0)) / (display.frameX(width) - display.frameX(0));
      y = height * (y - display.frameY(0)) / (display.frameY(height) - display.frameY(0));
    }
    return x >= 0 && x < width && y >= 0 && y < height
        ? Optional.of(new Pointer((int) x, (int) y, true))
        : Optional.empty();
  }
}
