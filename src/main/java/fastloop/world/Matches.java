package fastloop.world;

import java.util.Arrays;

/** A hash join: finds the rows of a table whose value may equal a given one. */
public final class Matches {
  private static final int END = -1;

  private final Table found;
  private Table table;
  private int shift;
  private int[] firstRow = {};
  private int[] lastRow = {};
  private int[] nextRow = {};

  Matches(Table found) {
    this.found = found;
    table = found;
  }

  void prepare(Table table) {
    this.table = table;
    int buckets = Integer.highestOneBit(table.rows() + 1) * 4;
    shift = Integer.numberOfLeadingZeros(buckets) + 1;
    if (firstRow.length < buckets) {
      firstRow = new int[buckets];
      lastRow = new int[buckets];
      nextRow = new int[buckets / 2];
    }
    Arrays.fill(firstRow, 0, buckets, END);
  }

  public static int hashOfNumber(double number) {
    // Adding zero turns -0 into 0, which it equals.
    long bits = Double.doubleToRawLongBits(number + 0.0);
    return (int) (((bits ^ (bits >>> 32)) * 0x9e3779b97f4a7c15L) >>> 32);
  }

  public static int hashOfText(String text) {
    return text.hashCode() * 0x9e3779b9;
  }

  /** Rows are added in their order, and are found in it. */
  public void add(int at, int hash) {
    int row = at / table.width;
    int bucket = hash >>> shift;
    if (firstRow[bucket] == END) {
      firstRow[bucket] = row;
    } else {
      nextRow[lastRow[bucket]] = row;
    }
    lastRow[bucket] = row;
    nextRow[row] = END;
  }

  /** The candidates, valid until the next call. */
  public Table find(int hash) {
    found.length = 0;
    for (int row = firstRow[hash >>> shift]; row != END; row = nextRow[row]) {
      found.putRow(table, row * table.width);
    }
    return found;
  }
}
