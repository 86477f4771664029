package fastloop.lang.warnings;

import fastloop.lang.script.Event;
import fastloop.lang.script.Expr;
import fastloop.lang.script.Script;
import fastloop.lang.source.Correction;
import fastloop.lang.source.Diagnostic;
import fastloop.lang.source.Diagnostics;
import fastloop.runtime.sentences.Effect;
import java.util.List;
import java.util.regex.Pattern;

/** A text in a sentence has {@code \n}, which other languages read as a line break. */
final class BackslashN {
  private static final String ESCAPE = "\\n";
  private static final Pattern PATH = Pattern.compile("\\b[A-Za-z]:\\\\(?!n)|\\\\\\w+\\.\\w{2,4}$");

  private BackslashN() {}

  static void warn(Script script, Diagnostics diagnostics) {
    List<Expr.Call> sentences =
        script.events().stream()
            .flatMap(Event::callsWithDescendants)
            .filter(sentence -> sentence.contains(BackslashN::hasEscape))
            .toList();
    if (sentences.stream().anyMatch(it -> it.contains(BackslashN::replacesEscape))) {
      return;
    }
    for (Expr.Call sentence : sentences) {
      diagnostics.add(
          Diagnostic.warning(
                  sentence.place(),
                  "\\n in a text is a backslash and an n, not a line break",
                  "join the lines with NewLine$, as in: \"one\" + NewLine$ + \"two\"")
              .offering(new Correction.ReplaceAll(sentence.place(), ESCAPE, "\" + NewLine$ + \"")));
    }
  }

  private static boolean hasEscape(Expr part) {
    return part instanceof Expr.Constant constant
        && constant.value() instanceof String text
        && text.contains(ESCAPE)
        && !PATH.matcher(text).find();
  }

  /** Such a game turns its own escapes into line breaks. */
  private static boolean replacesEscape(Expr part) {
    return part instanceof Expr.Call call
        && call.has(Effect.REPLACES_TEXT)
        && call.arguments().get(1).equals(new Expr.Constant(ESCAPE));
  }
}
