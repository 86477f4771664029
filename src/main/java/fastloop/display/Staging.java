package fastloop.display;

import java.util.List;

/** A frame's window, its first zoom, and its layers from back to front. */
public record Staging(int windowWidth, int windowHeight, double zoom, List<Layer> layers) {
  public static final double MIN_ZOOM = 0.01;
  public static final double MAX_ZOOM = 100;
}
