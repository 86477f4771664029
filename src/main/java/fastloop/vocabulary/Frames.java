package fastloop.vocabulary;

/** Leaving a frame. */
@Topic("Frames")
public interface Frames {}
