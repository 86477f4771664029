package fastloop.syntax;

import java.util.List;

/** A line of conditions, as it is written. */
public sealed interface Clause {
  /** One condition. */
  record Single(Term.Phrase phrase) implements Clause {}

  /** {@code not C}, or a wording such as {@code is not overlapping}. */
  record Not(Clause inner) implements Clause {}

  /** {@code C and D}. */
  record And(List<Clause> parts) implements Clause {}

  /** {@code C or D}. */
  record Or(List<Clause> branches) implements Clause {}

  /** The conditions in it, in the order written. */
  default List<Term.Phrase> phrases() {
    if (this instanceof Single single) {
      return List.of(single.phrase());
    } else if (this instanceof Not not) {
      return not.inner().phrases();
    }
    List<Clause> inner = this instanceof And and ? and.parts() : ((Or) this).branches();
    return inner.stream().flatMap(clause -> clause.phrases().stream()).toList();
  }
}
