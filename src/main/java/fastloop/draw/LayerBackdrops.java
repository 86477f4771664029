package fastloop.draw;

import fastloop.display.Axis;
import fastloop.display.Tint;
import fastloop.display.View;
import fastloop.geometry.Backdrop;
import fastloop.geometry.BackdropIndex;
import java.util.List;

/** The backdrops of one layer, of which only those in view are visited. */
final class LayerBackdrops {
  /** No backdrop starts further out. */
  private static final long FAR = 2_000_000_000;

  private final List<Backdrop> all;
  private final BackdropIndex index;

  LayerBackdrops(List<Backdrop> all) {
    this.all = all;
    index = new BackdropIndex(all);
  }

  void draw(Projector projector) {
    View view = projector.view();
    if (view.wraps()) {
      // Any of them may come round into view.
      all.forEach(backdrop -> draw(backdrop, projector));
      return;
    }
    int visible =
        index.find(
            start(view.across()), start(view.down()), span(view.across()), span(view.down()));
    for (int i = 0; i < visible; i++) {
      draw(index.found(i), projector);
    }
  }

  private static void draw(Backdrop backdrop, Projector projector) {
    projector.draw(backdrop.look().shape(), backdrop.x(), backdrop.y(), Tint.NONE);
  }

  private static int start(Axis axis) {
    return (int) Math.max(-FAR, Math.min(axis.start(), FAR));
  }

  private static int span(Axis axis) {
    return (int) Math.min(axis.end() - axis.start(), FAR);
  }
}
