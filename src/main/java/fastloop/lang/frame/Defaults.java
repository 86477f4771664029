package fastloop.lang.frame;

import fastloop.lang.source.Mentions;
import fastloop.lang.source.Names;
import fastloop.lang.source.Symbol;
import fastloop.lang.source.YamlNode.Entry;
import fastloop.lang.source.YamlNode.Mapping;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** Reads {@code defaults}: objects and tables of records that another file may declare again. */
final class Defaults {
  /** A name with its keys, and the file from which its paths start. */
  record Written(YamlValue.Named named, Path file) {
    String key() {
      return Names.key(named.name().text());
    }
  }

  /** An object with any of these has a look of its own. */
  private static final Set<String> PICTURES =
      Set.of("image", "aseprite", "pixels", "sprite", "animations", "circle", "nine slice");

  private static final Set<String> BESIDES_THE_LOOK =
      Set.of(
          "values", "is", "parts", "type", "layer", "order", "visible", "counter", "hotspot",
          "mask");

  private final Map<String, Written> objects = new LinkedHashMap<>();
  private final Map<String, RecordsForm> records = new LinkedHashMap<>();

  private final Mentions mentions;

  Defaults(Mentions mentions) {
    this.mentions = mentions;
  }

  /** Two defaults for a name add up. Where they differ, the later wins. */
  void read(YamlValue given, Path file) {
    Fields fields = given.fields(MappingKeys.DEFAULTS).orElse(null);
    if (fields == null) {
      return;
    }
    for (YamlValue each : fields.each("objects")) {
      for (YamlValue.Named named : each.names()) {
        Written object = new Written(named, file);
        objects.merge(object.key(), object, (earlier, later) -> over(later, earlier));
      }
    }
    for (YamlValue each : fields.each("records")) {
      for (YamlValue.Named named : each.names()) {
        RecordsForm form = RecordsForm.read(named, mentions);
        records.merge(Names.key(named.name().text()), form, RecordsForm::with);
      }
    }
  }

  /** The default objects, each under the first declaration of its name, and then the others. */
  List<Written> objectsWith(List<Written> declared) {
    Map<String, Written> untouched = new LinkedHashMap<>(objects);
    Map<String, Written> changed = new LinkedHashMap<>(objects);
    List<Written> others = new ArrayList<>();
    for (Written object : declared) {
      Written usual = untouched.remove(object.key());
      if (usual == null) {
        others.add(object);
      } else {
        changed.put(object.key(), over(object, usual));
      }
    }
    others.addAll(0, changed.values());
    return others;
  }

  /** The declared tables, and an empty table for each default that no file has declared. */
  List<RecordsDeclaration> recordsWith(List<YamlValue.Named> declared) {
    Map<String, RecordsForm> untouched = new LinkedHashMap<>(records);
    List<RecordsDeclaration> tables = new ArrayList<>();
    List<Map<String, YamlValue>> rows = new ArrayList<>();
    Map<String, Set<String>> keysByTable = new HashMap<>();
    for (YamlValue.Named table : declared) {
      Map<String, YamlValue> own = RecordsReader.rows(table.value());
      rows.add(own);
      keysByTable.putIfAbsent(Names.key(table.name().text()), own.keySet());
    }
    records.keySet().forEach(table -> keysByTable.putIfAbsent(table, Set.of()));
    for (int i = 0; i < declared.size(); i++) {
      YamlValue.Named table = declared.get(i);
      RecordsForm form = untouched.remove(Names.key(table.name().text()));
      tables.add(
          RecordsReader.read(
              table,
              rows.get(i),
              form == null ? RecordsForm.none(table.name()) : form,
              keysByTable));
    }
    untouched.values().forEach(form -> tables.add(form.emptyTable()));
    return tables;
  }

  private Written over(Written own, Written usual) {
    String name = own.named.name().text();
    mentions.declare(new Symbol(Symbol.Sort.OBJECT, name), usual.named.name().place());
    YamlValue given = own.named.value();
    if (!(usual.named.value().node() instanceof Mapping usualKeys)) {
      return own;
    }
    List<Entry> entries = new ArrayList<>(given.entries().orElse(List.of()));
    boolean hasPicture = entries.stream().anyMatch(it -> PICTURES.contains(it.key().text()));
    for (Entry entry : usualKeys.entries()) {
      String key = entry.key().text();
      Optional<Entry> same = find(entries, entry);
      if (same.isEmpty() && (!hasPicture || BESIDES_THE_LOOK.contains(key))) {
        entries.add(entry);
      } else if (same.isPresent() && key.equals("values")) {
        entries.set(entries.indexOf(same.get()), bothValues(name, same.get(), entry));
      }
    }
    YamlValue both = given.part(new Mapping(given.place(), entries), given.label());
    return new Written(new YamlValue.Named(own.named.name(), both), own.file);
  }

  private Entry bothValues(String object, Entry own, Entry usual) {
    if (!(own.value() instanceof Mapping values && usual.value() instanceof Mapping usualValues)) {
      return own;
    }
    List<Entry> both = new ArrayList<>(values.entries());
    for (Entry value : usualValues.entries()) {
      Optional<Entry> same = find(values.entries(), value);
      if (same.isEmpty()) {
        both.add(value);
      } else {
        Symbol symbol = new Symbol(Symbol.Sort.VALUE, object, value.key().text());
        mentions.declare(symbol, value.key().place());
        mentions.use(symbol, same.get().key().place());
      }
    }
    return new Entry(own.key(), new Mapping(values.place(), both));
  }

  private static Optional<Entry> find(List<Entry> entries, Entry wanted) {
    String key = Names.key(wanted.key().text());
    return entries.stream().filter(it -> Names.key(it.key().text()).equals(key)).findFirst();
  }
}
