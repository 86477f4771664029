package fastloop.tiled;

import java.util.List;

/** A polyline or a polygon of a map, in the frame's pixels. */
public record Route(int id, String name, List<Point> points, boolean isClosed) {}
