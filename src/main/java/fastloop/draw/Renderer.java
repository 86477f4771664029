package fastloop.draw;

import fastloop.display.Face;
import fastloop.display.Tint;
import fastloop.display.View;
import fastloop.geometry.Backdrop;
import fastloop.world.Appearance;
import fastloop.world.Instance;
import fastloop.world.Pane;
import fastloop.world.World;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Draws what the window shows of a world: on each layer, the backdrops and then the instances. */
public final class Renderer {
  private final int width;
  private final int height;
  private final int background;
  private final Canvas canvas;
  private @Nullable List<Backdrop> indexed;
  private @Nullable Faces faces;

  /** By the layer's number. */
  private Batch[] batches = {};

  /** What there is to draw on one layer. */
  private static final class Batch {
    final LayerBackdrops backdrops;
    final List<Instance> instances = new ArrayList<>();
    boolean needsSorting;

    Batch(List<Backdrop> backdrops) {
      this.backdrops = new LayerBackdrops(backdrops);
    }
  }

  public Renderer(int width, int height, int background) {
    this.width = width;
    this.height = height;
    this.background = background;
    this.canvas = new Canvas(width, height);
  }

  /** Opaque ARGB pixels, row after row, in an array that the next call draws over. */
  public int[] draw(World world) {
    List<Pane> panes = world.stage().panes();
    index(world.backdrops(), panes.size());
    View[] views = new View[panes.size()];
    for (Pane pane : panes) {
      views[pane.layer().number()] = pane.view(width, height);
    }
    world.roster().forEachPresent(instance -> gather(instance, views[instance.layer()]));
    canvas.clear(background);
    for (Pane pane : panes) {
      Batch batch = batches[pane.layer().number()];
      if (pane.isVisible()) {
        draw(batch, new Projector(canvas, views[pane.layer().number()]));
      }
      batch.instances.clear();
      batch.needsSorting = false;
    }
    return canvas.pixels();
  }

  // A frame keeps one list for life; comparing its entries would cost what the index saves.
  @SuppressWarnings("ReferenceEquality")
  private void index(List<Backdrop> all, int layers) {
    if (all == indexed && layers == batches.length) {
      return;
    }
    indexed = all;
    List<List<Backdrop>> byLayer = new ArrayList<>();
    for (int layer = 0; layer < layers; layer++) {
      byLayer.add(new ArrayList<>());
    }
    for (Backdrop backdrop : all) {
      byLayer.get(backdrop.layer()).add(backdrop);
    }
    batches = byLayer.stream().map(Batch::new).toArray(Batch[]::new);
  }

  private void gather(Instance instance, View view) {
    if (instance.isPlain()) {
      if (view.shows(instance.shape(), instance.pixelX(), instance.pixelY())) {
        batches[0].instances.add(instance);
      }
    } else if (instance.appearance().isVisible()
        && (view.shows(instance.picture(), instance.pixelX(), instance.pixelY())
            || Faces.mayReach(instance, view))) {
      Batch batch = batches[instance.layer()];
      batch.instances.add(instance);
      batch.needsSorting |= instance.order() != 0;
    }
  }

  private void draw(Batch batch, Projector projector) {
    batch.backdrops.draw(projector);
    if (batch.needsSorting) {
      // The sort is stable, so the younger of two that tie stays in front.
      batch.instances.sort((a, b) -> Double.compare(a.order(), b.order()));
    }
    for (Instance instance : batch.instances) {
      if (instance.isPlain()) {
        projector.draw(instance.shape(), instance.pixelX(), instance.pixelY(), Tint.NONE);
        continue;
      }
      Appearance appearance = instance.appearance();
      projector.draw(instance.picture(), instance.pixelX(), instance.pixelY(), appearance.filter());
      Face face = instance.costume().face();
      if (face != null) {
        faces().draw(face, instance, projector);
      }
    }
  }

  private Faces faces() {
    if (faces == null) {
      faces = new Faces();
    }
    return faces;
  }
}
