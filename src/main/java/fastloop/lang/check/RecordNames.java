package fastloop.lang.check;

import static fastloop.lang.source.Printable.quote;

import fastloop.lang.frame.RecordsDeclaration;
import fastloop.lang.frame.ValueDeclaration;
import fastloop.lang.script.Expr;
import fastloop.lang.source.Diagnostic;
import fastloop.lang.source.Diagnostics;
import fastloop.lang.source.Mentions;
import fastloop.lang.source.Names;
import fastloop.lang.source.Place;
import fastloop.lang.source.SourceText;
import fastloop.lang.source.Symbol;
import fastloop.lang.syntax.NameSuggester;
import fastloop.lang.syntax.Term;
import fastloop.lang.vocabulary.Wording;
import fastloop.runtime.value.Fault;
import fastloop.runtime.value.Kind;
import fastloop.runtime.value.Numbers;
import fastloop.runtime.value.RecordTable;
import java.util.List;
import java.util.Optional;

/** The frame's tables of records, and their fields. */
final class RecordNames {
  private final Namespace<RecordsDeclaration> tables;
  private final NameSuggester suggester;
  private final Mentions mentions;
  private final Diagnostics diagnostics;

  RecordNames(
      List<RecordsDeclaration> declared,
      ValueDeclarations values,
      NameSuggester suggester,
      Mentions mentions,
      Diagnostics diagnostics) {
    this.suggester = suggester;
    this.mentions = mentions;
    this.diagnostics = diagnostics;
    tables =
        new Namespace<>("table of records", "declare it under \"records\"", suggester, diagnostics);
    for (RecordsDeclaration records : declared) {
      String name = records.name().text();
      String key = Names.key(name);
      mentions.declare(new Symbol(Symbol.Sort.RECORDS, name), records.name().place());
      for (ValueDeclaration cell : records.cells()) {
        mentions.declare(
            new Symbol(Symbol.Sort.FIELD, name, cell.name().text()), cell.name().place());
      }
      if (values.global(name).isPresent()
          || !values.declarers(key).isEmpty()
          || values.builtIn.isReserved(key)
          || Numbers.parse(name).isPresent()) {
        diagnostics.error(
            records.name().place(),
            "sentences read " + quote(name) + " as a value, so records cannot have that name",
            "give the records another name");
      } else {
        tables.declare(records.name(), records);
      }
    }
    for (RecordsDeclaration records : declared) {
      records.links().values().stream()
          .filter(table -> !Names.key(table.text()).equals(Names.key(records.name().text())))
          .forEach(this::resolve);
    }
  }

  static String howToRead(String table) {
    return "records are read-only: FIELD of "
        + table
        + "(KEY) reads one field, and Keys("
        + table
        + ") is a list";
  }

  /** Reports a whole table where a value is wanted. */
  static boolean isNoTable(Expr expression, Place place, Diagnostics diagnostics) {
    if (expression instanceof Expr.Constant constant
        && constant.value() instanceof RecordTable table) {
      diagnostics.error(place, "a table of records cannot stand here", howToRead(table.name()));
      return false;
    }
    return true;
  }

  Optional<RecordsDeclaration> find(String name) {
    return tables.find(name);
  }

  Optional<RecordsDeclaration> resolve(SourceText name) {
    return resolve(name.text(), name.place());
  }

  private Optional<RecordsDeclaration> resolve(String name, Place place) {
    Optional<RecordsDeclaration> found = tables.resolve(name, place);
    found.ifPresent(unused -> mentions.use(new Symbol(Symbol.Sort.RECORDS, name), place));
    return found;
  }

  /** Reports a written key that the table lacks. */
  static boolean mayBeKey(Expr key, RecordTable table, Place place, Diagnostics diagnostics) {
    if (key instanceof Expr.Constant constant
        && constant.value() instanceof String text
        && !table.has(text)) {
      Fault missing = table.missing(text);
      diagnostics.error(place, missing.problem(), missing.fix());
      return false;
    }
    return true;
  }

  List<String> names() {
    return tables.names();
  }

  List<String> fields() {
    return tables.things().stream().flatMap(it -> it.table().fields().stream()).toList();
  }

  /** Checks {@code FIELD of TABLE(KEY)}, whose key is a text by now. Empty means an error. */
  Optional<Expr.Call> field(Term.Phrase phrase, Expr key) {
    Term.Name written = (Term.Name) phrase.slots().get(0);
    Term.Name name = (Term.Name) phrase.slots().get(1);
    RecordsDeclaration records = resolve(name.text(), name.place()).orElse(null);
    if (records == null) {
      return Optional.empty();
    }
    RecordTable table = records.table();
    String wanted = Names.key(written.text());
    String field =
        table.fields().stream().filter(it -> Names.key(it).equals(wanted)).findFirst().orElse(null);
    if (field != null) {
      mentions.use(new Symbol(Symbol.Sort.FIELD, table.name(), field), written.place());
    }
    Place keyPlace = phrase.slots().get(2).place();
    if (records.isFaulty()) {
      return Optional.empty();
    } else if (field == null) {
      diagnostics.add(
          Diagnostic.error(
                  written.place(),
                  quote(table.name()) + " has no field called " + quote(written.text()),
                  "add it to each of the records")
              .suggesting(written.text(), suggester.nearest(written.text(), table::fields)));
      return Optional.empty();
    } else if (key.type() != String.class) {
      diagnostics.error(
          keyPlace,
          "a key is a text or a number, and this is neither",
          "Item$(list, 0) is the first item of a list");
      return Optional.empty();
    } else if (!mayBeKey(key, table, keyPlace, diagnostics)) {
      return Optional.empty();
    }
    Class<?> type = Kind.of(records.samples().get(table.fields().indexOf(field))).javaType();
    return phrase.wordings().stream()
        .map(Wording::declaration)
        .filter(it -> it.method().getReturnType() == type)
        .findFirst()
        .map(
            it ->
                new Expr.Call(
                    it,
                    List.of(new Expr.Constant(field), new Expr.Constant(table), key),
                    phrase.place()));
  }
}
