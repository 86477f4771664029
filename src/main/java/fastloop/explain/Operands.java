package fastloop.explain;

import fastloop.script.Expr;
import fastloop.script.Script;
import fastloop.source.Printable;
import fastloop.vocabulary.Role;
import fastloop.vocabulary.Texts;
import fastloop.vocabulary.Vocabulary;
import java.util.List;
import java.util.stream.Collectors;

/** The values that a sentence was worked out from. */
final class Operands {
  private Operands() {}

  /** As in: Speed is 4, Abs(Speed) is 4. The given parts are told of in some other way. */
  static String of(Work work, List<Expr> known, Script script) {
    return work.seen.stream()
        .filter(seen -> !known.contains(seen.part()) && isNamed(seen.part()))
        .map(seen -> name(seen.part(), work, script) + " is " + Words.of(seen.value()))
        .distinct()
        .collect(Collectors.joining(", "));
  }

  /** Sums, and numbers that are joined to a text, are plain from their parts. */
  private static boolean isNamed(Expr part) {
    return !(part instanceof Expr.Call call)
        || (call.declaration().role() == Role.FUNCTION
            && !call.declaration().equals(Vocabulary.STANDARD.declaration(Texts.class, "text")));
  }

  private static String name(Expr part, Work work, Script script) {
    if (part instanceof Expr.Read read) {
      String name = Words.name(read.variable(), script);
      return read.owner() == null || work.instances.size() < 2
          ? name
          : name + "(" + Printable.quote(read.owner().name()) + ")";
    }
    return Quotes.of(((Expr.Call) part).place());
  }

  static String inBrackets(String operands) {
    return operands.isEmpty() ? "" : "  (" + operands + ")";
  }
}
