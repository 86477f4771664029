package fastloop.vocabulary;

/** Samples and music. */
@Topic("Sound")
public interface Sounds {}
