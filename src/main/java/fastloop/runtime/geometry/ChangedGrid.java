package fastloop.runtime.geometry;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;

/** A layer of tiles with the cells that a game has changed laid over the file's. For one thread. */
public final class ChangedGrid {
  /** Stands among the changes for a cell that was emptied, since 0 there means no change. */
  public static final int EMPTIED = -1;

  private final TileLayerPlan plan;
  private final SparseCells changes;

  /** The codes that have been set. A large tile slows searches only once it is in use. */
  private final BitSet used;

  private TileGrid grid;

  public ChangedGrid(TileLayerPlan plan) {
    this.plan = plan;
    changes = new SparseCells();
    used = new BitSet();
    grid = gridOver(plan.range().union(plan.grid().range()));
  }

  private ChangedGrid(ChangedGrid other) {
    plan = other.plan;
    changes = other.changes.copy();
    used = new BitSet();
    used.or(other.used);
    grid = other.grid.withChanges(this);
  }

  public ChangedGrid copy() {
    return new ChangedGrid(this);
  }

  public TileLayerPlan plan() {
    return plan;
  }

  /** For each cell that differs from the file's, its code or {@link #EMPTIED}. */
  public SparseCells changes() {
    return changes;
  }

  /** Shows every change. The grid is replaced when the tiles come to reach further. */
  public TileGrid grid() {
    return grid;
  }

  public int codeAt(int column, int row) {
    int change = changes.get(column, row);
    return change == 0 ? plan.codeAt(column, row) : Math.max(change, 0);
  }

  /** Tells whether {@link #grid} has been replaced. */
  public boolean set(int column, int row, int code) {
    boolean isAsInFile = code == plan.codeAt(column, row);
    changes.set(column, row, isAsInFile ? 0 : code == 0 ? EMPTIED : code);
    if (code == 0 || (used.get(code) && grid.range().contains(column, row))) {
      return false;
    }
    used.set(code);
    grid =
        gridOver(
            grid.range().contains(column, row)
                ? grid.range()
                : grid.range().union(Cells.Range.ofPage(column, row)));
    return true;
  }

  private TileGrid gridOver(Cells.Range range) {
    List<Tile> tiles = new ArrayList<>(plan.grid().tiles());
    for (int code = used.nextSetBit(0); code >= 0; code = used.nextSetBit(code + 1)) {
      tiles.add(plan.palette().tile(code));
    }
    return plan.grid().withChanges(this, tiles, range);
  }

  /** The tile that a cell shows, which is not empty. */
  public Tile tileAt(int column, int row) {
    int change = changes.get(column, row);
    return change > 0 ? tile(change) : grid.tile(plan.grid().cells().get(column, row));
  }

  Tile tile(int code) {
    return plan.palette().tile(code);
  }

  /** As {@link Cells#search}; a changed cell's number is the negative of its code. */
  boolean search(
      int left,
      int top,
      int right,
      int bottom,
      boolean leftward,
      boolean upward,
      Cells.Visitor visitor) {
    int first = Math.floorDiv(left, SparseCells.SIDE);
    int last = Math.floorDiv(right, SparseCells.SIDE);
    for (int i = 0; i <= bottom - top; i++) {
      int row = upward ? bottom - i : top + i;
      for (int block = first; block <= last; block++) {
        int start = (leftward ? first + last - block : block) * SparseCells.SIDE;
        int from = Math.max(left, start);
        int to = Math.min(right, start + SparseCells.SIDE - 1);
        if (searchInBlock(from, to, row, leftward, visitor)) {
          return true;
        }
      }
    }
    return false;
  }

  private boolean searchInBlock(
      int from, int to, int row, boolean leftward, Cells.Visitor visitor) {
    int[] changed = changes.blockAt(from, row);
    int[] page = plan.grid().cells().pageAt(from, row);
    for (int i = from; i <= to; i++) {
      int column = leftward ? from + to - i : i;
      int change = changed == null ? 0 : changed[SparseCells.index(column, row, 0)];
      int number =
          change != 0 ? -Math.max(change, 0) : page == null ? 0 : page[Cells.index(column, row)];
      if (number != 0 && visitor.stopsAt(number, column, row)) {
        return true;
      }
    }
    return false;
  }
}
