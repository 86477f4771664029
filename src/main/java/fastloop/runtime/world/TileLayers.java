package fastloop.runtime.world;

import fastloop.runtime.display.Layer;
import fastloop.runtime.geometry.Scenery;
import fastloop.runtime.geometry.Surface;
import fastloop.runtime.geometry.TileGrid;
import fastloop.runtime.geometry.TileLayerPlan;
import fastloop.runtime.value.Fault;
import fastloop.runtime.value.Hashing;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The layers of tiles as they stand now. There are none in a frame that names no tile. */
public final class TileLayers implements Stateful {
  private static final Surface[] SOLID = {Surface.OBSTACLE, Surface.PLATFORM, Surface.LADDER};

  @Derived private final World world;
  private final Scenery scenery;
  private final NameTable names;
  private final TileLayerState[] all;
  @Derived private final @Nullable TileLayerState[] byLayer;
  @Derived private final ObstacleChanges obstacleChanges = new ObstacleChanges();
  @Derived private List<TileGrid> grids;

  TileLayers(World world, Blueprint blueprint) {
    this.world = world;
    scenery = blueprint.view().scenery();
    grids = scenery.grids();
    List<TileLayerPlan> plans = scenery.tileLayers();
    NameTable layers = NameTable.layers(blueprint);
    names =
        new NameTable(
            "layer",
            plans.stream().map(plan -> layers.keys().get(plan.grid().layer())).toList(),
            number -> layers.names().apply(plans.get(number).grid().layer()));
    all = new TileLayerState[plans.size()];
    byLayer = new TileLayerState[layers.keys().size()];
    for (int number = 0; number < all.length; number++) {
      all[number] = new TileLayerState(plans.get(number), this, blueprint);
      byLayer[plans.get(number).grid().layer()] = all[number];
    }
  }

  @Override
  public void state(StateVisitor fields) {
    fields.each(names, all);
  }

  public TileLayerState of(Layer layer) {
    TileLayerState state = byLayer[layer.number()];
    if (state == null) {
      throw new Fault(
          "the layer \"" + layer.name() + "\" is not a layer of tiles",
          all.length == 0
              ? "give the frame a \"map\""
              : "name a tile layer of the map, such as \"" + names.names().apply(0) + "\"");
    }
    return state;
  }

  /** The grids to draw. The list is replaced whenever a grid is. */
  public List<TileGrid> grids() {
    return grids;
  }

  /** A hash of the cells that differ from the file's. */
  public long digest() {
    long hash = 0;
    for (TileLayerState state : all) {
      hash = Hashing.mix(hash, state.digest());
    }
    return hash;
  }

  ObstacleChanges obstacleChanges() {
    return obstacleChanges;
  }

  void gridReplaced() {
    List<TileGrid> now = new ArrayList<>(scenery.grids());
    for (TileLayerState state : all) {
      state.putGridIn(now);
    }
    grids = now;
    for (Surface surface : SOLID) {
      world.ground(surface).useGrids(now, surface);
    }
  }

  void tileAdded(Surface surface) {
    world.ground(surface).forgetOpenSpace();
  }
}
