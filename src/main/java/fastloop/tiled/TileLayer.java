package fastloop.tiled;

import fastloop.geometry.Cells;
import fastloop.geometry.Picture;
import fastloop.geometry.Tile;
import fastloop.geometry.TileGrid;
import fastloop.source.Place;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** The cells of a tile layer, and each different tile that they hold. */
final class TileLayer {
  /** Far more than is ever seen; each tile that overlaps another is drawn and tested in full. */
  private static final int MOST_CELLS_UNDER_A_TILE = 1 << 16;

  private final MapLayer layer;
  private final Element map;
  private final Tilesets tilesets;
  private final TileMaker maker;
  private final int cellWidth;
  private final int cellHeight;
  private final Map<Integer, Integer> numbers = new HashMap<>();
  private final List<Tile> tiles = new ArrayList<>();
  private final Cells cells;

  TileLayer(MapLayer layer, Element map, Tilesets tilesets, TileMaker maker, Quota quota) {
    this.layer = layer;
    this.map = map;
    this.tilesets = tilesets;
    this.maker = maker;
    cellWidth = map.whole("tilewidth", 1, Element.FAR);
    cellHeight = map.whole("tileheight", 1, Element.FAR);
    Cells.Builder builder = new Cells.Builder();
    CellData.read(
        layer.element(),
        map.flag("infinite", false),
        quota,
        (column, row, gid) -> {
          if (!Tilesets.isEmpty(gid)) {
            builder.set(column, row, numbers.computeIfAbsent(gid, this::add));
          }
        });
    cells = builder.build();
  }

  private int add(int gid) {
    Place place = layer.element().place;
    TileRef ref = tilesets.find(gid, map, place);
    Picture picture = ref.tileset().look(ref.id(), place).picture();
    int width = ref.tileset().fillsCells() ? cellWidth : picture.width();
    int height = ref.tileset().fillsCells() ? cellHeight : picture.height();
    Quota.check(
        (long) width * height / cellWidth / cellHeight <= MOST_CELLS_UNDER_A_TILE,
        place,
        "65,536 cells under one tile",
        "put so large a picture on an image layer, or use a larger grid");
    TileMaker.Box box = new TileMaker.Box(Transform.at(0, cellHeight - height, 0), width, height);
    tiles.add(maker.make(ref, box, Optional.empty(), layer, place));
    return tiles.size();
  }

  Optional<Cells.Range> range() {
    return cells.range();
  }

  /** With cell (0, 0) at a point of the frame. */
  TileGrid grid(Point start, int number) {
    Place place = layer.element().place;
    String order = map.choice("renderorder", "right-down", "right-up", "left-down", "left-up");
    TileGrid.Layout layout =
        new TileGrid.Layout(
            Math.round(start.x()),
            Math.round(start.y()),
            cellWidth,
            cellHeight,
            order.startsWith("left"),
            order.endsWith("up"));
    TileGrid grid = new TileGrid(cells, tiles, layout, number, layer.filter());
    Quota.coordinate((double) Math.min(grid.left(), grid.top()), place);
    Quota.coordinate(
        (double) Math.max(grid.left() + grid.width(), grid.top() + grid.height()), place);
    return grid;
  }
}
