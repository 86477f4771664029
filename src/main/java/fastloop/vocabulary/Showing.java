package fastloop.vocabulary;

/** How instances and layers are shown. */
@Topic("Display")
public interface Showing {}
