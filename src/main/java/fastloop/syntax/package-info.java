/** Turns the text of a sentence into a tree, by the wordings of the vocabulary. */
@NullMarked
package fastloop.syntax;

import org.jspecify.annotations.NullMarked;
