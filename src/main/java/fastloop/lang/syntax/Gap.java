package fastloop.lang.syntax;

import fastloop.lang.vocabulary.Declaration;
import fastloop.lang.vocabulary.Slot;
import fastloop.lang.vocabulary.Wording;
import fastloop.runtime.sentences.Role;
import java.util.List;

/** A point of a sentence where the parser looked for something, which an editor can offer. */
public sealed interface Gap {
  /** An offset in the sentence's text. */
  int start();

  /** A whole condition or action. */
  record WholeSentence(int start, Role role) implements Gap {}

  /** The rest of a condition or an action that opens, at {@code opening}, with an object. */
  record AfterObject(int start, int opening, Role role, String object) implements Gap {}

  /** What fills a slot, after the slots that are filled. */
  record InSlot(int start, Declaration declaration, Slot slot, List<Term> filled) implements Gap {}

  /** The rest of a wording, after the slots that are filled. */
  record AfterSlot(int start, Wording wording, List<Term> filled) implements Gap {}

  /** One of a sentence's options. */
  record Option(int start, Declaration declaration) implements Gap {}

  /** A value, a function or a literal in an expression. */
  record Operand(int start) implements Gap {}

  /** The object whose value is meant. */
  record Owner(int start, String value) implements Gap {}

  /** An argument of one of the game's functions, counted from 0. */
  record Argument(int start, String function, int index) implements Gap {}

  /** The key of a record in a table. */
  record RecordKey(int start, String table) implements Gap {}
}
