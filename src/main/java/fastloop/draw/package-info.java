/** Turns a world into pixels, with no display. */
@NullMarked
package fastloop.draw;

import org.jspecify.annotations.NullMarked;
