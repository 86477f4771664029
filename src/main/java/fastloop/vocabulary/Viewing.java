package fastloop.vocabulary;

/** The camera. */
@Topic("Scrolling")
public interface Viewing {}
