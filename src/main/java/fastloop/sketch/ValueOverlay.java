package fastloop.sketch;

import fastloop.geometry.Shape;
import fastloop.source.Printable;
import fastloop.world.Instance;
import fastloop.world.Numbers;
import fastloop.world.World;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import processing.core.PGraphics;

/** Shows the tick, the globals, and the hotspot and values of each instance in view. */
final class ValueOverlay {
  /** More labels than this would hide the game and each other. */
  private static final int MAX_LABELS = 24;

  private static final int GAP = 6;
  private static final int HOTSPOT = 0xffffff00;
  private static final int PANEL = 0xb0101020;

  private final PGraphics canvas;
  private final Pen pen;
  private final Viewport view;
  private final List<Box> panels = new ArrayList<>();

  private record Box(int left, int top, int width, int height) {
    boolean overlapsAny(List<Box> others) {
      return others.stream().anyMatch(this::overlaps);
    }

    private boolean overlaps(Box other) {
      return left < other.left + other.width
          && other.left < left + width
          && top < other.top + other.height
          && other.top < top + height;
    }
  }

  ValueOverlay(PGraphics canvas, Pen pen, Viewport view) {
    this.canvas = canvas;
    this.pen = pen;
    this.view = view;
  }

  void paint(World world) {
    List<Instance> inView = world.instances().stream().filter(this::isInView).toList();
    inView.forEach(this::markHotspot);
    List<String> summary = lines("Tick " + world.tick(), world.globals());
    if (inView.size() > MAX_LABELS) {
      summary.add("Labels for " + MAX_LABELS + " of " + inView.size() + " instances");
    }
    show(summary, new Box(GAP, GAP, pen.widthOf(summary), pen.heightOf(summary)));
    List<Instance> labelled = inView.stream().limit(MAX_LABELS).toList();
    List<Box> bodies = labelled.stream().map(this::bodyOf).toList();
    labelled.forEach(instance -> label(instance, bodies));
  }

  private boolean isInView(Instance instance) {
    double x = instance.pixelX() * view.scale();
    double y = instance.pixelY() * view.scale();
    return x >= 0 && x < view.width() && y >= 0 && y < view.height();
  }

  private void markHotspot(Instance instance) {
    float x = view.x(instance.pixelX());
    float y = view.y(instance.pixelY());
    float pixel = (float) Math.max(1, view.scale());
    canvas.fill(HOTSPOT);
    canvas.rect(x - 3 * pixel, y, 7 * pixel, pixel);
    canvas.rect(x, y - 3 * pixel, pixel, 7 * pixel);
  }

  private Box bodyOf(Instance instance) {
    Shape shape = instance.shape();
    return new Box(
        view.x((double) instance.pixelX() + shape.left()),
        view.y((double) instance.pixelY() + shape.top()),
        (int) (shape.width() * view.scale()),
        (int) (shape.height() * view.scale()));
  }

  /** Puts the label above the instance, or below it if it would hide something there. */
  private void label(Instance instance, List<Box> bodies) {
    String position = Numbers.text(instance.x()) + ", " + Numbers.text(instance.y());
    List<String> lines =
        lines(instance.name() + " #" + instance.id() + " (" + position + ")", instance.values());
    int width = pen.widthOf(lines);
    int height = pen.heightOf(lines);
    int left = within(view.x(instance.pixelX()) - width / 2, canvas.width - width);
    Box body = bodyOf(instance);
    Box box = new Box(left, body.top() - GAP - height, width, height);
    if (box.top() < 0 || box.overlapsAny(panels) || box.overlapsAny(bodies)) {
      int below = body.top() + body.height() + GAP;
      box = new Box(left, within(below, canvas.height - height), width, height);
    }
    while (box.overlapsAny(panels)) {
      box = new Box(left, box.top() + GAP, width, height);
    }
    show(lines, box);
  }

  private void show(List<String> lines, Box box) {
    panels.add(box);
    pen.panel(lines, box.left(), box.top(), box.width(), PANEL);
  }

  private static int within(int position, int last) {
    return Math.max(0, Math.min(position, last));
  }

  private static List<String> lines(String heading, Map<String, Object> values) {
    List<String> lines = new ArrayList<>(List.of(heading));
    values.forEach((name, value) -> lines.add(name + " = " + text(value)));
    return lines;
  }

  private static String text(Object value) {
    if (value instanceof Double number) {
      return Numbers.text(number);
    }
    return Printable.quote(value.toString());
  }
}
