package fastloop.check;

import static fastloop.source.Printable.quote;

import fastloop.display.Costume;
import fastloop.script.Selector;
import fastloop.script.Variable;
import fastloop.source.Diagnostics;
import fastloop.source.Names;
import fastloop.syntax.Term;
import fastloop.vocabulary.Declaration;
import fastloop.vocabulary.Slot;
import fastloop.vocabulary.Values;
import fastloop.vocabulary.Vocabulary;
import fastloop.vocabulary.Wording;
import fastloop.vocabulary.Writing;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Stream;

/**
 * Deals with {@code (A) Set Name to ...} where Name is built in but also declared by someone else.
 * The declared name wins, so that new built-ins break no game; but a text object or a counter means
 * its own, and for any other subject there is a warning.
 */
final class Shadowing {
  private final Cast cast;
  private final ValueDeclarations values;
  private final Diagnostics diagnostics;
  private final List<Wording> setText;

  Shadowing(Vocabulary vocabulary, Cast cast, ValueDeclarations values, Diagnostics diagnostics) {
    this.cast = cast;
    this.values = values;
    this.diagnostics = diagnostics;
    setText =
        Stream.of("setText", "setTextToNumber")
            .map(method -> vocabulary.declaration(Writing.class, method).wordings().get(0))
            .toList();
  }

  /** The action as its subject means it. */
  Term.Phrase resolve(Term.Phrase phrase, Term.Name written, Selector subject) {
    Declaration declaration = phrase.wordings().get(0).declaration();
    int index = declaration.indexOf(Slot.Kind.VALUE);
    if (declaration.method().getDeclaringClass() != Values.class
        || index < 0
        || !(phrase.slots().get(index) instanceof Term.ValueName target)
        || target.owner() != null) {
      return phrase;
    }
    String name = target.name().text();
    String key = Names.key(name);
    boolean isDeclared = values.global(name).isPresent() || !values.declarers(key).isEmpty();
    if (!isDeclared || values.declared(subject, key).isPresent()) {
      return phrase;
    }
    if (key.equals("text")
        && index == 0
        && phrase.slots().size() == 2
        && all(subject, Costume::isText)) {
      return new Term.Phrase(setText, phrase.slots().subList(1, 2), phrase.place());
    }
    if (!(values.builtIn.find(key).orElse(null) instanceof Variable.BuiltIn builtIn)
        || builtIn.declaration().setter().isEmpty()) {
      return phrase;
    }
    if (builtIn.declaration().method().getDeclaringClass() != Writing.class) {
      diagnostics.warning(
          target.place(),
          "this changes the declared value "
              + quote(name)
              + ", not that of "
              + quote(subject.name()),
          "for the subject's own, write "
              + name
              + "("
              + quote(subject.name())
              + "); or rename the declared one");
    } else if (all(subject, Costume::isCounter)) {
      List<Term> slots = new ArrayList<>(phrase.slots());
      slots.set(index, new Term.ValueName(target.name(), written, target.place()));
      return new Term.Phrase(phrase.wordings(), slots, phrase.place());
    }
    return phrase;
  }

  private boolean all(Selector subject, Predicate<Costume> sort) {
    return !subject.members().isEmpty()
        && subject.members().stream()
            .map(member -> cast.declaration(member).costume())
            .allMatch(sort);
  }
}
