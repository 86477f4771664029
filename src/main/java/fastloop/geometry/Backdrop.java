package fastloop.geometry;

/** A look that never moves, with its hotspot at (x, y). */
public record Backdrop(Look look, int x, int y, Surface surface) {}
