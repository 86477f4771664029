package fastloop.draw;

import fastloop.geometry.Backdrop;
import fastloop.geometry.BackdropIndex;
import fastloop.world.Instance;
import fastloop.world.World;
import java.util.List;

/** Draws what the frame shows of a world: the background, the backdrops, then the instances. */
public final class Renderer {
  private final int width;
  private final int height;
  private final int background;
  private final Canvas canvas;
  private List<Backdrop> indexed = List.of();
  private BackdropIndex backdrops = new BackdropIndex(indexed);

  public Renderer(int width, int height, int background) {
    this.width = width;
    this.height = height;
    this.background = background;
    this.canvas = new Canvas(width, height);
  }

  /** Opaque ARGB pixels, row after row, in an array that the next call draws over. */
  public int[] draw(World world) {
    canvas.clear(background);
    drawBackdrops(world.backdrops());
    for (Instance instance : world.instances()) {
      canvas.draw(instance.shape(), instance.pixelX(), instance.pixelY());
    }
    return canvas.pixels();
  }

  // A frame keeps one list for life; comparing its entries would cost what the index saves.
  @SuppressWarnings("ReferenceEquality")
  private void drawBackdrops(List<Backdrop> all) {
    if (all != indexed) {
      indexed = all;
      backdrops = new BackdropIndex(all);
    }
    int visible = backdrops.find(0, 0, width, height);
    for (int i = 0; i < visible; i++) {
      Backdrop backdrop = backdrops.found(i);
      canvas.draw(backdrop.look().shape(), backdrop.x(), backdrop.y());
    }
  }
}
