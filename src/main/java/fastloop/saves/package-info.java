/** Keeps saved globals between runs, in a file that a crash cannot damage. */
@NullMarked
package fastloop.saves;

import org.jspecify.annotations.NullMarked;
