package fastloop.lang.frame;

import static fastloop.lang.source.Printable.quote;

import fastloop.lang.source.Correction;
import fastloop.lang.source.Diagnostic;
import fastloop.lang.source.Diagnostics;
import fastloop.lang.source.Edit;
import fastloop.lang.source.Place;
import fastloop.lang.source.SourceFile;
import fastloop.lang.source.YamlFile;
import fastloop.lang.source.YamlNode;
import fastloop.lang.source.YamlNode.Scalar;
import fastloop.runtime.value.Kind;
import fastloop.runtime.value.Limits;
import java.util.List;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.regex.Pattern;

/** Reads {@code globals} and {@code values}. */
public final class ValuesReader {
  private static final Pattern NUMBER_SIGN = Pattern.compile("#\\d");

  private ValuesReader() {}

  static List<ValueDeclaration> read(Fields fields, String key) {
    return fields.each(key).stream()
        .flatMap(values -> values.names().stream())
        .map(ValuesReader::value)
        .toList();
  }

  /** Warns of text like {@code Level #1}, which YAML ends before the #. */
  static void warnIfCut(YamlValue given) {
    if (given.node() instanceof Scalar scalar
        && scalar.isPlain()
        && NUMBER_SIGN.matcher(scalar.commentAfter()).lookingAt()) {
      Place cut = scalar.place();
      Place whole =
          new Place(
              cut.file(),
              cut.start(),
              cut.file().text().indexOf('#', cut.end()) + scalar.commentAfter().length());
      given
          .diagnostics()
          .add(
              Diagnostic.warning(
                      given.place(),
                      "YAML reads \" #\" as the start of a comment, so this text is only "
                          + quote(scalar.text()),
                      "put the whole text in quotes; or, for a comment, put a space after the #")
                  .offering(
                      new Correction.Retype(
                          "Put the whole text in quotes", whole, Edit.quoted(whole.text()))));
    }
  }

  public static ValueDeclaration value(YamlValue.Named named) {
    YamlValue given = named.value();
    if (given.node().isBlank() && YamlValue.lacksSpace(named.name().text())) {
      int colon = named.name().text().indexOf(':');
      given
          .diagnostics()
          .error(
              named.name().place(colon, colon + 1),
              "YAML needs a space after the colon of a key",
              "add one");
      return new ValueDeclaration(named.name().slice(0, colon), 0.0, given.place(), true);
    }
    // A faulty value still declares its name, as a number, so that its uses raise no more errors.
    Optional<Object> first = first(given);
    boolean isFaulty =
        first.isEmpty() || (given.node() instanceof Scalar scalar && scalar.hasCurlyQuotes());
    return new ValueDeclaration(named.name(), first.orElse(0.0), given.place(), isFaulty);
  }

  /**
   * A list, a dictionary or a grid that is written in a text, as it would be in a file.
   *
   * @param refuse is given the problem and the fix if the text is none of that kind
   */
  public static Optional<Object> fromText(
      String name, String text, Kind kind, BiConsumer<String, String> refuse) {
    Diagnostics found = new Diagnostics();
    Optional<Object> value =
        found.untilFlooded(
            () ->
                YamlFile.parse(new SourceFile(name, text), found)
                    .flatMap(node -> first(new YamlValue(node, quote(name), "0", found))));
    Optional<Diagnostic> error = found.all().stream().filter(Diagnostic::isError).findFirst();
    if (value.filter(kind::includes).isPresent() && error.isEmpty()) {
      return value;
    }
    boolean isMeant =
        error.isPresent() && text.strip().startsWith(kind == Kind.DICTIONARY ? "{" : "[");
    refuse.accept(
        isMeant ? error.get().message() : quote(name) + " is " + kind,
        isMeant ? error.get().fix() : kind.howToWrite());
    return Optional.empty();
  }

  private static Optional<Object> first(YamlValue given) {
    if (given.node() instanceof YamlNode.Mapping) {
      return Optional.of(CollectionsReader.dictionary(given));
    }
    if (!(given.node() instanceof YamlNode.Sequence)) {
      return scalar(given);
    }
    List<YamlValue> items = given.oneOrMore();
    if (!items.isEmpty() && items.get(0).node() instanceof YamlNode.Sequence) {
      return CollectionsReader.grid(given);
    }
    if (items.size() > Limits.LIST_ITEMS) {
      given.error("this list is longer than the limit of 1 million items", "shorten it");
    }
    return Optional.of(items.stream().flatMap(item -> scalar(item).stream()).toList());
  }

  static Optional<Object> scalar(YamlValue given) {
    if (!(given.node() instanceof Scalar scalar)) {
      given.error(
          given.label()
              + " must be a number or a text, but "
              + (given.node() instanceof YamlNode.Mapping ? "has keys" : "is a list"),
          "lists, dictionaries and grids do not hold each other; for rows with fields, use \"records\"");
      return Optional.empty();
    }
    if (scalar.lacksColon()) {
      given.error(
          "inside { }, YAML takes " + given.label() + " for a key, and it has no value",
          "put text in quotes if it has a comma or starts with {; or write \"key: value\"");
      return Optional.empty();
    }
    if (scalar.isBlank()) {
      return given.mustBe("given a first value: a number, text, true or false");
    }
    if (NumberReader.reportNearNumber(given)) {
      return Optional.empty();
    }
    if (Literals.number(scalar).isPresent()) {
      // Adding zero turns -0 into 0.
      return NumberReader.number(given).map(number -> number + 0.0);
    }
    Optional<Boolean> flag = Literals.flag(scalar);
    if (flag.isPresent()) {
      return Optional.of(flag.get() ? 1.0 : 0.0);
    }
    return Optional.of(text(given, scalar));
  }

  public static String text(YamlValue given, Scalar scalar) {
    if (scalar.text().codePointCount(0, scalar.text().length()) > Limits.TEXT_LENGTH) {
      given.error("this text is longer than the limit of 1 million characters", "shorten it");
      return "";
    }
    warnIfCut(given);
    return scalar.text();
  }
}
