package fastloop.runtime.draw;

import fastloop.runtime.display.BlendMode;
import fastloop.runtime.display.Layer;
import fastloop.runtime.display.TextOrCounter;
import fastloop.runtime.display.TextPainter;
import fastloop.runtime.display.Tint;
import fastloop.runtime.display.View;
import fastloop.runtime.geometry.Backdrop;
import fastloop.runtime.geometry.PlacedTile;
import fastloop.runtime.geometry.Scenery;
import fastloop.runtime.geometry.TileGrid;
import fastloop.runtime.world.Appearance;
import fastloop.runtime.world.Clock;
import fastloop.runtime.world.Fade;
import fastloop.runtime.world.LayerState;
import fastloop.runtime.world.World;
import fastloop.runtime.world.WorldInstance;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.ToIntFunction;
import org.jspecify.annotations.Nullable;

/** Draws what the window shows of a world: on each layer tiles, backdrops, then the rest. */
public final class Renderer {
  private final int width;
  private final int height;
  private final int background;
  private final TextPainter textPainter;
  private final Canvas canvas;
  private final ParticleLayers particles;
  private final FigurePainter figures;
  private final ShakenEdges edges;
  private @Nullable List<Backdrop> indexed;
  private Scenery scenery = Scenery.NONE;
  private @Nullable List<TileGrid> grids;
  private @Nullable TextAndCounterPainter textsAndCounters;
  private final MainSorter sorter = new MainSorter();

  /** By the layer's number. */
  private Batch[] batches = {};

  /** What there is to draw on one layer. */
  private static final class Batch {
    final LayerBackdrops backdrops;
    final LayerScenery scenery;
    final List<WorldInstance> instances = new ArrayList<>();
    boolean needsSorting;

    Batch(List<Backdrop> backdrops, LayerScenery scenery) {
      this.scenery = scenery;
      this.backdrops = new LayerBackdrops(backdrops);
    }
  }

  public Renderer(int width, int height, int background, TextPainter textPainter) {
    this(width, height, background, textPainter, Cores.ONE);
  }

  public Renderer(int width, int height, int background, TextPainter textPainter, Cores cores) {
    this.textPainter = textPainter;
    this.width = width;
    this.height = height;
    this.background = background;
    this.canvas = new Canvas(width, height, cores);
    this.particles = new ParticleLayers(canvas);
    figures = new FigurePainter(canvas);
    edges = new ShakenEdges(canvas);
  }

  /** Opaque ARGB pixels, row after row, in an array that the next call draws over. */
  public int[] draw(World world) {
    List<LayerState> layers = world.display().layerStates();
    index(world.backdrops(), world.scenery(), layers.size());
    useGrids(world.tiles().grids());
    long milliseconds = (long) ((double) world.clock(Clock.PAUSABLE).now() * 1000 / world.rate());
    View[] views = new View[layers.size()];
    for (LayerState state : layers) {
      views[state.layer().number()] = world.display().shakenView(state, width, height);
    }
    world.store().forEachPresent(instance -> gather(instance, views[instance.layer()]));
    LayerState main = world.display().layerState(Layer.MAIN.number());
    Projector onMain = new Projector(canvas, views[Layer.MAIN.number()]);
    List<LayerState> hosts = main.isVisible() ? MainSorter.hosts(layers) : List.of();
    spreadMain(hosts, views);
    // Main's backdrops stay behind its instances, wherever those are drawn.
    LayerState backmost = hosts.isEmpty() ? main : hosts.get(0);
    particles.begin(world);
    canvas.clear(background);
    edges.beginPicture(world);
    Fade fade = world.application().fade();
    int covered =
        layers.size() - (fade.liesBehindTheTop(world) ? world.display().layersOnTop() : 0);
    int drawn = 0;
    for (LayerState state : layers) {
      Batch batch = batches[state.layer().number()];
      Projector projector = new Projector(canvas, views[state.layer().number()]);
      edges.beginLayer(state.layer().pinned());
      if (state.isVisible()) {
        canvas.beginLayer(state.layer().blend());
        batch.scenery.begin(projector, milliseconds);
        batch.scenery.drawUpTo(Double.NEGATIVE_INFINITY, projector, milliseconds);
        if (!state.equals(main)) {
          batch.backdrops.draw(projector);
        }
      }
      if (state.equals(backmost) && main.isVisible()) {
        batches[Layer.MAIN.number()].backdrops.draw(onMain);
      }
      if (state.isVisible()) {
        drawInstances(batch, state.layer(), projector, onMain, milliseconds);
        particles.drawRest(state.layer().number(), projector);
        figures.draw(world.display().figures().all(), state.layer().number(), projector.view());
        canvas.endLayer(state.layer().blend());
      }
      batch.instances.clear();
      batch.needsSorting = false;
      if (++drawn == covered && fade.cover() >>> 24 != 0) {
        edges.endRun();
        canvas.fill(fade.cover(), 0, 0, width, height);
      }
    }
    edges.endRun();
    return canvas.pixels();
  }

  /** Draws this picture, and the later ones, in an array of the caller's. */
  void draw(World world, int[] pixels) {
    canvas.usePixels(pixels);
    draw(world);
  }

  /** While no order is in use, Main is in front anyway. */
  private void spreadMain(List<LayerState> hosts, View[] views) {
    boolean usesOrder =
        batches[Layer.MAIN.number()].needsSorting
            || hosts.stream().anyMatch(host -> batches[host.layer().number()].needsSorting);
    if (usesOrder) {
      sorter.spread(hosts, layer -> batches[layer].instances, layer -> views[layer]);
      hosts.forEach(host -> batches[host.layer().number()].needsSorting = true);
    }
  }

  // A frame keeps one list for life; comparing its entries would cost what the index saves.
  @SuppressWarnings("ReferenceEquality")
  private void index(List<Backdrop> all, Scenery map, int layers) {
    if (all == indexed && map == scenery && layers == batches.length) {
      return;
    }
    indexed = all;
    scenery = map;
    List<List<Backdrop>> backdrops = byLayer(all, Backdrop::layer, layers);
    List<List<PlacedTile>> decals = byLayer(map.decals(), PlacedTile::layer, layers);
    batches = new Batch[layers];
    Arrays.setAll(batches, i -> new Batch(backdrops.get(i), new LayerScenery(decals.get(i))));
    grids = null;
  }

  @SuppressWarnings("ReferenceEquality") // A world replaces its list when a grid is replaced.
  private void useGrids(List<TileGrid> now) {
    if (now != grids) {
      grids = now;
      List<List<TileGrid>> byLayer = byLayer(now, TileGrid::layer, batches.length);
      for (int layer = 0; layer < batches.length; layer++) {
        batches[layer].scenery.useGrids(byLayer.get(layer));
      }
    }
  }

  static <T> List<List<T>> byLayer(List<T> all, ToIntFunction<T> layerOf, int layers) {
    List<List<T>> byLayer = new ArrayList<>();
    for (int layer = 0; layer < layers; layer++) {
      byLayer.add(new ArrayList<>());
    }
    all.forEach(each -> byLayer.get(layerOf.applyAsInt(each)).add(each));
    return byLayer;
  }

  private void gather(WorldInstance instance, View view) {
    if (instance.isPlain()) {
      if (view.shows(instance.shape(), instance.pixelX(), instance.pixelY())) {
        batches[0].instances.add(instance);
      }
    } else if (instance.appearance().isVisible()
        && (view.shows(instance.picture(), instance.pixelX(), instance.pixelY())
            || TextAndCounterPainter.mayReach(instance, view))) {
      Batch batch = batches[instance.layer()];
      batch.instances.add(instance);
      batch.needsSorting |= instance.order() != 0;
    }
  }

  /** Also draws the decals that stand among the instances. */
  private void drawInstances(
      Batch batch, Layer layer, Projector projector, Projector onMain, long milliseconds) {
    if (layer.topDown() || batch.needsSorting) {
      batch.instances.sort(DrawingOrder.on(layer));
    }
    for (WorldInstance instance : batch.instances) {
      if (batch.scenery.hasMore()) {
        batch.scenery.drawUpTo(DrawingOrder.depth(instance, layer), projector, milliseconds);
      }
      Projector own = instance.layer() == Layer.MAIN.number() ? onMain : projector;
      particles.drawBehind(instance, own);
      draw(instance, own);
    }
    batch.scenery.drawUpTo(Double.POSITIVE_INFINITY, projector, milliseconds);
  }

  private void draw(WorldInstance instance, Projector projector) {
    if (instance.isPlain()) {
      projector.draw(instance.shape(), instance.pixelX(), instance.pixelY(), Tint.NONE);
      return;
    }
    Appearance appearance = instance.appearance();
    canvas.use(appearance.blend());
    projector.setFlash(appearance.flashColor());
    projector.draw(instance.picture(), instance.pixelX(), instance.pixelY(), appearance.filter());
    TextOrCounter shown = instance.graphics().textOrCounter();
    if (shown != null) {
      textsAndCounters().draw(shown, instance, projector);
    }
    canvas.use(BlendMode.NORMAL);
    projector.setFlash(0);
  }

  private TextAndCounterPainter textsAndCounters() {
    if (textsAndCounters == null) {
      textsAndCounters = new TextAndCounterPainter(textPainter);
    }
    return textsAndCounters;
  }
}
