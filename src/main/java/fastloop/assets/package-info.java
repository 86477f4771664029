/** Decodes the files that a frame refers to, such as images. */
@NullMarked
package fastloop.assets;

import org.jspecify.annotations.NullMarked;
