/** A frame's events after checking: every name resolved and every kind known. */
@NullMarked
package fastloop.script;

import org.jspecify.annotations.NullMarked;
