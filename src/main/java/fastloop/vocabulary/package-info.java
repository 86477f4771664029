/** Every condition, action and function, each declared once, in one class for each topic. */
@NullMarked
package fastloop.vocabulary;

import org.jspecify.annotations.NullMarked;
