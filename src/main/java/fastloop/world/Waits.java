package fastloop.world;

import java.util.Arrays;
import java.util.List;
import java.util.PriorityQueue;

/** The pending waits, soonest first and then in the order that they began. */
public final class Waits {
  private final World world;
  private final PriorityQueue<Wait> pending =
      new PriorityQueue<>(
          (a, b) ->
              a.due != b.due ? Long.compare(a.due, b.due) : Long.compare(a.sequence, b.sequence));
  private long begun;
  private int rows;

  Waits(World world) {
    this.world = world;
  }

  /** Begins a wait, which keeps the present indexes of the given loops. */
  public Wait begin(long ticks, int continuation, int[] loops, int tableCount) {
    int[] indexes = loops.length == 0 ? loops : new int[loops.length];
    for (int i = 0; i < loops.length; i++) {
      indexes[i] = world.loop(loops[i]).index();
    }
    Wait wait = new Wait(world.tick() + ticks, begun++, continuation, loops, indexes, tableCount);
    addRows(wait.rows);
    pending.add(wait);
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

  int rows() {
    return rows;
  }

  void resumeDue(Program program) {
    while (!pending.isEmpty() && pending.element().due <= world.tick()) {
      Wait wait = pending.remove();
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

  /** The tables that belong to waits. */
  List<Table> keptTables() {
    return pending.stream()
        .flatMap(wait -> Arrays.stream(wait.tables))
        .filter(table -> table.population == null)
        .toList();
  }
}
