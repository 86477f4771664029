package fastloop.frame;

/** A frame's title, size in pixels, ticks a second, and background colour as ARGB. */
public record Settings(
    String title,
    int width,
    int height,
    double rate,
    int background,
    int windowWidth,
    int windowHeight,
    boolean fullscreen) {}
