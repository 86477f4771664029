package fastloop.vocabulary;

/** Animations. */
@Topic("Animation")
public interface Animating {}
