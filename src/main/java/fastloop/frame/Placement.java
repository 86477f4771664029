package fastloop.frame;

import fastloop.source.SourceText;
import java.util.List;

/** One entry of {@code instances}; x and y are where its hotspot stands. */
public record Placement(
    SourceText object, double x, double y, List<Value> values, Entrance entrance) {}
