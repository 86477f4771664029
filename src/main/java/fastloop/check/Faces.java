package fastloop.check;

import static fastloop.source.Printable.quote;

import fastloop.display.Costume;
import fastloop.script.Expr;
import fastloop.script.Selector;
import fastloop.script.Variable;
import fastloop.source.Diagnostics;
import fastloop.vocabulary.Declaration;
import fastloop.vocabulary.Vocabulary;
import fastloop.vocabulary.Writing;
import java.util.List;
import java.util.function.Predicate;

/** Reports a text's or a counter's sentence that is given an object of another sort. */
final class Faces {
  private static final List<Declaration> SETTERS_OF_TEXT =
      List.of(
          Vocabulary.STANDARD.declaration(Writing.class, "setText"),
          Vocabulary.STANDARD.declaration(Writing.class, "setTextToNumber"));

  private Faces() {}

  static void check(Expr.Call sentence, Cast cast, Diagnostics diagnostics) {
    sentence.visit(
        part -> {
          if (part instanceof Expr.Read read
              && read.variable() instanceof Variable.BuiltIn value
              && isOfWriting(value.declaration())
              && lacks(read, Costume::isCounter, cast)) {
            diagnostics.error(
                sentence.place(),
                quote(read.named().get(0).name()) + " is not a counter",
                "declare it with counter: digits or counter: bar, or declare a value of that name");
          } else if (part instanceof Expr.Call call
              && SETTERS_OF_TEXT.contains(call.declaration())
              && lacks(call.arguments().get(0), Costume::isText, cast)) {
            diagnostics.error(
                call.place(),
                quote(call.named().get(0).name()) + " is not a text object",
                "declare it with text: \"\"; for a counter, write Set Counter to ...");
          }
        });
  }

  private static boolean isOfWriting(Declaration declaration) {
    return declaration.method().getDeclaringClass() == Writing.class;
  }

  /** A qualifier passes if any member would, since conditions may have picked just those. */
  private static boolean lacks(Expr holder, Predicate<Costume> needed, Cast cast) {
    List<Selector> members = holder.named().get(0).members();
    return !members.isEmpty()
        && members.stream().map(member -> cast.declaration(member).costume()).noneMatch(needed);
  }
}
