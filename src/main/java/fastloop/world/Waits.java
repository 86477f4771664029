package fastloop.world;

import java.util.Arrays;
import java.util.Collection;
import java.util.List;
import java.util.PriorityQueue;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The pending waits, soonest first and then in the order that they began. */
public final class Waits {
  private final World world;
  private final PriorityQueue<Wait> pausable = new PriorityQueue<>(Waits::compare);
  private final PriorityQueue<Wait> steady = new PriorityQueue<>(Waits::compare);
  private long begun;
  private int rows;

  Waits(World world) {
    this.world = world;
  }

  private static int compare(Wait a, Wait b) {
    return a.due != b.due ? Long.compare(a.due, b.due) : Long.compare(a.sequence, b.sequence);
  }

  /** Begins a wait, which keeps the present indexes of the given loops. */
  public Wait begin(long ticks, int continuation, int[] loops, int tableCount) {
    int[] indexes = loops.length == 0 ? loops : new int[loops.length];
    for (int i = 0; i < loops.length; i++) {
      indexes[i] = world.loop(loops[i]).index();
    }
    Wait wait =
        new Wait(
            world.eventClock().now() + ticks, begun++, continuation, loops, indexes, tableCount);
    addRows(wait.rows);
    (world.eventClock() == world.clock(Clock.STEADY) ? steady : pausable).add(wait);
    return wait;
  }

  public void keep(Wait wait, int index, Table table) {
    if (table.population == null && table.rows() > 1) {
      // The wait itself has counted for the first.
      addRows(table.rows() - 1);
      wait.rows += table.rows() - 1;
    }
    wait.tables[index] = table.kept();
  }

  private void addRows(int more) {
    rows += more;
    if (rows > Limits.ROWS) {
      throw Table.tooManyRows();
    }
  }

  Collection<Wait> on(int clock) {
    return clock == Clock.STEADY ? steady : pausable;
  }

  /** Takes in a wait that began in another world. */
  void adopt(int clock, Wait wait) {
    on(clock).add(wait);
    rows += wait.rows;
    begun = Math.max(begun, wait.sequence + 1);
  }

  int rows() {
    return rows;
  }

  void resumeDue(Program program) {
    for (Wait wait = takeDue(); wait != null; wait = takeDue()) {
      rows -= wait.rows;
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
    long first = dueSequence(pausable, Clock.PAUSABLE);
    long second = dueSequence(steady, Clock.STEADY);
    world.useClock(second < first ? Clock.STEADY : Clock.PAUSABLE);
    return first == second ? null : (first < second ? pausable : steady).remove();
  }

  private long dueSequence(PriorityQueue<Wait> queue, int clock) {
    Wait next = queue.peek();
    return next != null && next.due <= world.clock(clock).now() ? next.sequence : Long.MAX_VALUE;
  }

  /** The tables that belong to waits. */
  List<Table> keptTables() {
    return Stream.concat(pausable.stream(), steady.stream())
        .flatMap(wait -> Arrays.stream(wait.tables))
        .filter(table -> table.population == null)
        .toList();
  }
}
