/** The Processing window in which a frame is played. */
@NullMarked
package fastloop.sketch;

import org.jspecify.annotations.NullMarked;
