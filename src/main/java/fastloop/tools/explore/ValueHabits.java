package fastloop.tools.explore;

import java.util.HashSet;
import java.util.Set;

/** How one value of a frame has behaved so far, which tells a key from a clock or from health. */
final class ValueHabits {
  /** A value with more states than this is a score or a clock, and not a key or a door. */
  private static final int FEW_STATES = 5;

  /** A value with more states than this is no part of a board. */
  private static final int STATES_OF_A_SWITCH = 16;

  /** A value with more states than this is a clock or a matter of chance. */
  private static final int STATES_TO_FOLLOW = 64;

  private static final int MOST_STATES = 200;

  /** A value is steady if it changes in fewer than one of so many readings. */
  private static final int STEADY_READINGS = 40;

  private static final int CHANGES_FOR_A_TURN = 10;

  /** What one attempt saw of a value. */
  static final class Changes {
    int all;
    int inPauses;
    int falls;
  }

  final Reading.Source source;
  private final Set<Long> states = new HashSet<>();
  private long firstState;
  private double firstNumber;
  private long readings;
  private long changes;
  private long changesInPauses;
  private long falls;

  ValueHabits(Reading.Source source) {
    this.source = source;
  }

  /** How the value stood as the frame was first entered. */
  void noteBeginning(long state, double number) {
    firstState = state;
    firstNumber = number;
  }

  boolean beganAs(long state) {
    return state == firstState;
  }

  /** Health begins full. A lever begins off, though it may mostly be seen to go off. */
  boolean beganFull() {
    return firstNumber > 0;
  }

  void count(Changes more, int moreReadings) {
    readings += moreReadings;
    changes += more.all;
    changesInPauses += more.inPauses;
    falls += more.falls;
  }

  /** Counts a state. False if the state is new, and the value has had too many. */
  boolean admits(long state) {
    if (takesMore()) {
      states.add(state);
    }
    return states.contains(state);
  }

  /** False once the value has had so many states that more of them would tell nothing. */
  boolean takesMore() {
    return states.size() < MOST_STATES;
  }

  int states() {
    return states.size();
  }

  boolean hasChanged() {
    return !states.isEmpty();
  }

  boolean hasFewStates() {
    return states.size() <= FEW_STATES;
  }

  boolean hasStatesToFollow() {
    return states.size() <= STATES_TO_FOLLOW;
  }

  /** The value of several instances is their sum, which has more states. */
  boolean fitsABoard(int instances) {
    return states.size() <= STATES_OF_A_SWITCH * Math.max(1, instances);
  }

  boolean isSteady() {
    return changes * STEADY_READINGS <= readings && !belongsToAMenu();
  }

  private boolean belongsToAMenu() {
    return !source.isGlobal() && changesInPauses * 3 > changes;
  }

  /** Whether the value is like a score or the bricks that are left: it hardly ever turns back. */
  boolean goesOneWay() {
    return source.sort() != Reading.Source.Sort.OTHER
        && !belongsToAMenu()
        && Math.min(falls, changes - falls) * CHANGES_FOR_A_TURN <= changes;
  }

  /** Whether the value is like health or lives: a number that changes seldom, and mostly falls. */
  boolean getsUsedUp() {
    return source.sort() == Reading.Source.Sort.NUMBER && isSteady() && falls * 3 > changes * 2;
  }
}
