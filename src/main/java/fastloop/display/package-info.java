/** How things are shown, as data that never changes: animations, text, counters and layers. */
@NullMarked
package fastloop.display;

import org.jspecify.annotations.NullMarked;
