package fastloop.tools.explore;

import fastloop.lang.source.Names;
import fastloop.runtime.game.RunningGame;
import fastloop.runtime.geometry.Shape;
import fastloop.runtime.world.Blueprint;
import fastloop.runtime.world.World;
import fastloop.runtime.world.WorldInstance;
import java.util.BitSet;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;

/** What the search has learnt of a frame. It changes only between rounds. */
final class FrameNotes {
  static final int NO_PLAYER = -1;

  private static final int SMALLEST_CELL = 8;
  private static final int LARGEST_CELL = 32;

  final Blueprint blueprint;
  final InputHabits inputs;

  /** By the objects' numbers. */
  final List<ObjectHabits> objects;

  /** In the order of a {@link Reading}. */
  final List<ValueHabits> values;

  /** Where the player has been, as {@link ReachMap#point}s. */
  final Set<Long> reached = new HashSet<>();

  /** The first way into the frame. */
  final Trail entrance;

  private final String name;
  private final int namedPlayer;
  private int mostSteered = NO_PLAYER;
  private int player;

  /** The game stands at the end of the entrance. */
  FrameNotes(Trail entrance, RunningGame game, Optional<String> playerName) {
    this.entrance = entrance;
    name = game.frameName();
    blueprint = game.world().blueprint();
    inputs = new InputHabits(Inputs.readBy(game));
    objects =
        blueprint.objects().stream().map(it -> new ObjectHabits(it.graphics().isText())).toList();
    values = Reading.sources(blueprint).stream().map(ValueHabits::new).toList();
    namedPlayer = playerName.map(it -> objectCalled(blueprint, it)).orElse(NO_PLAYER);
    player = namedPlayer;
    Reading beginning = new Reading(game, this);
    for (int value = 0; value < values.size(); value++) {
      values.get(value).noteBeginning(beginning.state(value), beginning.number(value));
    }
  }

  static int objectCalled(Blueprint blueprint, String name) {
    return blueprint.objects().stream()
        .map(it -> Names.key(it.name()))
        .toList()
        .indexOf(Names.key(name));
  }

  void learn(InputTrials tried) {
    inputs.learn(tried);
    tried.seen.stream().forEach(object -> objects.get(object).noteSeen(tried.still.get(object)));
    tried.moved.forEach(object -> objects.get(object).noteSteered());
    for (int object = 0; object < objects.size(); object++) {
      int most = mostSteered == NO_PLAYER ? 0 : objects.get(mostSteered).signsOfThePlayer();
      if (objects.get(object).signsOfThePlayer() > most) {
        mostSteered = object;
      }
    }
    // What follows the pointer where nothing else moves is a cursor.
    boolean isCursor = inputs.steering().isEmpty() && !hasRoamers();
    player = namedPlayer != NO_PLAYER || isCursor ? namedPlayer : mostSteered;
  }

  /** Takes the objects that each move from one board moved. */
  void noteMoved(List<BitSet> byMove) {
    for (int object = 0; object < objects.size(); object++) {
      int number = object;
      long moves = byMove.stream().filter(moved -> moved.get(number)).count();
      if (moves > 0) {
        objects.get(object).notePushed();
      }
      if (moves > 2 && moves == byMove.size() && !takesTurns()) {
        objects.get(object).noteRoaming();
      }
    }
  }

  /** The number of the object that the player moves. */
  int player() {
    return player;
  }

  /** The frame's name, with its player in brackets if there is one. */
  String label() {
    return hasPlayer() ? name + " (" + blueprint.objects().get(player).name() + ")" : name;
  }

  boolean hasPlayer() {
    return player != NO_PLAYER;
  }

  /** Whether the object is no part of the player, and moves only when something pushes it. */
  boolean isScenery(int object) {
    return object != player && object != mostSteered && objects.get(object).isStill();
  }

  /** Whether anything but the player moves by itself. */
  boolean hasRoamers() {
    return IntStream.range(0, objects.size())
        .anyMatch(object -> object != mostSteered && objects.get(object).roams());
  }

  /** Whether the game goes by whole moves, as on a grid or a board. */
  boolean takesTurns() {
    return !hasPlayer() || inputs.moveByWholeSteps();
  }

  /** Whether the value is like a key or a door: it changes, but seldom and among few states. */
  boolean marksProgress(ValueHabits value) {
    return value.hasChanged()
        && value.hasFewStates()
        && value.isSteady()
        && !(value.source.object() == player && isReserve(value));
  }

  /** Of two ways to a place, the way that leaves more of such a value is the better. */
  boolean isReserve(ValueHabits value) {
    return value.getsUsedUp() && (value.source.isGlobal() || value.source.object() == player);
  }

  /** Whether a new state of the value is one of the {@link Milestones}. */
  boolean hasMilestones(ValueHabits value) {
    return value.hasStatesToFollow()
        && (value.isSteady() || (value.goesOneWay() && !takesTurns()))
        && !(isReserve(value) && value.beganFull());
  }

  /**
   * Whether the value tells boards apart. A piece's values mostly tell how the piece last moved.
   *
   * @param holders how many instances have the value; 1 for a global or a count
   */
  boolean isSwitch(ValueHabits value, int holders) {
    int object = value.source.object();
    if (!value.fitsABoard(holders)) {
      return false;
    } else if (value.source.sort() == Reading.Source.Sort.COUNT) {
      return value.isSteady();
    } else if (value.source.isGlobal()) {
      return takesTurns() || value.isSteady();
    }
    return isScenery(object) && !objects.get(object).isPiece();
  }

  /** The side of the squares by which positions are told apart. */
  int cell() {
    if (!hasPlayer()) {
      return SMALLEST_CELL;
    }
    Shape shape = blueprint.objects().get(player).graphics().still().look().shape();
    return Math.max(SMALLEST_CELL, Math.min(LARGEST_CELL, Math.min(shape.width(), shape.height())));
  }

  List<WorldInstance> playersIn(World world) {
    return hasPlayer() ? LevelInstances.of(world, player) : List.of();
  }
}
