package fastloop.vocabulary;

/** Text objects and counters. */
@Topic("Text objects and counters")
public interface Writing {}
