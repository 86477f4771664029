/**
 * How things are shown: animations, counters and layers as data, views of them, and typesetting.
 */
@NullMarked
package fastloop.display;

import org.jspecify.annotations.NullMarked;
