package fastloop.lang.syntax;

import fastloop.lang.vocabulary.Declaration;
import fastloop.lang.vocabulary.Slot;
import fastloop.lang.vocabulary.Wording;
import fastloop.runtime.input.Control;
import fastloop.runtime.input.ControlName;
import fastloop.runtime.sentences.Role;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Reads what can fill a slot: expressions, durations, names and choices. Null means no match. */
final class TermReader {
  static final int MOST_LEVELS = 200;

  private static final List<Set<String>> LOOSEST_FIRST =
      List.of(Set.of("+", "-"), Set.of("*", "/", "mod"));

  private static final Slot CONTROL = new Slot("control", Slot.Kind.CHOICE, Control.class);

  private final Grammar grammar;
  private final Lexicon lexicon;
  private final SentenceTokens reading;

  /** Many wordings start with an expression, and each would otherwise read it again. */
  private final Map<Integer, Optional<Match<Term>>> expressions = new HashMap<>();

  private final InvocationReader invocations;
  private final ListReader lists;
  private final RecordReader records;
  private int level;
  private int reservedOf = -1;

  TermReader(Grammar grammar, Lexicon lexicon, SentenceTokens reading) {
    this.grammar = grammar;
    this.lexicon = lexicon;
    this.reading = reading;
    invocations = new InvocationReader(lexicon, reading, this);
    lists = new ListReader(grammar, reading, this);
    records = new RecordReader(grammar, lexicon, reading, this);
  }

  @Nullable Match<Term.Phrase> phrase(Role role, int start) {
    // An action that starts later follows a subject.
    if (reading.notesGaps() && (role == Role.CONDITION || (role == Role.ACTION && start == 0))) {
      noteSentence(role, start);
    }
    return phrase(
        reading.notesMisses
            ? grammar.shapes(role)
            : grammar.openedBy(role, reading.token(start).key()),
        start);
  }

  private void noteSentence(Role role, int start) {
    reading.note(new Gap.WholeSentence(reading.offset(start), role));
    Match<Term.Name> object = object(start);
    if (object != null && lexicon.objects().has(object.value().text())) {
      int rest = reading.is(object.end(), ":") ? object.end() + 1 : object.end();
      reading.note(
          new Gap.AfterObject(
              reading.offset(rest), reading.offset(start), role, object.value().text()));
    }
  }

  /** The longest reading of any of the shapes. */
  private @Nullable Match<Term.Phrase> phrase(List<Grammar.Shape> shapes, int start) {
    Match<Term.Phrase> longest = null;
    for (Grammar.Shape shape : shapes) {
      Grammar.Shape outer = reading.following;
      Match<Term.Phrase> match = follow(shape, start);
      reading.following = outer;
      if (match != null && (longest == null || match.end() > longest.end())) {
        longest = match;
      }
    }
    return longest;
  }

  private @Nullable Match<Term.Phrase> follow(Grammar.Shape shape, int start) {
    List<Term> slots = new ArrayList<>();
    int at = start;
    List<Wording.Piece> pieces = shape.pieces();
    for (int i = 0; i < pieces.size(); i++) {
      Wording.Piece piece = pieces.get(i);
      Slot slot = piece.slot();
      if (slot == null) {
        if (!reading.expect(at++, piece.word())) {
          return null;
        }
        reading.following = shape;
      } else {
        if (slot.kind() == Slot.Kind.VALUE
            && shape.wordings().get(0).declaration().role() == Role.ACTION) {
          records.refuseChange(at);
        }
        if (reading.notesGaps() && i > 0) {
          noteSlot(shape, i, at, List.copyOf(slots));
        }
        Match<? extends Term> filled = fill(slot, at);
        if (filled != null && i + 1 < pieces.size() && pieces.get(i + 1).word().equals("of")) {
          filled = leavingOf(slot, at, filled);
        }
        if (filled == null) {
          return null;
        }
        slots.add(filled.value());
        at = filled.end();
        if (reading.notesGaps()) {
          for (Wording wording : shape.wordings()) {
            reading.note(new Gap.AfterSlot(reading.offset(at), wording, List.copyOf(slots)));
          }
        }
      }
    }
    Declaration declaration = shape.wordings().get(0).declaration();
    if (!declaration.options().isEmpty()) {
      Match<List<Term>> options = new OptionReader(grammar, reading, this).read(declaration, at);
      slots.addAll(options.value());
      at = options.end();
    }
    return new Match<>(new Term.Phrase(shape.wordings(), slots, reading.place(start, at)), at);
  }

  private void noteSlot(Grammar.Shape shape, int piece, int at, List<Term> filled) {
    for (Wording wording : shape.wordings()) {
      Slot slot = Objects.requireNonNull(wording.pieces().get(piece).slot());
      reading.note(new Gap.InSlot(reading.offset(at), wording.declaration(), slot, filled));
    }
  }

  /** In "within Reach of Hero" the last "of" is the sentence's, and names no owner. */
  private @Nullable Match<? extends Term> leavingOf(
      Slot slot, int start, Match<? extends Term> greedy) {
    int last = greedy.end();
    while (last > start && !reading.is(last, "of")) {
      last--;
    }
    if (last == greedy.end() || last == start) {
      return greedy;
    }
    TermReader again = new TermReader(grammar, lexicon, reading);
    again.level = level;
    again.reservedOf = last;
    return again.fill(slot, start);
  }

  boolean ownerFollows(int at) {
    return reading.is(at, "of") && at != reservedOf;
  }

  @Nullable Match<? extends Term> fill(Slot slot, int at) {
    return switch (slot.kind()) {
      case EXPRESSION -> expression(at);
      case DURATION -> duration(at);
      case VALUE -> value(at);
      case OBJECT, POPULATION -> object(at);
      case PLAYER -> name(at, lexicon.players(), SentenceTokens.Wanted.PLAYER);
      case NAME -> nameOrText(slot, at);
      case NEW_NAME -> LoopNames.at(reading, at);
      case CHOICE -> choice(slot, at);
      case TEST -> new TestReader(grammar, reading, this).test(at);
      case CONDITIONS -> conditions(at);
      case INVOCATION -> invocations.invocation(at);
      case SUBJECT, MEMORY, CLOCK, LOCALS, INLINE_LOOP, WORLD ->
          throw new IllegalArgumentException(slot + " is not written");
    };
  }

  private @Nullable Match<? extends Term> nameOrText(Slot slot, int at) {
    if (slot.type() == ControlName.class && !records.startsAt(at)) {
      Match<Term> control = choice(CONTROL, at);
      if (control != null
          && lexicon.values().endOfLongest(reading.tokens, at) <= control.end()
          && !reading.is(control.end(), "(")) {
        return new Match<>(
            reading.name(reading.text(at, control.end()), at, control.end()), control.end());
      }
    }
    return slot.takesText() && startsText(at)
        ? expression(at)
        : name(at, null, SentenceTokens.Wanted.QUOTED_NAME);
  }

  /** Whether more than a name in quotes starts here, and may be a text. */
  private boolean startsText(int start) {
    int at = start;
    while (reading.is(at, "(")) {
      at++;
    }
    Token token = reading.token(at);
    if (token.type() == Token.Type.TEXT || token.type() == Token.Type.NUMBER) {
      return reading.is(at + 1, "+") || (reading.is(at + 1, ")") && reading.is(at + 2, "+"));
    }
    return invocations.startsAt(at)
        || records.startsAt(at)
        || lexicon.values().endOfLongest(reading.tokens, at) >= 0
        || !grammar.functions(token.key()).isEmpty();
  }

  private @Nullable Match<Term> conditions(int at) {
    Match<ConditionSyntax> read = new ConditionReader(reading, this).conditions(at);
    return read == null
        ? null
        : new Match<>(new Term.Conditions(read.value(), reading.place(at, read.end())), read.end());
  }

  @Nullable Match<Term> expression(int at) {
    Optional<Match<Term>> known = expressions.get(at);
    if (known == null) {
      known = Optional.ofNullable(deeper(at, () -> chain(0, at)));
      expressions.put(at, known);
    }
    return known.orElse(null);
  }

  @Nullable Match<Term> deeper(int at, Supplier<@Nullable Match<Term>> read) {
    if (level++ > MOST_LEVELS) {
      throw new SyntaxError(
          reading.place(at, at + 1),
          "this expression is past the limit of " + MOST_LEVELS + " levels",
          "work out a part of it first, in a value of its own");
    }
    Match<Term> match = read.get();
    level--;
    return match;
  }

  private @Nullable Match<Term> chain(int tightness, int start) {
    if (tightness == LOOSEST_FIRST.size()) {
      return signed(start);
    }
    Match<Term> left = chain(tightness + 1, start);
    while (left != null && LOOSEST_FIRST.get(tightness).contains(reading.token(left.end()).key())) {
      Match<Term> right = chain(tightness + 1, left.end() + 1);
      left = right == null ? null : binary(start, left, right);
    }
    return left;
  }

  private @Nullable Match<Term> signed(int start) {
    if (!reading.is(start, "-")) {
      return power(start);
    }
    Match<Term> operand = deeper(start, () -> signed(start + 1));
    return operand == null
        ? null
        : apply(grammar.operator("-", 1), List.of(operand.value()), start, operand.end());
  }

  private @Nullable Match<Term> power(int start) {
    Match<Term> base = primary(start);
    if (base == null || !reading.is(base.end(), "pow")) {
      return base;
    }
    Match<Term> exponent = deeper(base.end(), () -> signed(base.end() + 1));
    return exponent == null ? null : binary(start, base, exponent);
  }

  private Match<Term> binary(int start, Match<Term> left, Match<Term> right) {
    List<Wording> operator = grammar.operator(reading.token(left.end()).key(), 2);
    return apply(operator, List.of(left.value(), right.value()), start, right.end());
  }

  Match<Term> apply(List<Wording> wordings, List<Term> operands, int start, int end) {
    return new Match<>(new Term.Phrase(wordings, operands, reading.place(start, end)), end);
  }

  private @Nullable Match<Term> primary(int at) {
    if (reading.notesGaps()) {
      reading.note(new Gap.Operand(reading.offset(at)));
    }
    if (invocations.startsAt(at)) {
      return invocations.result(at);
    }
    Match<Term> field = records.field(at);
    if (field != null) {
      return field;
    }
    Token token = reading.token(at);
    Match<Term> value = value(at);
    Match<Term.Phrase> call = phrase(grammar.functions(token.key()), at);
    // On a tie the declared name wins, so that a new function breaks no game.
    if (call != null && (value == null || call.end() > value.end() || lacksOwner(value))) {
      return new Match<>(call.value(), call.end());
    }
    Match<Term> choice = call == null ? lists.choice(at) : null;
    if (choice != null) {
      return choice;
    } else if (value != null) {
      return value;
    } else if (token.type() == Token.Type.NUMBER || token.type() == Token.Type.TEXT) {
      return new Match<>(new Term.Literal(token.value(), reading.place(at, at + 1)), at + 1);
    } else if (reading.is(at, "[")) {
      return lists.list(at);
    } else if (reading.is(at, "(")) {
      Match<Term> inner = expression(at + 1);
      return inner != null && reading.expect(inner.end(), ")")
          ? new Match<>(inner.value(), inner.end() + 1)
          : null;
    }
    reading.want(at, SentenceTokens.Wanted.EXPRESSION);
    return null;
  }

  /** As in {@code Len("abc")} where a value is called Len, but no object is called abc. */
  private boolean lacksOwner(Match<Term> value) {
    Term.Name owner = ((Term.ValueName) value.value()).owner();
    return owner != null && !lexicon.objects().has(owner.text());
  }

  private @Nullable Match<Term> value(int at) {
    int end = lexicon.values().endOfLongest(reading.tokens, at);
    if (end < 0) {
      reading.want(at, SentenceTokens.Wanted.VALUE);
      return null;
    }
    Term.Name name = reading.name(reading.text(at, end), at, end);
    if (reading.notesGaps() && (ownerFollows(end) || reading.is(end, "("))) {
      reading.note(new Gap.Owner(reading.offset(ownerFollows(end) ? end + 1 : end), name.text()));
    }
    Match<Term.Name> owner =
        ownerFollows(end) ? object(end + 1) : reading.is(end, "(") ? object(end) : null;
    return owner == null
        ? new Match<>(new Term.ValueName(name, null, name.place()), end)
        : new Match<>(
            new Term.ValueName(name, owner.value(), reading.place(at, owner.end())), owner.end());
  }

  private @Nullable Match<? extends Term> duration(int at) {
    Token token = reading.token(at);
    if (token.type() != Token.Type.CLOCK) {
      return phrase(Role.DURATION, at);
    }
    Term seconds = new Term.Literal(token.value(), reading.place(at, at + 1));
    return apply(grammar.seconds(), List.of(seconds), at, at + 1);
  }

  @Nullable Match<Term.Name> object(int at) {
    return name(at, lexicon.objects(), SentenceTokens.Wanted.OBJECT);
  }

  /** A name in quotes, or one of the bare names, with or without brackets round it. */
  private @Nullable Match<Term.Name> name(
      int at, @Nullable NameSet bare, SentenceTokens.Wanted wanted) {
    boolean bracketed = reading.is(at, "(");
    int start = bracketed ? at + 1 : at;
    boolean quoted = reading.token(start).type() == Token.Type.TEXT;
    int end = quoted ? start + 1 : bare == null ? -1 : bare.endOfLongest(reading.tokens, start);
    if (end < 0) {
      reading.want(start, wanted);
      return null;
    }
    if (bracketed && !reading.expect(end, ")")) {
      return null;
    }
    String text = quoted ? (String) reading.token(start).value() : reading.text(start, end);
    return new Match<>(reading.name(text, start, end), bracketed ? end + 1 : end);
  }

  private @Nullable Match<Term> choice(Slot slot, int start) {
    for (var choice : slot.choices().entrySet()) {
      // Without its spaces, so that "fire1" is "fire 1".
      String rest = choice.getKey().toLowerCase(Locale.ROOT).replace(" ", "");
      int at = start;
      while (!rest.isEmpty() && !reading.isEnd(at) && rest.startsWith(reading.token(at).key())) {
        rest = rest.substring(reading.token(at++).key().length());
      }
      if (rest.isEmpty()) {
        return new Match<>(new Term.Literal(choice.getValue(), reading.place(start, at)), at);
      }
      reading.wantWord(start, choice.getKey());
    }
    return null;
  }
}
