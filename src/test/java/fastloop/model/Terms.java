package fastloop.model;

import static fastloop.model.Chance.option;

import java.util.List;
import java.util.function.Supplier;

/** Writes random expressions. Most are small whole numbers, so that comparisons often hold. */
final class Terms {
  private final Chance chance;
  private final Cast cast;
  private final List<String> loops;

  Terms(Chance chance, Cast cast, List<String> loops) {
    this.chance = chance;
    this.cast = cast;
    this.loops = loops;
  }

  static String quoted(String name) {
    return "(\"" + name + "\")";
  }

  /** A small number of that object's. */
  String of(String name) {
    String owner = quoted(name);
    return chance.among(
        option("value", 10, () -> chance.of("V", "V", "W", "F", "V of ") + owner),
        option("alterable", 1, () -> "Alterable Value C" + owner),
        option("id", 4, () -> "Fixed" + owner + " mod " + chance.between(2, 4)),
        option("place", 2, () -> "Floor(" + chance.of("X", "Y") + owner + " / 8)"),
        option("minus zero", 1, () -> "-W" + owner),
        option("own dice", 1, () -> "Random(V" + owner + " + 2)"),
        option("mixed", 2, () -> "(V" + owner + " + " + plain() + ") mod 3"));
  }

  /** A small number that names no object. */
  String plain() {
    return chance.among(
        option("constant", 8, () -> String.valueOf(chance.between(0, 3))),
        option("global", 3, () -> chance.of("G", "H", "On")),
        option("tick", 2, () -> "Tick mod " + chance.between(2, 4)),
        option("dice", 2, () -> "Random(" + chance.between(2, 4) + ")"),
        option("index", 3, () -> "LoopIndex" + quoted(chance.of(loops))),
        option("counted", 2, () -> count() + " mod 4"));
  }

  String count() {
    return chance.of("NPicked", "NPicked", "NObjects") + quoted(chance.of(cast.names));
  }

  String small(Supplier<String> names) {
    return chance.percent(55) ? of(names.get()) : plain();
  }

  /** A number of any size. Once in a long while it is not finite. */
  String number(Supplier<String> names) {
    Supplier<String> inner = () -> chance.percent(25) ? number(names) : small(names);
    if (chance.between(0, 199) == 0) {
      return chance.of("Sqr(%s - 1)", "9 pow (200 * (%s))").formatted(small(names));
    }
    return chance.among(
        option("small", 10, () -> small(names)),
        option("whole id", 5, () -> "Fixed" + quoted(names.get())),
        option("count", 3, this::count),
        option("built in", 2, () -> chance.of("X", "Y", "Angle", "X scale") + quoted(names.get())),
        option(
            "sum",
            5,
            () ->
                "("
                    + inner.get()
                    + chance.of(" + ", " - ", " * ", " / ", " mod ")
                    + inner.get()
                    + ")"),
        option(
            "rounded",
            1,
            () ->
                chance.of("Abs", "Sign", "Floor", "Ceil", "Int", "Round", "Sin", "Cos")
                    + "("
                    + inner.get()
                    + chance.of(" / 2 - 1)", " * 45)")),
        option(
            "two",
            1,
            () -> chance.of("Min(", "Max(", "ATan2(") + inner.get() + ", " + inner.get() + ")"),
        option(
            "rare",
            1,
            () ->
                chance
                    .of("Clamp(%s, 1, 2)", "Distance(1, 2, %s, 0)", "Sqr(Abs(%s))", "(%s) pow 2")
                    .formatted(inner.get())),
        option("from text", 1, () -> chance.of("Val(", "Len(") + text(names) + ")"));
  }

  /** A short text, which never grows from an earlier one. */
  String text(Supplier<String> names) {
    return chance.among(
        option("own text", 4, () -> "T" + quoted(names.get())),
        option("literal", 2, () -> chance.of("\"a\"", "\"b\"", "\"1\"", "\"\"", "Word")),
        option("digits", 2, () -> "Str$(" + small(names) + ")"),
        option("joined", 1, () -> chance.of("\"\"", "\"a\"") + " + (" + small(names) + ") / 3"));
  }

  String offset(Supplier<String> names) {
    return chance.percent(55)
        ? chance.of("0", "1", "-1", "3", "-4", "0.5", "-2.5")
        : "(" + small(names) + ") * " + chance.of("1", "-2", "1.5");
  }

  String duration(Supplier<String> number) {
    return chance.percent(50)
        ? chance.of(
            "1 tick",
            "2 ticks",
            "3 ticks",
            "2.5 ticks",
            "0.04 seconds",
            "00\"-05",
            "0 ticks",
            "7 ticks")
        : number.get() + " + " + chance.of("1", "0.5") + " ticks";
  }
}
