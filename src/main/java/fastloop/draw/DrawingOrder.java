package fastloop.draw;

import fastloop.display.Layer;
import fastloop.world.Instance;
import java.util.Comparator;

/** Which of the things on one layer is drawn in front of which. */
public final class DrawingOrder {
  private static final Comparator<Instance> BY_ORDER = Comparator.comparingDouble(Instance::order);
  private static final Comparator<Instance> TOP_DOWN =
      BY_ORDER.thenComparingDouble(DrawingOrder::bottom);

  private DrawingOrder() {}

  /** From back to front. Of two that tie, the younger is in front. */
  public static Comparator<Instance> on(Layer layer) {
    return layer.topDown() ? TOP_DOWN : BY_ORDER;
  }

  /** Where an instance stands among the decals of its layer, which count as having order 0. */
  static double depth(Instance instance, Layer layer) {
    if (instance.order() != 0) {
      return instance.order() * Double.POSITIVE_INFINITY;
    }
    return layer.topDown() ? bottom(instance) : (double) instance.id();
  }

  private static double bottom(Instance instance) {
    return (double) instance.pixelY() + instance.picture().top() + instance.picture().height();
  }
}
