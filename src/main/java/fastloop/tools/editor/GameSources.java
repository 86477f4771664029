package fastloop.tools.editor;

import java.nio.file.Path;
import java.util.List;

/**
 * The real paths of the files that includes, jumps and play tests tie together. Standard sheets are
 * not among them.
 *
 * @param sheets those that are no frames
 */
public record GameSources(
    List<Path> frames, List<Path> sheets, List<Path> sprites, List<Path> tests) {}
