package fastloop.lang.frame;

import static fastloop.lang.source.Printable.quote;

import fastloop.lang.source.Mentions;
import fastloop.lang.source.Names;
import fastloop.lang.source.SourceText;
import fastloop.lang.source.Symbol;
import fastloop.lang.source.YamlNode;
import fastloop.runtime.value.Numbers;
import fastloop.runtime.value.RecordTable;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.stream.Stream;

/**
 * What {@code defaults} says of a table of records.
 *
 * @param fields those that a record may leave out, each with what it then has
 * @param links for each field that holds keys, by {@link Names#key}, the table that has those keys
 */
record RecordsForm(SourceText name, List<ValueDeclaration> fields, Map<String, SourceText> links) {
  static RecordsForm none(SourceText name) {
    return new RecordsForm(name, List.of(), Map.of());
  }

  static RecordsForm read(YamlValue.Named named, Mentions mentions) {
    Fields fields = named.fields(MappingKeys.RECORDS_FORM);
    String table = named.name().text();
    List<ValueDeclaration> usual = ValuesReader.read(fields, "fields");
    mentions.declare(new Symbol(Symbol.Sort.RECORDS, table), named.name().place());
    for (ValueDeclaration field : usual) {
      mentions.declare(
          new Symbol(Symbol.Sort.FIELD, table, field.name().text()), field.name().place());
    }
    Map<String, SourceText> links = new LinkedHashMap<>();
    BiConsumer<SourceText, SourceText> link =
        (field, target) -> {
          mentions.use(new Symbol(Symbol.Sort.FIELD, table, field.text()), field.place());
          mentions.use(new Symbol(Symbol.Sort.RECORDS, target.text()), target.place());
          links.put(Names.key(field.text()), target);
        };
    for (YamlValue given : fields.each("links")) {
      if (given.node() instanceof YamlNode.Mapping) {
        for (YamlValue.Named field : given.names()) {
          field
              .value()
              .text("the name of a table of records")
              .ifPresent(it -> link.accept(field.name(), it));
        }
      } else {
        for (YamlValue field : given.oneOrMore()) {
          field.text("a name").ifPresent(it -> link.accept(it, named.name()));
        }
      }
    }
    return new RecordsForm(named.name(), usual, links);
  }

  RecordsForm with(RecordsForm later) {
    Map<String, ValueDeclaration> both = new LinkedHashMap<>();
    Stream.concat(fields.stream(), later.fields.stream())
        .forEach(it -> both.put(Names.key(it.name().text()), it));
    Map<String, SourceText> allLinks = new LinkedHashMap<>(links);
    allLinks.putAll(later.links);
    return new RecordsForm(name, List.copyOf(both.values()), allLinks);
  }

  List<String> fieldNames() {
    return fields.stream().map(it -> it.name().text()).toList();
  }

  RecordsDeclaration emptyTable() {
    return new RecordsDeclaration(
        name,
        new RecordTable(name.text(), fieldNames(), List.of(), List.of()),
        fields.stream().map(ValueDeclaration::first).toList(),
        List.of(),
        List.of(),
        links,
        false);
  }

  /** Reports each text in a link, or in its list or dictionary, that is neither a key nor empty. */
  static void checkLinks(YamlValue link, String table, Set<String> keys) {
    if (link.node() instanceof YamlNode.Mapping choices) {
      choices.entries().forEach(it -> checkLinks(link.part(it.value(), link.label()), table, keys));
    } else if (link.node() instanceof YamlNode.Sequence) {
      link.oneOrMore().forEach(it -> checkLinks(it, table, keys));
    } else if (link.node() instanceof YamlNode.Scalar written) {
      String key = keyIn(written);
      if (!key.isEmpty() && !keys.contains(key)) {
        link.misspelt(
            quote(table) + " has no record with the key " + quote(key),
            key,
            keys,
            "add that record, or write \"\" to lead nowhere");
      }
    }
  }

  /** A number stands for its text, as it does in a key. */
  static String keyIn(YamlNode.Scalar link) {
    return Literals.number(link).filter(Double::isFinite).map(Numbers::text).orElse(link.text());
  }
}
