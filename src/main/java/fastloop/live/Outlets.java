package fastloop.live;

import fastloop.sound.Audible;
import java.util.Map;
import java.util.function.Consumer;

/**
 * All that a session acts on, besides the window.
 *
 * @param saver takes changed saved globals, by name
 * @param terminal takes errors and notes, ready to print
 */
public record Outlets(
    Audible speaker, Consumer<Map<String, Object>> saver, Consumer<String> terminal) {}
