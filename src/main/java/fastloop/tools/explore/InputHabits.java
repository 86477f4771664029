package fastloop.tools.explore;

import fastloop.runtime.input.Pointer;
import fastloop.runtime.input.TickInput;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** What the inputs of one frame have been seen to do. */
final class InputHabits {
  /** An input is seldom tried as a move once so many of its moves for each new board were vain. */
  private static final int MOVES_FOR_A_BOARD = 200;

  /** Each control, key and button that the frame reads. */
  final List<TickInput> all;

  /** For each input that steers, how it first moved the player in each trial. */
  private final Map<TickInput, Pushes> steering = new LinkedHashMap<>();

  private final Map<TickInput, Integer> timesInterrupting = new HashMap<>();

  /** For each input, its moves less what its new boards are worth. */
  private final Map<TickInput, Long> vainMoves = new HashMap<>();

  private int trials;
  private int timesMovingDown;

  /** The taps that moved the player by a whole step, less those that did not. */
  private int wholeSteps;

  private boolean followsPointer;

  /** A direction on the screen. Each part is -1, 0 or 1. */
  record Heading(int x, int y) {
    static final Heading NONE = new Heading(0, 0);

    boolean opposes(Heading other) {
      return x * other.x + y * other.y < 0;
    }
  }

  private record Pushes(int count, int x, int y) {
    Pushes plus(Pushes more) {
      return new Pushes(count + more.count, x + more.x, y + more.y);
    }

    int usual(int sum) {
      return Math.abs(sum) * 2 > count ? Integer.signum(sum) : 0;
    }
  }

  InputHabits(List<TickInput> all) {
    this.all = all;
  }

  void learn(InputTrials tried) {
    followsPointer |= tried.followsPointer;
    if (tried.wasPaused) {
      return;
    }
    trials++;
    tried.steering.forEach(
        (input, way) -> steering.merge(input, new Pushes(1, way.x, way.y), Pushes::plus));
    tried.interrupting.forEach(input -> timesInterrupting.merge(input, 1, Integer::sum));
    tried.stepsAlike.forEach(isWhole -> wholeSteps += isWhole ? 1 : -1);
    timesMovingDown += tried.steering.values().stream().anyMatch(way -> way.y > 0) ? 1 : 0;
  }

  int trials() {
    return trials;
  }

  void noteMove(TickInput input, boolean foundBoard) {
    vainMoves.merge(input.with(Pointer.AWAY), foundBoard ? -MOVES_FOR_A_BOARD : 1L, Long::sum);
  }

  boolean isWorthAMove(TickInput input) {
    return steers(input) || vainMoves.getOrDefault(input, 0L) < MOVES_FOR_A_BOARD;
  }

  /** The inputs that move the player. */
  Set<TickInput> steering() {
    return steering.keySet();
  }

  boolean steers(TickInput input) {
    return steering.containsKey(input);
  }

  /** The way in which the input mostly moves the player, if there is such a way. */
  Heading headingOf(TickInput input) {
    Pushes pushes = steering.get(input);
    return pushes == null
        ? Heading.NONE
        : new Heading(pushes.usual(pushes.x), pushes.usual(pushes.y));
  }

  boolean hasKeysThatSteer() {
    return steering().stream().anyMatch(input -> input.buttons() == 0);
  }

  /** Whether the input mostly pauses the game, or leaves or restarts the frame. */
  boolean interrupts(TickInput input) {
    return timesInterrupting.getOrDefault(input, 0) * 2 > trials;
  }

  /** Whether a short press moves the player as far as a longer press. */
  boolean moveByWholeSteps() {
    return wholeSteps > 0;
  }

  /** Where there is gravity, an input seldom moves the player down the screen. */
  boolean moveInAllDirections() {
    return timesMovingDown * 2 >= trials;
  }

  boolean followsPointer() {
    return followsPointer;
  }
}
