/** Fastloop as a library, starting at {@link fastloop.api.Game}; no other package is promised. */
@NullMarked
package fastloop.api;

import org.jspecify.annotations.NullMarked;
