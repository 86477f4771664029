/** The commands, their options and their output. */
@NullMarked
package fastloop.cli;

import org.jspecify.annotations.NullMarked;
