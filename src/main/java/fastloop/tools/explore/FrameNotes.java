package fastloop.tools.explore;

import fastloop.lang.source.Names;
import fastloop.runtime.geometry.Shape;
import fastloop.runtime.input.Pointer;
import fastloop.runtime.input.TickInput;
import fastloop.runtime.world.Blueprint;
import fastloop.runtime.world.Table;
import fastloop.runtime.world.World;
import fastloop.runtime.world.WorldInstance;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** What the search has learnt of a frame. It changes only between rounds. */
final class FrameNotes {
  static final int NO_PLAYER = -1;

  private static final int SIGNS_OF_ROAMING = 8;
  private static final int SMALLEST_CELL = 8;
  private static final int LARGEST_CELL = 32;

  /** An input is seldom tried as a move once so many of its moves for each new board were vain. */
  private static final int MOVES_FOR_A_BOARD = 200;

  final String name;
  final Blueprint blueprint;
  final List<TickInput> inputs;

  /** In the order of a {@link Reading}. */
  final List<ValueHabits> values;

  /** Where the player has been, as {@link ReachMap#point}s. */
  final Set<Long> reached = new HashSet<>();

  /** The first way into the frame. */
  final Trail entrance;

  private final int[] timesMoved;
  private final int[] timesStill;
  private final int[] timesSeen;

  /** How often an object moved whatever the move was, as an enemy does that has woken. */
  private final int[] timesRoaming;

  private final BitSet pieces = new BitSet();

  /** For each input, its moves less what its new boards are worth. */
  private final Map<TickInput, Long> vainMoves = new HashMap<>();

  private final Set<TickInput> steering = new HashSet<>();
  private final Map<TickInput, Integer> timesInterrupting = new HashMap<>();
  private final int namedPlayer;
  private int player;
  private int trials;
  private int timesMovingDown;

  /** The taps that moved the player by a whole step, less those that did not. */
  private int wholeSteps;

  private boolean followsPointer;

  FrameNotes(Trail entrance, InputTrials first, Optional<String> playerName) {
    this.entrance = entrance;
    name = first.frameName;
    blueprint = first.blueprint;
    inputs = first.inputs;
    timesMoved = new int[blueprint.objects().size()];
    timesStill = new int[timesMoved.length];
    timesRoaming = new int[timesMoved.length];
    timesSeen = new int[timesMoved.length];
    values = Reading.sources(blueprint).stream().map(ValueHabits::new).toList();
    namedPlayer = playerName.map(it -> objectCalled(blueprint, it)).orElse(NO_PLAYER);
    player = namedPlayer;
  }

  static int objectCalled(Blueprint blueprint, String name) {
    return blueprint.objects().stream()
        .map(it -> Names.key(it.name()))
        .toList()
        .indexOf(Names.key(name));
  }

  void learn(InputTrials tried) {
    followsPointer |= tried.followsPointer;
    if (tried.wasPaused) {
      return;
    }
    trials++;
    steering.addAll(tried.steering);
    tried.interrupting.forEach(input -> timesInterrupting.merge(input, 1, Integer::sum));
    tried.still.stream().forEach(object -> timesStill[object]++);
    tried.seen.stream().forEach(object -> timesSeen[object]++);
    tried.stepsAlike.forEach(isWhole -> wholeSteps += isWhole ? 1 : -1);
    timesMovingDown += tried.movesDown ? 1 : 0;
    tried.moved.forEach(object -> timesMoved[object]++);
    for (int object = 0; object < timesMoved.length && namedPlayer == NO_PLAYER; object++) {
      if (claim(object) > (player == NO_PLAYER ? 0 : claim(player))) {
        player = object;
      }
    }
  }

  /** A label that follows the player moves as soon as the player does, so a text counts less. */
  private int claim(int object) {
    return timesMoved[object] * (blueprint.objects().get(object).graphics().isText() ? 1 : 4);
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

  /** Whether the object moves only when something pushes it. */
  boolean isStill(int object) {
    return timesSeen[object] > 0
        && timesRoaming[object] < SIGNS_OF_ROAMING
        && timesStill[object] * 4 >= timesSeen[object] * 3;
  }

  /**
   * Whether the value tells boards apart. A piece's values mostly tell how the piece last moved.
   */
  boolean isSwitch(ValueHabits value) {
    int object = value.source.object();
    if (!value.fitsABoard()) {
      return false;
    } else if (value.source.sort() == Reading.Source.Sort.COUNT) {
      return value.isSteady();
    } else if (value.source.isGlobal()) {
      return takesTurns() || value.isSteady();
    }
    return object != player && isStill(object) && !isPiece(object);
  }

  /** Whether a move has ever moved the object. */
  boolean isPiece(int object) {
    return pieces.get(object);
  }

  /** Takes the objects that each move from one board moved. */
  void noteMoved(List<BitSet> byMove) {
    byMove.forEach(pieces::or);
    for (int object = 0; object < timesRoaming.length && !takesTurns(); object++) {
      int number = object;
      if (byMove.size() > 2 && byMove.stream().allMatch(moved -> moved.get(number))) {
        timesRoaming[object]++;
      }
    }
  }

  void noteMove(TickInput input, boolean foundBoard) {
    vainMoves.merge(input.with(Pointer.AWAY), foundBoard ? -MOVES_FOR_A_BOARD : 1L, Long::sum);
  }

  boolean isWorthAMove(TickInput input) {
    return steers(input) || vainMoves.getOrDefault(input, 0L) < MOVES_FOR_A_BOARD;
  }

  /** Whether the game goes by whole moves, as on a grid or a board. */
  boolean takesTurns() {
    return player == NO_PLAYER || wholeSteps > 0;
  }

  boolean isSeenFromAbove() {
    return timesMovingDown * 2 >= trials;
  }

  int waysToSteer() {
    return steering.size();
  }

  boolean hasKeysThatSteer() {
    return steering.stream().anyMatch(input -> input.buttons() == 0);
  }

  /** The side of the squares by which positions are told apart. */
  int cell() {
    if (player == NO_PLAYER) {
      return SMALLEST_CELL;
    }
    Shape shape = blueprint.objects().get(player).graphics().still().look().shape();
    return Math.max(SMALLEST_CELL, Math.min(LARGEST_CELL, Math.min(shape.width(), shape.height())));
  }

  boolean steers(TickInput input) {
    return steering.contains(input);
  }

  boolean interrupts(TickInput input) {
    return timesInterrupting.getOrDefault(input, 0) * 2 > trials;
  }

  boolean followsPointer() {
    return followsPointer;
  }

  int trials() {
    return trials;
  }

  /** The number of the object that the player moves. */
  int player() {
    return player;
  }

  static List<WorldInstance> instancesOf(World world, int object) {
    if (object == NO_PLAYER) {
      return List.of();
    }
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
}
