package fastloop.lang.frame;

import java.nio.file.Path;

/**
 * A placeholder for another file's events, until all files are read.
 *
 * @param isPlaced whether it was written among {@code events}, rather than under {@code include}
 */
record Inclusion(Path file, boolean isPlaced) implements SheetEntry {}
