package fastloop.syntax;

import org.jspecify.annotations.Nullable;

/** An action, as it is written. */
public record Command(Term.@Nullable Name subject, Term.Phrase phrase) {}
