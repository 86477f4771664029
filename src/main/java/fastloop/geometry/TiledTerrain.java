package fastloop.geometry;

/**
 * Terrain as a map of 64 by 64 bit tiles, with equal tiles stored once. Each tile knows which of
 * its rows and columns hold anything, which settles most tests without reading its pixels.
 */
final class TiledTerrain extends Terrain {
  private final int originX;
  private final int originY;
  private final int columns;
  private final int rows;

  /** The number of the tile in each cell; the cells along the border are empty. */
  private final char[] map;

  /** For each tile, a word for each of its 64 rows. */
  private final long[] tiles;

  private final long[] usedRows;
  private final long[] usedColumns;

  TiledTerrain(int originX, int originY, int columns, int rows, char[] map, long[] tiles) {
    this.originX = originX;
    this.originY = originY;
    this.columns = columns;
    this.rows = rows;
    this.map = map;
    this.tiles = tiles;
    this.usedRows = new long[tiles.length / 64];
    this.usedColumns = new long[tiles.length / 64];
    for (int at = 0; at < tiles.length; at++) {
      usedRows[at >> 6] |= tiles[at] == 0 ? 0 : 1L << at;
      usedColumns[at >> 6] |= tiles[at];
    }
  }

  @Override
  public boolean overlaps(Shape shape, int x, int y) {
    long left = (long) x + shape.left() - originX;
    long top = (long) y + shape.top() - originY;
    return mayOverlap(left, top, shape.width(), shape.height()) && testTiles(shape, left, top);
  }

  private boolean mayOverlap(long left, long top, int width, int height) {
    if (((width - 1) | (height - 1)) >>> 6 != 0) {
      return width > 0;
    }
    int column = (int) (left >> 6);
    int row = (int) (top >> 6);
    if ((column | row | (columns - 2 - column) | (rows - 2 - row)) < 0) {
      return false;
    }
    long across = -1L >>> -width;
    long down = -1L >>> -height;
    long west = across << left;
    long east = across >>> 1 >>> ~left;
    long north = down << top;
    long south = down >>> 1 >>> ~top;
    int cell = row * columns + column;
    return (crosses(map[cell], west, north)
            | crosses(map[cell + 1], east, north)
            | crosses(map[cell + columns], west, south)
            | crosses(map[cell + columns + 1], east, south))
        < 0;
  }

  /** Negative if the tile uses one of these columns and one of these rows. */
  private long crosses(int tile, long someColumns, long someRows) {
    long inColumns = usedColumns[tile] & someColumns;
    long inRows = usedRows[tile] & someRows;
    return (inColumns | -inColumns) & (inRows | -inRows);
  }

  /** The shape's bounds start at (left, top) from the origin. */
  private boolean testTiles(Shape shape, long left, long top) {
    int firstColumn = (int) Math.max(left >> 6, 0);
    int firstRow = (int) Math.max(top >> 6, 0);
    int lastColumn = (int) Math.min((left + shape.width() - 1) >> 6, columns - 1);
    int lastRow = (int) Math.min((top + shape.height() - 1) >> 6, rows - 1);
    for (int row = firstRow; row <= lastRow; row++) {
      for (int column = firstColumn; column <= lastColumn; column++) {
        int tile = map[row * columns + column];
        if (tile != 0 && testTile(tile, shape, (int) left - column * 64, (int) top - row * 64)) {
          return true;
        }
      }
    }
    return false;
  }

  /** The shape's bounds cross the tile, and start at (x, y) of it. */
  private boolean testTile(int tile, Shape shape, int x, int y) {
    long across = covered(x, shape.width());
    if ((usedColumns[tile] & across) == 0) {
      return false;
    }
    for (long down = usedRows[tile] & covered(y, shape.height()); down != 0; down &= down - 1) {
      int row = Long.numberOfTrailingZeros(down);
      long solid = tiles[tile * 64 + row] & across;
      if (solid != 0 && (solid & shape.bits(Math.max(-x, 0), row - y) << Math.max(x, 0)) != 0) {
        return true;
      }
    }
    return false;
  }

  /** The bits of a tile's side that a stretch crossing it covers. */
  private static long covered(int start, int length) {
    return Mask.lowBits(start + length) & -1L << Math.max(start, 0);
  }
}
