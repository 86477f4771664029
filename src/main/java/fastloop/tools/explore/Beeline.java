package fastloop.tools.explore;

import fastloop.runtime.geometry.Area;
import fastloop.runtime.input.TickInput;
import fastloop.runtime.world.World;
import fastloop.runtime.world.WorldInstance;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.SplittableRandom;

/** Steers the player straight at an instance, since random keys seldom hit a coin or a lever. */
final class Beeline {
  /** The player who is this near in pixels has arrived. */
  private static final int NEAR = 3;

  final WorldInstance target;
  private final WorldInstance player;
  private final InputHabits inputs;

  private Beeline(WorldInstance player, WorldInstance target, InputHabits inputs) {
    this.player = player;
    this.target = target;
    this.inputs = inputs;
  }

  /** Each object has the same chance, however many instances it has. The nearest is the target. */
  static Optional<Beeline> ofAnyObject(World world, FrameNotes notes, SplittableRandom random) {
    List<WorldInstance> players = notes.playersIn(world);
    List<WorldInstance> targets = new ArrayList<>();
    for (int object = 0; object < notes.objects.size() && !players.isEmpty(); object++) {
      if (object != notes.player()) {
        LevelInstances.of(world, object).stream()
            .filter(it -> LevelInstances.isInTheLevel(world, it) && !it.graphics().isText())
            .min(Comparator.comparingDouble(it -> distance(players.get(0), it)))
            .ifPresent(targets::add);
      }
    }
    // Nearer targets are likelier, since a wall is then less likely to be in the way.
    return Lottery.draw(targets, it -> 1 / Math.sqrt(1 + distance(players.get(0), it)), 1, random)
        .stream()
        .findFirst()
        .map(target -> new Beeline(players.get(0), target, notes.inputs));
  }

  private static double distance(WorldInstance one, WorldInstance other) {
    return Math.abs(one.x() - other.x()) + Math.abs(one.y() - other.y());
  }

  boolean goesOn() {
    return target.isPresent() && player.isPresent();
  }

  /** The same input with other directions. Where there is gravity, jumps are left as they are. */
  TickInput steer(TickInput held) {
    Area from = LevelInstances.boxOf(player);
    Area to = LevelInstances.boxOf(target);
    int x = way(to.left() + to.width() / 2 - from.left() - from.width() / 2);
    int y = way(to.top() + to.height() / 2 - from.top() - from.height() / 2);
    TickInput steered = held;
    for (TickInput input : inputs.steering()) {
      InputHabits.Heading heading = inputs.headingOf(input);
      if (heading.x() != 0 || (heading.y() != 0 && inputs.moveInAllDirections())) {
        boolean leadsThere = heading.x() * x + heading.y() * y > 0;
        steered = leadsThere ? steered.plus(input) : Inputs.without(steered, input);
      }
    }
    return steered;
  }

  private static int way(int pixels) {
    return Math.abs(pixels) <= NEAR ? 0 : Integer.signum(pixels);
  }
}
