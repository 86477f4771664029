package fastloop.lang.frame;

import static fastloop.lang.source.Printable.quote;

import fastloop.lang.source.Diagnostic;
import fastloop.lang.source.Names;
import fastloop.lang.source.SourceText;
import fastloop.lang.source.YamlNode;
import fastloop.runtime.value.Kind;
import fastloop.runtime.value.Numbers;
import fastloop.runtime.value.RecordTable;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Reads one table under {@code records}. */
final class RecordsReader {
  private static final String SAME_FIELDS =
      "give all the records of a table the same fields, spelt alike";

  /**
   * A field, as the first row that has it gives it.
   *
   * @param row null for a field of the table's defaults
   */
  private record Field(ValueDeclaration first, @Nullable String row) {}

  private final Map<String, Field> fields = new LinkedHashMap<>();
  private final RecordsForm form;
  private final Map<String, Set<String>> keysByTable;
  private final List<ValueDeclaration> cells = new ArrayList<>();
  private final Set<Field> strayFields = new HashSet<>();
  private boolean isFaulty;

  private RecordsReader(RecordsForm form, Map<String, Set<String>> keysByTable) {
    this.keysByTable = keysByTable;
    this.form = form;
    form.fields().forEach(it -> fields.put(Names.key(it.name().text()), new Field(it, null)));
  }

  /**
   * @param written the table's {@link #rows}
   * @param keysByTable the keys of all tables, by {@link Names#key} of each table's name
   */
  static RecordsDeclaration read(
      YamlValue.Named table,
      Map<String, YamlValue> written,
      RecordsForm form,
      Map<String, Set<String>> keysByTable) {
    return new RecordsReader(form, keysByTable).table(table, written);
  }

  private RecordsDeclaration table(YamlValue.Named named, Map<String, YamlValue> written) {
    Map<String, Map<String, ValueDeclaration>> byKey = new LinkedHashMap<>();
    written.forEach((key, row) -> byKey.put(key, values(key, row)));
    fields.keySet().forEach(field -> reportIfStray(field, byKey, named.value()));
    List<List<Object>> rows = new ArrayList<>();
    byKey.forEach(
        (key, values) ->
            rows.add(
                fields.entrySet().stream()
                    .map(
                        field ->
                            cell(
                                Objects.requireNonNull(written.get(key)),
                                values.get(field.getKey()),
                                field.getValue()))
                    .toList()));
    List<String> names = fields.values().stream().map(field -> field.first.name().text()).toList();
    return new RecordsDeclaration(
        named.name(),
        new RecordTable(named.name().text(), names, List.copyOf(written.keySet()), rows),
        fields.values().stream().map(field -> field.first.first()).toList(),
        List.copyOf(cells),
        keysOf(named.value()),
        form.links(),
        isFaulty || isRefused(named.value()));
  }

  private static List<SourceText> keysOf(YamlValue table) {
    return table.node() instanceof YamlNode.Mapping rows
        ? rows.entries().stream().map(it -> it.key().source()).toList()
        : List.of();
  }

  static Map<String, YamlValue> rows(YamlValue table) {
    if (table.node() instanceof YamlNode.Sequence list
        && list.items().stream().anyMatch(RecordsReader::isRowWithoutKey)) {
      table.error(
          "each record of " + table.label() + " needs a key, so they cannot be a list",
          "write a key in place of each \"- \", as in sword: {Damage: 3}, or 1: {Damage: 3}");
      return Map.of();
    }
    return CollectionsReader.byKey(table);
  }

  private static boolean isRowWithoutKey(YamlNode item) {
    return item instanceof YamlNode.Mapping row
        && row.entries().stream()
            .anyMatch(it -> it.value() instanceof YamlNode.Scalar && !it.value().isBlank());
  }

  private Map<String, ValueDeclaration> values(String key, YamlValue row) {
    Map<String, ValueDeclaration> values = new HashMap<>();
    isFaulty |= isRefused(row);
    for (YamlValue.Named named : row.names()) {
      ValueDeclaration value = value(named);
      String field = Names.key(value.name().text());
      if (!fields.containsKey(field) && isMisspeltDefault(value, row)) {
        isFaulty = true;
        continue;
      }
      values.put(field, value);
      cells.add(value);
      isFaulty |= value.isFaulty();
      if (!fields.containsKey(field) && Numbers.parse(field).isPresent()) {
        row.diagnostics()
            .error(
                value.name().place(),
                "a field cannot be called " + quote(field) + ": sentences read that as a number",
                "put a word in its name");
      }
      fields.putIfAbsent(field, new Field(value, key));
    }
    return values;
  }

  /** Where the default is a text, so is whatever is written. */
  private ValueDeclaration value(YamlValue.Named named) {
    String key = Names.key(named.name().text());
    YamlValue given = named.value();
    SourceText target = form.links().get(key);
    Field field = fields.get(key);
    ValueDeclaration value;
    if (field != null
        && field.row == null
        && field.first.first() instanceof String
        && given.node() instanceof YamlNode.Scalar scalar) {
      String text = target != null ? RecordsForm.keyIn(scalar) : ValuesReader.text(given, scalar);
      value = new ValueDeclaration(named.name(), text, given.place(), false);
    } else {
      value = ValuesReader.value(named);
    }
    if (target != null
        && (field == null || Kind.of(value.first()) == Kind.of(field.first.first()))) {
      Optional.ofNullable(keysByTable.get(Names.key(target.text())))
          .ifPresent(keys -> RecordsForm.checkLinks(given, target.text(), keys));
    }
    return value;
  }

  private boolean isMisspeltDefault(ValueDeclaration value, YamlValue row) {
    String name = value.name().text();
    Optional<String> meant = Names.nearest(name, form.fieldNames());
    meant.ifPresent(
        unused ->
            row.diagnostics()
                .add(
                    Diagnostic.error(
                            value.name().place(),
                            quote(form.name().text()) + " has no field called " + quote(name),
                            "")
                        .suggesting(name, meant)));
    return meant.isPresent();
  }

  /**
   * A field that most records lack is the mistake of the few that have it. In a tie, the first
   * record counts as right.
   */
  private void reportIfStray(
      String key, Map<String, Map<String, ValueDeclaration>> byKey, YamlValue table) {
    Field field = Objects.requireNonNull(fields.get(key));
    List<Boolean> hasField =
        byKey.values().stream()
            .filter(row -> !row.isEmpty())
            .map(row -> row.containsKey(key))
            .toList();
    int lacking = Collections.frequency(hasField, false);
    int having = hasField.size() - lacking;
    if (field.row == null
        || field.first.isFaulty()
        || lacking < having
        || (lacking == having && hasField.get(0))) {
      return;
    }
    strayFields.add(field);
    byKey.forEach(
        (rowKey, row) -> {
          ValueDeclaration stray = row.get(key);
          if (stray == null || !Names.key(stray.name().text()).equals(key)) {
            return;
          }
          String name = stray.name().text();
          List<String> missing =
              fields.entrySet().stream()
                  .filter(it -> !row.containsKey(it.getKey()))
                  .map(it -> it.getValue().first.name().text())
                  .toList();
          Optional<String> meant = Names.nearest(name, missing);
          // Or else the record would also be reported for lacking the field that was meant.
          meant.ifPresent(right -> row.put(Names.key(right), stray));
          table
              .diagnostics()
              .add(
                  Diagnostic.error(
                          stray.name().place(),
                          "the record "
                              + quote(rowKey)
                              + " has a field "
                              + quote(name)
                              + ", which "
                              + (lacking == 1
                                  ? "another record lacks"
                                  : lacking + " other records lack"),
                          SAME_FIELDS)
                      .suggesting(name, meant));
        });
  }

  /** A faulty cell gets the value of the field's first row. */
  private Object cell(YamlValue row, @Nullable ValueDeclaration value, Field field) {
    Object usual = field.first.first();
    String name = quote(field.first.name().text());
    String firstRow = field.row;
    if (value == null) {
      if (firstRow == null) {
        return usual;
      } else if (!isRefused(row) && !field.first.isFaulty() && !strayFields.contains(field)) {
        row.error(
            "the record "
                + row.label()
                + " has no field "
                + name
                + ", which "
                + quote(firstRow)
                + " has on "
                + field.first.name().place().seenFrom(row.place()),
            SAME_FIELDS);
      }
    } else if (Kind.of(value.first()) == Kind.of(usual)) {
      return value.first();
    } else if (!value.isFaulty() && !field.first.isFaulty()) {
      row.diagnostics()
          .error(
              value.firstPlace(),
              "the field "
                  + name
                  + " is "
                  + Kind.of(usual)
                  + (firstRow == null ? " by default" : " in " + quote(firstRow))
                  + ", but "
                  + Kind.of(value.first())
                  + " here",
              "a field has one kind in all records: " + Kind.of(usual).howToWrite());
    }
    isFaulty = true;
    return usual;
  }

  /** Whether reading its keys has reported that it has none. */
  private static boolean isRefused(YamlValue given) {
    return given.node() instanceof YamlNode.Sequence list
        ? !list.items().isEmpty()
        : given.node() instanceof YamlNode.Scalar && !given.node().isNull();
  }
}
