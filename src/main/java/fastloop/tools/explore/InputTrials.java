package fastloop.tools.explore;

import fastloop.runtime.display.Settings;
import fastloop.runtime.game.GameSnapshot;
import fastloop.runtime.game.RunError;
import fastloop.runtime.game.RunningGame;
import fastloop.runtime.input.TickInput;
import fastloop.runtime.world.World;
import fastloop.runtime.world.WorldInstance;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.IntFunction;
import java.util.stream.Stream;

/** Plays on from one moment with each input in turn, and compares that with doing nothing. */
final class InputTrials {
  private static final int TICKS = 30;
  private static final int BRIEF_PRESS = 2;
  private static final int LONGER_PRESS = 3;

  /** The objects, by number, that an input moved soonest. */
  final List<Integer> moved = new ArrayList<>();

  /** The inputs that moved something, and which way. */
  final Map<TickInput, InputHabits.Heading> steering = new LinkedHashMap<>();

  /** The inputs that paused the game, or left or restarted the frame. */
  final Set<TickInput> interrupting = new HashSet<>();

  /** The objects that were there and stood still while nothing was pressed. */
  final BitSet still = new BitSet();

  /** The objects that were there after that. */
  final BitSet seen = new BitSet();

  /** For each input that steers, whether a short press and a longer press end in the same place. */
  final List<Boolean> stepsAlike = new ArrayList<>();

  final boolean wasPaused;
  boolean followsPointer;

  private final GameCopy copy;
  private final GameSnapshot from;

  private record Position(int object, double x, double y) {
    InputHabits.Heading headingFrom(Position other) {
      return new InputHabits.Heading(
          (int) Math.signum(x - other.x), (int) Math.signum(y - other.y));
    }
  }

  /** Where the instances were after each tick, by their ids. */
  private record Course(List<Map<Long, Position>> ticks, boolean wasInterrupted, long hash) {
    List<Position> endOf(List<Integer> objects) {
      return new TreeMap<>(ticks.get(ticks.size() - 1))
          .values().stream().filter(it -> objects.contains(it.object)).toList();
    }
  }

  InputTrials(GameCopy copy, Trail trail, List<TickInput> inputs) {
    this.copy = copy;
    RunningGame game = copy.reach(trail);
    from = copy.snapshotAt(trail);
    wasPaused = game.world().pause().isAskedFor();
    Settings settings = game.settings();
    TickInput rest =
        TickInput.NONE.pointingAt(settings.windowWidth() / 3, settings.windowHeight() / 3);
    TickInput aside = rest.pointingAt(settings.windowWidth() * 2 / 3, settings.windowHeight() / 2);
    SortedSet<Long> present = new TreeSet<>(positions(game.world()).keySet());
    Course idle = play(rest, TICKS);
    Course pointed = play(aside, TICKS);
    followsPointer = pointed.hash != idle.hash;
    if (wasPaused) {
      return;
    }
    for (TickInput input : inputs) {
      Course course = play(input.with(rest.pointer()), TICKS);
      if (course.wasInterrupted && !idle.wasInterrupted) {
        interrupting.add(input);
        continue;
      }
      noteFirstMoved(present, idle, course).ifPresent(way -> steering.put(input, way));
      if (steering.containsKey(input)) {
        compareTaps(input.with(rest.pointer()), rest, idle);
      }
    }
    if (steering.isEmpty()) {
      noteFirstMoved(present, idle, pointed);
    }
    noteStill(play(rest, 2 * TICKS).ticks);
  }

  private void compareTaps(TickInput input, TickInput rest, Course idle) {
    Course brief = play(tick -> tick < BRIEF_PRESS ? input : rest, TICKS);
    Course longer = play(tick -> tick < LONGER_PRESS ? input : rest, TICKS);
    if (Stream.of(idle, brief, longer).allMatch(it -> it.ticks.size() == TICKS)) {
      List<Position> end = brief.endOf(moved);
      stepsAlike.add(end.equals(longer.endOf(moved)) && !end.equals(idle.endOf(moved)));
    }
  }

  private Course play(TickInput input, int ticks) {
    return play(unused -> input, ticks);
  }

  private Course play(IntFunction<TickInput> inputAt, int ticks) {
    RunningGame game = copy.resume(from);
    World world = game.world();
    List<Map<Long, Position>> course = new ArrayList<>();
    try {
      while (course.size() < ticks) {
        game.tick(inputAt.apply(course.size()));
        if (game.isOver()
            || !game.world().equals(world)
            || world.pause().isAskedFor() != wasPaused) {
          return new Course(course, true, game.hash());
        }
        course.add(positions(world));
      }
      return new Course(course, false, game.hash());
    } catch (RunError error) {
      // The search tries the same inputs, and reports their errors.
      return new Course(course, false, 0);
    }
  }

  private static Map<Long, Position> positions(World world) {
    Map<Long, Position> positions = new HashMap<>();
    for (WorldInstance it : world.instances()) {
      if (LevelInstances.isInTheLevel(world, it)) {
        positions.put(it.id(), new Position(it.objectNumber(), it.x(), it.y()));
      }
    }
    return positions;
  }

  /** Gives the way in which the oldest of the instances went that the input moved first. */
  private Optional<InputHabits.Heading> noteFirstMoved(
      SortedSet<Long> present, Course idle, Course other) {
    for (int tick = 0; tick < Math.min(idle.ticks.size(), other.ticks.size()); tick++) {
      Set<Integer> objects = new TreeSet<>();
      Optional<InputHabits.Heading> way = Optional.empty();
      for (long id : present) {
        Position usual = idle.ticks.get(tick).get(id);
        Position now = other.ticks.get(tick).get(id);
        if (usual != null && now != null && !usual.equals(now)) {
          objects.add(now.object);
          way = way.or(() -> Optional.of(now.headingFrom(usual)));
        }
      }
      if (way.isPresent()) {
        moved.addAll(objects);
        return way;
      }
    }
    return Optional.empty();
  }

  /** The first half is left for what had been set going to come to rest. */
  private void noteStill(List<Map<Long, Position>> course) {
    if (course.isEmpty()) {
      return;
    }
    Map<Long, Position> middle = course.get(course.size() / 2);
    Map<Long, Position> end = course.get(course.size() - 1);
    end.values().forEach(position -> still.set(position.object));
    seen.or(still);
    end.forEach(
        (id, position) -> {
          if (!position.equals(middle.get(id))) {
            still.clear(position.object);
          }
        });
  }
}
