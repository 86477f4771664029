package fastloop.vocabulary;

/** The keyboard and the mouse. */
@Topic("Keyboard and mouse")
public interface Keys {}
