/** Reads the sprite sheets that Aseprite exports. */
@NullMarked
package fastloop.aseprite;

import org.jspecify.annotations.NullMarked;
