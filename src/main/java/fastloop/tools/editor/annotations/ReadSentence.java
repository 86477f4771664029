package fastloop.tools.editor.annotations;

import fastloop.lang.source.Place;
import fastloop.lang.source.SourceText;
import fastloop.lang.syntax.Term;
import fastloop.lang.syntax.WrittenWord;
import fastloop.lang.vocabulary.Declaration;
import fastloop.lang.vocabulary.Slot;
import fastloop.runtime.sentences.SentenceForm;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * One line of conditions, or one action.
 *
 * @param parts all its terms, each before those inside the term; none if it makes no sense
 */
record ReadSentence(List<WrittenWord> words, List<Part> parts) {
  /** A term, and the kind of slot that the term fills if that is known. */
  record Part(Term term, Slot.@Nullable Kind fills) {}

  static ReadSentence of(SourceText source, List<Part> outermost) {
    List<Part> parts = new ArrayList<>();
    outermost.forEach(part -> add(part.term, part.fills, parts));
    return new ReadSentence(WrittenWord.in(source), parts);
  }

  private static void add(Term term, Slot.@Nullable Kind fills, List<Part> parts) {
    parts.add(new Part(term, fills));
    if (term instanceof Term.Phrase phrase) {
      Declaration declaration = phrase.wordings().get(0).declaration();
      List<Slot> slots = declaration.writtenSlots();
      for (int i = 0; i < phrase.slots().size(); i++) {
        Term inner = phrase.slots().get(i);
        if (phrase.form() == SentenceForm.RECORD_FIELD && inner instanceof Term.Name) {
          add(inner, Slot.Kind.VALUE, parts);
        } else if (i >= slots.size()) {
          add(inner, null, parts);
        } else if (!isLeftOut(inner, declaration.whenOmitted(slots.get(i)))) {
          add(inner, slots.get(i).kind(), parts);
        }
      }
    } else if (term instanceof Term.Conditions conditions) {
      conditions.syntax().phrases().forEach(phrase -> add(phrase, null, parts));
    } else if (term instanceof Term.ValueName value) {
      add(value.name(), Slot.Kind.VALUE, parts);
      addOwner(value.owner(), parts);
    } else if (term instanceof Term.Invocation call) {
      add(call.function(), Slot.Kind.INVOCATION, parts);
      call.arguments().forEach(argument -> add(argument, null, parts));
      addOwner(call.owner(), parts);
    }
  }

  /** The parser gives an option that is left out its usual value, at the place of another word. */
  private static boolean isLeftOut(Term term, @Nullable String usual) {
    return usual != null
        && (term instanceof Term.Name name
            ? name.text().equals(usual) && !term.place().text().contains(usual)
            : term instanceof Term.Phrase duration
                && duration.slots().stream().anyMatch(it -> it.place().equals(term.place())));
  }

  private static void addOwner(Term.@Nullable Name owner, List<Part> parts) {
    if (owner != null) {
      add(owner, Slot.Kind.OBJECT, parts);
    }
  }

  /** By offsets alone, since an analysis and a document each have a file of their own. */
  static boolean isWithin(Place inner, Place outer) {
    return outer.start() <= inner.start() && inner.end() <= outer.end();
  }

  /** The smallest term that a word is in. */
  Optional<Part> partOf(WrittenWord word) {
    Place place = word.place();
    return parts.stream()
        .filter(it -> isWithin(place, it.term.place()))
        .reduce((outer, inner) -> inner);
  }

  /** What is written at a place, as YAML has read it, with single spaces. */
  String textAt(Place place) {
    StringBuilder text = new StringBuilder();
    for (WrittenWord word : words) {
      if (isWithin(word.place(), place)) {
        text.append(word.followsSpace() && !text.isEmpty() ? " " : "").append(word.source().text());
      }
    }
    return text.toString();
  }
}
