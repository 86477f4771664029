/**
 * A small printable language of calls, branches and counted loops, and its translation to bytecode.
 */
@NullMarked
package fastloop.ir;

import org.jspecify.annotations.NullMarked;
