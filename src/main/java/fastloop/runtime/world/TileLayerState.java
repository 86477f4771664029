package fastloop.runtime.world;

import fastloop.runtime.geometry.Area;
import fastloop.runtime.geometry.ChangedGrid;
import fastloop.runtime.geometry.Surface;
import fastloop.runtime.geometry.Tile;
import fastloop.runtime.geometry.TileCatalogue;
import fastloop.runtime.geometry.TileGrid;
import fastloop.runtime.geometry.TileLayerPlan;
import fastloop.runtime.value.Fault;
import fastloop.runtime.value.Hashing;
import fastloop.runtime.value.Limits;
import fastloop.runtime.value.Numbers;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A layer of tiles as it stands now. Its state is the cells that differ from the file's. */
public final class TileLayerState implements Stateful {
  /** Of 64 cells each. Only tiles that are strewn over an infinite map can need more. */
  private static final int MOST_BLOCKS = 600_000;

  private final TileLayerPlan plan;
  @Derived private final TileLayers layers;
  private final Area frame;
  @Derived private @Nullable ChangedGrid changed;
  private TileChanges changes = TileChanges.NONE;

  /** A sum over the changed cells, so that the hash costs the same however many there are. */
  private long digest;

  // For why: the latest change.
  @Derived private int changeCount;
  @Derived private int lastColumn;
  @Derived private int lastRow;
  @Derived private int lastBefore;
  @Derived private int lastAfter;

  TileLayerState(TileLayerPlan plan, TileLayers layers, Blueprint blueprint) {
    this.plan = plan;
    this.layers = layers;
    frame = new Area(0, 0, blueprint.width(), blueprint.height());
  }

  @Override
  public void state(StateVisitor fields) {
    changes = fields.internal().field("changed tiles", changes, TileChanges.NONE);
    digest = fields.hashed().internal().field("digest of changed tiles", digest, 0);
    fields.shown("", world -> latestChange());
  }

  /** What {@code why} tells of a layer. The count is of all changes so far. */
  public record LatestChange(int count, int column, int row, String before, String after) {}

  private LatestChange latestChange() {
    return new LatestChange(
        changeCount, lastColumn, lastRow, inWords(lastBefore), inWords(lastAfter));
  }

  private String inWords(int code) {
    int flips = code & TileCatalogue.ALL_FLIPS;
    return plan.catalogue().number(code) + (flips == 0 ? "" : " with flips " + flips);
  }

  /** After an edit, a change stays if its cell and its tile are still there. */
  @Override
  public void loaded() {
    TileChanges given = changes;
    ChangedGrid same = given.gridOf(plan);
    if (same != null) {
      use(same.copy());
      return;
    }
    changes = TileChanges.NONE;
    digest = 0;
    for (TileChanges.Cell cell : given.cells()) {
      int code = plan.catalogue().codeOfKey(cell.key());
      if ((code != 0 || cell.key().isEmpty()) && has(cell.column(), cell.row())) {
        put(
            cell.column(),
            cell.row(),
            code == 0 ? 0 : code | (cell.flips() & TileCatalogue.ALL_FLIPS));
      }
    }
  }

  private ChangedGrid use(ChangedGrid grid) {
    changed = grid;
    changes = new TileChanges(grid);
    layers.gridReplaced();
    return grid;
  }

  void putGridIn(List<TileGrid> grids) {
    if (changed != null && plan.replaces() < 0) {
      grids.add(changed.grid());
    } else if (changed != null) {
      grids.set(plan.replaces(), changed.grid());
    }
  }

  long digest() {
    return digest;
  }

  public TileLayerPlan plan() {
    return plan;
  }

  /** The catalogue's code of what a cell holds. */
  public int codeAt(double column, double row) {
    int across = whole(column);
    int down = whole(row);
    return changed == null ? plan.codeAt(across, down) : changed.codeAt(across, down);
  }

  private static int whole(double number) {
    return (int) Math.floor(Numbers.finite(number));
  }

  public void set(double column, double row, double number, double flips) {
    int code = plan.catalogue().codeOfNumber(number);
    if (code == 0 && number != 0) {
      throw new Fault("the map has no tile " + Numbers.text(number), fixForNumber(plan));
    } else if (flips < 0 || flips > TileCatalogue.ALL_FLIPS || flips != (int) flips) {
      throw new Fault(
          "a tile cannot have the flips " + Numbers.text(flips),
          "add up 1 for left to right, 2 for top to bottom, and 4 for the diagonal");
    } else if (has(whole(column), whole(row))) {
      put(whole(column), whole(row), code == 0 ? 0 : code | (int) flips);
    } else if (code != 0) {
      throw outside(column, row);
    }
  }

  /** What to tell someone who sets a tile that the map lacks. */
  public static String fixForNumber(TileLayerPlan plan) {
    String numbers = plan.catalogue().numbersInWords();
    return (numbers.isEmpty() ? "give the map some tiles" : "its tiles are " + numbers)
        + "; 0 empties a cell";
  }

  private Fault outside(double column, double row) {
    String cell = "the cell (" + Numbers.text(column) + ", " + Numbers.text(row) + ")";
    return plan.isEndless()
        ? new Fault(cell + " is past the limit of 1 billion for a coordinate", "use a nearer cell")
        : new Fault(
            cell + " is outside the map",
            ("its columns are " + plan.range().left() + " to " + (plan.range().right() - 1))
                + (" and its rows " + plan.range().top() + " to " + (plan.range().bottom() - 1))
                + "; TileColumn and TileRow give the cell at a position");
  }

  /** Whether a cell can hold a tile. */
  private boolean has(int column, int row) {
    if (plan.range().contains(column, row)) {
      return true;
    }
    long x = plan.grid().x(column);
    long y = plan.grid().y(row);
    return plan.isEndless()
        ? Math.max(Math.abs(x), Math.abs(y)) <= Limits.COORDINATE
        : x >= 0 && y >= 0 && x < frame.right() && y < frame.bottom();
  }

  private void put(int column, int row, int code) {
    int before = codeAt(column, row);
    if (before == code) {
      return;
    }
    ChangedGrid grid = changed == null ? use(new ChangedGrid(plan)) : changed;
    if (grid.changes().blocks() > MOST_BLOCKS) {
      throw new Fault(
          "this goes past the limit of 600,000 blocks of 8 by 8 cells with changed tiles in a layer",
          "set tiles in a smaller area");
    }
    if (before != 0) {
      noteObstacle(grid.tileAt(column, row), column, row);
    }
    if (grid.set(column, row, code)) {
      layers.gridReplaced();
    }
    if (code != 0) {
      Tile tile = grid.tileAt(column, row);
      noteObstacle(tile, column, row);
      layers.tileAdded(tile.surface());
    }
    int inFile = plan.codeAt(column, row);
    digest -= before == inFile ? 0 : hash(column, row, before);
    digest += code == inFile ? 0 : hash(column, row, code);
    changeCount++;
    lastColumn = column;
    lastRow = row;
    lastBefore = before;
    lastAfter = code;
  }

  private void noteObstacle(Tile tile, int column, int row) {
    if (tile.surface() == Surface.OBSTACLE) {
      Tile.Piece mask = tile.mask();
      int left = (int) (plan.grid().x(column) + mask.left());
      int top = (int) (plan.grid().y(row) + mask.top());
      layers
          .obstacleChanges()
          .add(left, top, left + mask.shape().width(), top + mask.shape().height());
    }
  }

  /** Recordings keep these hashes. They rest on the tile's key, which renumbering leaves alone. */
  private long hash(int column, int row, int code) {
    long tile = code == 0 ? 0 : plan.catalogue().type(code).key().hashCode();
    return Hashing.mix(Hashing.mix(Hashing.mix(column, row), tile), code & TileCatalogue.ALL_FLIPS);
  }
}
