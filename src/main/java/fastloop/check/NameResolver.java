package fastloop.check;

import fastloop.script.Expr;
import fastloop.script.Selector;
import fastloop.syntax.Term;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Finds what a quoted name in a sentence stands for, or reports why it stands for nothing. */
@FunctionalInterface
interface NameResolver {
  /** {@code object} is the sentence's subject, or else the first object in its slots, if any. */
  Optional<Expr> resolve(Term.Name name, @Nullable Selector object);
}
