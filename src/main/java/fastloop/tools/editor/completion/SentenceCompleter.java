package fastloop.tools.editor.completion;

import fastloop.lang.frame.FunctionDeclaration;
import fastloop.lang.source.Names;
import fastloop.lang.source.Nesting;
import fastloop.lang.syntax.Gap;
import fastloop.lang.syntax.GapFinder;
import fastloop.lang.syntax.Term;
import fastloop.lang.vocabulary.Declaration;
import fastloop.lang.vocabulary.PlainWords;
import fastloop.lang.vocabulary.Slot;
import fastloop.lang.vocabulary.Vocabulary;
import fastloop.lang.vocabulary.Wording;
import fastloop.runtime.sentences.Effect;
import fastloop.runtime.sentences.Role;
import fastloop.runtime.value.Container;
import fastloop.runtime.value.RecordTable;
import fastloop.tools.editor.completion.Candidate.Description;
import fastloop.tools.editor.completion.Completion.Sort;
import fastloop.tools.editor.completion.GameNames.Holder;
import fastloop.tools.editor.completion.GameNames.Value;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Offers, for each gap that the parser finds in the typed part of a sentence, what fills it. */
final class SentenceCompleter {
  /** No name or wording is longer, so a gap that lies further back has been filled. */
  private static final int LONGEST = 120;

  private static final Pattern NAME_OPENING = Pattern.compile("(\\( *)?(\")?");

  private final String typed;
  private final boolean isAtTheEnd;
  private final Matches matches;
  private final GameNames names;
  private final Surroundings around;
  private final Blanks blanks;
  private final WholeSentences sentences;
  private final Operands operands;

  /** Many wordings have the same slot at the same place. */
  private final Set<List<Object>> done = new HashSet<>();

  private @Nullable Holder subject;

  SentenceCompleter(
      String typed,
      boolean isAtTheEnd,
      Matches matches,
      List<YamlLevel> levels,
      GameNames names,
      NearbyFiles files) {
    this.typed = typed;
    this.isAtTheEnd = isAtTheEnd;
    this.matches = matches;
    this.names = names;
    around = new Surroundings(levels, names);
    blanks = new Blanks(names, around, files);
    sentences = new WholeSentences(names, around, blanks);
    operands = new Operands(names, around, blanks);
  }

  void complete(Role role) {
    List<Gap> gaps =
        GapFinder.find(Vocabulary.STANDARD, names.lexicon(around.locals()), role, typed);
    Set<Integer> slots = new HashSet<>();
    Set<Integer> afterObjects = new HashSet<>();
    for (Gap gap : gaps) {
      if (gap instanceof Gap.AfterObject after && isOpen(gap)) {
        // Without brackets, the name may also be the first word of a sentence.
        if (typed.startsWith("(", after.opening())) {
          afterObjects.add(after.opening());
        }
        subject = after.role() == Role.ACTION ? names.holder(after.object()).orElse(null) : subject;
      } else if (gap instanceof Gap.InSlot) {
        slots.add(gap.start());
      }
    }
    boolean inQuotes = Nesting.after(typed).inQuotes();
    for (Gap gap : gaps) {
      if (!isOpen(gap) || typed.length() - gap.start() > LONGEST) {
        continue;
      }
      if (gap instanceof Gap.InSlot slot) {
        inSlot(slot, inQuotes);
      } else if (gap instanceof Gap.Owner owner) {
        addObjects(gap.start(), Blanks.objects(operands.owners(owner.value())), true);
      } else if (gap instanceof Gap.RecordKey key) {
        addRecordKeys(gap.start(), key.table());
      } else if (gap instanceof Gap.Argument argument) {
        linkedTables(argument).forEach(table -> addRecordKeys(gap.start(), table));
      } else if (gap instanceof Gap.WholeSentence whole && !afterObjects.contains(gap.start())) {
        wholeSentence(whole, inQuotes);
      }
      if (inQuotes) {
        continue;
      }
      if (gap instanceof Gap.Operand && !slots.contains(gap.start())) {
        addExpressions(gap.start(), Object.class);
      } else if (gap instanceof Gap.AfterObject after) {
        afterObject(after);
      } else if (gap instanceof Gap.AfterSlot after && isAtTheEnd) {
        afterSlot(after);
      } else if (gap instanceof Gap.Option option && isAtTheEnd) {
        matches.add(
            gap.start(),
            option.declaration().options().stream()
                .map(it -> sentences.rest(it, 0, subject))
                .toList());
      }
    }
  }

  /**
   * A gap at the very end is still a part of the last word, until a space or a sign ends the word.
   */
  private boolean isOpen(Gap gap) {
    return gap.start() < typed.length()
        || typed.isEmpty()
        || " (,[+-*/=<>".indexOf(typed.charAt(typed.length() - 1)) >= 0;
  }

  private void addRecordKeys(int start, String table) {
    names
        .recordsCalled(table)
        .forEach(it -> addQuoted(start, Candidate.names(it.keys(), Sort.NAME, "record")));
  }

  /** The tables whose keys the function's {@code links} give to that parameter. */
  private List<String> linkedTables(Gap.Argument argument) {
    List<String> tables = new ArrayList<>();
    for (FunctionDeclaration function : names.functions()) {
      if (isSame(function.name().text(), argument.function())
          && argument.index() < function.parameters().size()) {
        String parameter = function.parameters().get(argument.index()).name().text();
        function.links().stream()
            .filter(link -> isSame(link.parameter().text(), parameter))
            .forEach(link -> tables.add(link.table().text()));
      }
    }
    return tables;
  }

  private static boolean isSame(String name, String other) {
    return Names.key(name).equals(Names.key(other));
  }

  private boolean isNew(Object... what) {
    return done.add(List.of(what));
  }

  private void wholeSentence(Gap.WholeSentence gap, boolean inQuotes) {
    int start = gap.start();
    if (!isNew(start, gap.role())) {
      return;
    }
    List<Candidate> objects = new ArrayList<>(Blanks.objects(around.holders()));
    if (gap.role() == Role.CONDITION) {
      objects.addAll(Candidate.names(names.players(), Sort.OBJECT, "player"));
    }
    addObjects(start, objects.stream().map(it -> it.ranked(Candidate.OBJECT)).toList(), true);
    if (!inQuotes) {
      matches.add(start, sentences.all(gap.role(), null));
      if (gap.role() == Role.CONDITION) {
        Declaration not = Vocabulary.STANDARD.only(it -> it.says().equals("not {a}"));
        matches.add(
            start,
            List.of(
                new Candidate("not", Sort.WORD, Template.of("not "), Description.of(not))
                    .ranked(Candidate.OBJECT)));
      }
    }
  }

  private void afterObject(Gap.AfterObject gap) {
    Holder own = names.holder(gap.object()).orElse(null);
    if (own != null && isNew(gap)) {
      String opening = typed.substring(gap.opening(), gap.start()).stripTrailing() + " ";
      matches.add(gap.opening(), gap.start(), sentences.of(own, opening, gap.role()));
    }
  }

  private void afterSlot(Gap.AfterSlot gap) {
    Wording wording = gap.wording();
    Slot first = wording.pieces().get(0).slot();
    boolean isAfterObject =
        gap.filled().size() == 1 && first != null && first.kind() == Slot.Kind.OBJECT;
    String lastFilled =
        "{" + wording.declaration().writtenSlots().get(gap.filled().size() - 1).name() + "}";
    if (isAfterObject
        || wording.text().endsWith(lastFilled)
        || !typesFit(wording.declaration(), gap.filled())) {
      return;
    }
    Candidate rest = sentences.rest(wording, gap.filled().size(), ownOf(gap.filled()));
    boolean isUsual = wording.equals(wording.declaration().wordings().get(0)) || wording.negated();

    int start = gap.start();
    if (wording.text().contains(lastFilled + ")")) {
      start = typed.startsWith(") ", start) ? start + 2 : 0;
    }
    if (start > 0 && typed.charAt(start - 1) == ' ' && !rest.label().matches("[,)].*")) {
      matches.add(
          start,
          List.of(
              rest.ranked(isUsual ? PlainWords.rank(wording.declaration()) : Candidate.SOUGHT)));
    }
  }

  /** So that a number is not offered what follows a list. */
  private boolean typesFit(Declaration sentence, List<Term> filled) {
    for (int i = 0; i < filled.size(); i++) {
      Slot slot = sentence.writtenSlots().get(i);
      Class<?> type = typeOf(filled.get(i));
      boolean isTyped = slot.kind() == Slot.Kind.EXPRESSION || slot.kind() == Slot.Kind.VALUE;
      boolean takesNumber =
          slot.type() == String.class
              && (sentence.has(Effect.TAKES_KEY) || sentence.has(Effect.TAKES_NUMBERS_AS_TEXT));
      if (isTyped && type != Object.class && !takesNumber && !slot.type().isAssignableFrom(type)) {
        return false;
      }
    }
    return true;
  }

  /** {@code Object} if that takes the checker to tell. */
  private Class<?> typeOf(Term term) {
    if (term instanceof Term.Literal literal) {
      return literal.value() instanceof String ? String.class : double.class;
    } else if (term instanceof Term.ValueName value) {
      String key = Names.key(value.name().text());
      return Stream.of(
              around.locals().stream(),
              names.globals().stream(),
              around.holders().stream().flatMap(it -> it.values().stream()))
          .flatMap(it -> it)
          .filter(it -> Names.key(it.name()).equals(key))
          .<Class<?>>map(Value::type)
          .findFirst()
          .orElseGet(
              () ->
                  names.records().stream().anyMatch(it -> Names.key(it.name()).equals(key))
                      ? RecordTable.class
                      : key.endsWith("$") ? String.class : double.class);
    }
    return Object.class;
  }

  /** The object that a sentence is about so far. */
  private @Nullable Holder ownOf(List<Term> filled) {
    return filled.stream()
        .flatMap(
            it ->
                it instanceof Term.Name name ? names.holder(name.text()).stream() : Stream.empty())
        .findFirst()
        .orElse(subject);
  }

  private void inSlot(Gap.InSlot gap, boolean inQuotes) {
    Slot slot = gap.slot();
    Declaration sentence = gap.declaration();
    int start = gap.start();
    if (!typesFit(sentence, gap.filled()) || !isNew(start, slot)) {
      return;
    }
    Holder own = ownOf(gap.filled());
    boolean bracketed = sentence.role() != Role.FUNCTION;
    Blanks.Choices choices = blanks.choices(sentence, slot, own).orElse(null);
    if (choices != null && choices.quoted()) {
      addQuoted(start, choices.names());
      if (slot.takesText() && !inQuotes && start < typed.length()) {
        addExpressions(start, String.class);
      }
    } else if (choices != null) {
      matches.add(start, choices.names());
    } else if (slot.kind() == Slot.Kind.OBJECT || slot.kind() == Slot.Kind.POPULATION) {
      addObjects(start, Blanks.objects(blanks.holders(sentence, slot, own)), bracketed);
    } else if (slot.kind() == Slot.Kind.PLAYER) {
      addObjects(start, Candidate.names(names.players(), Sort.OBJECT, "player"), bracketed);
    } else if (inQuotes) {
      return;
    } else if (slot.kind() == Slot.Kind.VALUE) {
      matches.add(start, operands.values(slot.type(), true, subject));
    } else if (slot.kind() == Slot.Kind.INVOCATION) {
      matches.add(start, sentences.calls(subject));
    } else if (slot.type() == RecordTable.class) {
      matches.add(start, operands.tables());
    } else if (slot.kind() != Slot.Kind.NEW_NAME) {
      addExpressions(start, Container.isType(slot.type()) ? slot.type() : Object.class);
    }
  }

  /** {@code Object} stands for any type. */
  private void addExpressions(int start, Class<?> type) {
    if (!isNew(start, type)) {
      return;
    }
    matches.add(start, operands.values(type, false, subject));
    if (isNew(start, Role.FUNCTION)) {
      // A list is seldom made on the spot, so functions wait for a letter there.
      int later = type == Object.class ? 0 : Candidate.SOUGHT;
      Stream<Candidate> others =
          Stream.concat(
              sentences.all(Role.FUNCTION, subject).stream(), operands.records().stream());
      matches.add(start, others.map(it -> it.ranked(it.rank() + later)).toList());
    }
  }

  /** Keeps the bracket and the quote that have been typed, and closes them. */
  private void addObjects(int start, List<Candidate> objects, boolean bracketed) {
    Matcher opening = NAME_OPENING.matcher(typed).region(start, typed.length());
    boolean hasBracket = opening.lookingAt() && opening.group(1) != null;
    boolean hasQuote = opening.group(2) != null;
    boolean addsBracket = bracketed && !hasBracket && !hasQuote;
    String closing = (hasQuote ? "\"" : "") + (hasBracket || addsBracket ? ")" : "");
    matches.add(
        opening.end(),
        objects.stream()
            .map(
                it ->
                    it.spelt(hasQuote ? Blanks::inQuotes : Blanks::spelt)
                        .between(addsBracket ? "(" : "", closing))
            .toList());
  }

  private void addQuoted(int start, List<Candidate> candidates) {
    boolean hasQuote = typed.startsWith("\"", start);
    matches.add(
        hasQuote ? start + 1 : start,
        candidates.stream()
            .map(it -> it.spelt(Blanks::inQuotes).between(hasQuote ? "" : "\"", "\""))
            .toList());
  }
}
