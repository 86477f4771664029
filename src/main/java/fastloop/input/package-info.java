/** Players' controls, the keys that they are bound to, and what is held on one tick. */
@NullMarked
package fastloop.input;

import org.jspecify.annotations.NullMarked;
