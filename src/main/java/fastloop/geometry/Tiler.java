package fastloop.geometry;

import java.nio.LongBuffer;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Cuts backdrops into the tiles of a {@link TiledTerrain}, where that takes little memory. */
final class Tiler {
  // The map may grow with the number of backdrops, but not with the space between them.
  private static final int FREE_CELLS = 1 << 16;
  private static final int CELLS_PER_BACKDROP = 16;
  private static final int MAX_CELLS = 1 << 22;
  private static final int MAX_DISTINCT_TILES = 1 << 15;

  private final BackdropIndex index;
  private final Map<LongBuffer, Integer> numbers = new LinkedHashMap<>();
  private final long[] tile = new long[64];

  private Tiler(BackdropIndex index) {
    this.index = index;
    numbers.put(LongBuffer.allocate(64), 0);
  }

  static @Nullable TiledTerrain tile(List<Backdrop> backdrops, BackdropIndex index) {
    if (backdrops.isEmpty()) {
      return new Tiler(index).cut(0, 0, 0, 0);
    }
    long left = Long.MAX_VALUE;
    long top = Long.MAX_VALUE;
    long right = Long.MIN_VALUE;
    long bottom = Long.MIN_VALUE;
    for (Backdrop backdrop : backdrops) {
      Shape shape = backdrop.look().shape();
      left = Math.min(left, (long) backdrop.x() + shape.left());
      top = Math.min(top, (long) backdrop.y() + shape.top());
      right = Math.max(right, (long) backdrop.x() + shape.left() + shape.width());
      bottom = Math.max(bottom, (long) backdrop.y() + shape.top() + shape.height());
    }
    // An empty border lets a small shape anywhere near read its four tiles unchecked.
    long columns = ((right - left + 63) >> 6) + 2;
    long rows = ((bottom - top + 63) >> 6) + 2;
    if (columns * rows
        > Math.min(FREE_CELLS + (long) CELLS_PER_BACKDROP * backdrops.size(), MAX_CELLS)) {
      return null;
    }
    return new Tiler(index).cut((int) left - 64, (int) top - 64, (int) columns, (int) rows);
  }

  private @Nullable TiledTerrain cut(int left, int top, int columns, int rows) {
    char[] map = new char[columns * rows];
    for (int cell = 0; cell < map.length; cell++) {
      map[cell] = (char) tileAt(left + cell % columns * 64, top + cell / columns * 64);
      if (numbers.size() > MAX_DISTINCT_TILES) {
        return null;
      }
    }
    LongBuffer tiles = LongBuffer.allocate(64 * numbers.size());
    numbers.keySet().forEach(distinct -> tiles.put(distinct.array()));
    return new TiledTerrain(left, top, columns, rows, map, tiles.array());
  }

  private int tileAt(int left, int top) {
    int near = index.find(left, top, 64, 64);
    if (near == 0) {
      return 0;
    }
    Arrays.fill(tile, 0);
    for (int i = 0; i < near; i++) {
      Backdrop backdrop = index.found(i);
      Shape shape = backdrop.look().shape();
      paint(shape, backdrop.x() + shape.left() - left, backdrop.y() + shape.top() - top);
    }
    Integer known = numbers.get(LongBuffer.wrap(tile));
    if (known != null) {
      return known;
    }
    numbers.put(LongBuffer.wrap(tile.clone()), numbers.size());
    return numbers.size() - 1;
  }

  /** Adds a shape whose bounds start at (x, y) of the tile. */
  private void paint(Shape shape, int x, int y) {
    int end = Math.min(64, y + shape.height());
    for (int row = Math.max(y, 0); row < end; row++) {
      tile[row] |= shape.bits(Math.max(-x, 0), row - y) << Math.max(x, 0);
    }
  }
}
