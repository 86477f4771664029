/** Reads gamepads as the players' controls. */
@NullMarked
package fastloop.gamepad;

import org.jspecify.annotations.NullMarked;
