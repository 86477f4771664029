package fastloop.world;

import java.util.Arrays;
import java.util.BitSet;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** The pending waits, soonest first and then in the order that they began. */
public final class Waits {
  private final World world;
  private final WaitQueue pausable;
  private final WaitQueue steady;
  private long begun;
  private int rows;

  Waits(World world) {
    this.world = world;
    pausable = new WaitQueue(world.roster());
    steady = new WaitQueue(world.roster());
  }

  /** A wait to fill and {@link #add}, which keeps the present indexes of the given loops. */
  public Wait begin(long ticks, int continuation, int[] loops, int tableCount) {
    int[] indexes = loops.length == 0 ? loops : new int[loops.length];
    for (int i = 0; i < loops.length; i++) {
      indexes[i] = world.loop(loops[i]).index();
    }
    return new Wait(
        world.eventClock().now() + ticks, begun++, continuation, loops, indexes, tableCount);
  }

  public void add(Wait wait) {
    rows += wait.rows();
    if (rows > Limits.ROWS) {
      throw Table.tooManyRows();
    }
    (world.eventClock() == world.clock(Clock.STEADY) ? steady : pausable).add(wait);
  }

  WaitQueue on(int clock) {
    return clock == Clock.STEADY ? steady : pausable;
  }

  /** Takes in a wait that began in another world. */
  void adopt(int clock, Wait wait) {
    on(clock).add(wait);
    rows += wait.rows();
    begun = Math.max(begun, wait.sequence + 1);
  }

  int rows() {
    return rows;
  }

  void resumeDue(Program program) {
    for (Wait wait = takeDue(); wait != null; wait = takeDue()) {
      rows -= wait.rows();
      world.budget().spend(wait.rows());
      for (int i = 0; i < wait.loops.length; i++) {
        world.loop(wait.loops[i]).recall(wait.loopIndexes[i]);
      }
      program.resume(world, wait);
      for (int loop : wait.loops) {
        world.loop(loop).recall(0);
      }
    }
  }

  /** Also goes over to its clock, or back to the pausable one if none is due. */
  private @Nullable Wait takeDue() {
    long first = pausable.firstDue(world.clock(Clock.PAUSABLE).now());
    long second = steady.firstDue(world.clock(Clock.STEADY).now());
    world.useClock(second < first ? Clock.STEADY : Clock.PAUSABLE);
    return first == second ? null : (first < second ? pausable : steady).take();
  }

  /** The slots that stand in the waits' tables. */
  BitSet mentionedSlots() {
    BitSet mentioned = new BitSet();
    Consumer<Wait> marker =
        eachOwnTable(table -> Arrays.stream(table.cells).forEach(mentioned::set));
    pausable.forEach(marker);
    steady.forEach(marker);
    return mentioned;
  }

  void renumber(int[] slots) {
    Consumer<Wait> editor = eachOwnTable(table -> table.renumber(slots));
    pausable.edit(editor);
    steady.edit(editor);
  }

  private static Consumer<Wait> eachOwnTable(Consumer<Table> visitor) {
    return wait ->
        Arrays.stream(wait.tables).filter(table -> table.population == null).forEach(visitor);
  }
}
