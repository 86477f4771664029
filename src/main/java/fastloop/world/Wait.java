package fastloop.world;

/** The rest of an event, put off until a later tick. It is plain data. */
public final class Wait {
  final long due;
  final long sequence;
  private final int continuation;
  final int[] loops;
  final int[] loopIndexes;
  final Table[] tables;
  int rows = 1;

  Wait(long due, long sequence, int continuation, int[] loops, int[] indexes, int tableCount) {
    this.due = due;
    this.sequence = sequence;
    this.continuation = continuation;
    this.loops = loops;
    loopIndexes = indexes;
    tables = new Table[tableCount];
  }

  /** Which of the program's continuations takes over. */
  public int continuation() {
    return continuation;
  }

  public Table table(int index) {
    return tables[index];
  }
}
