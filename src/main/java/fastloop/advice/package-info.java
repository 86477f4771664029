/** Warns of sheets that are valid but almost surely wrong. */
@NullMarked
package fastloop.advice;

import org.jspecify.annotations.NullMarked;
