package fastloop.lang.frame;

import static fastloop.lang.source.Printable.quote;

import fastloop.lang.source.Correction;
import fastloop.lang.source.Diagnostic;
import fastloop.lang.source.Names;
import fastloop.lang.source.Place;
import fastloop.lang.source.YamlNode.Entry;
import fastloop.lang.source.YamlNode.Mapping;
import fastloop.lang.source.YamlNode.Scalar;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** A mapping whose keys have been checked against its {@link MappingKeys}. */
public final class Fields {
  private final MappingKeys form;
  private final YamlValue mapping;
  private final Map<String, List<Entry>> byKey = new HashMap<>();
  private boolean hasUnknownKey;

  Fields(MappingKeys form, YamlValue mapping, List<Entry> entries) {
    this.form = form;
    this.mapping = mapping;
    List<Entry> unknown = new ArrayList<>();
    for (Entry entry : entries) {
      if (form.field(entry.key().text()).isPresent()) {
        addKnown(entry);
      } else {
        unknown.add(entry);
      }
    }
    unknown.forEach(this::addUnknown);
  }

  MappingKeys form() {
    return form;
  }

  /** The same mapping with only these keys. */
  Fields only(List<String> keys) {
    Fields some = new Fields(form, mapping, List.of());
    some.byKey.putAll(byKey);
    some.byKey.keySet().retainAll(keys);
    return some;
  }

  /** Reports an error at the whole mapping. */
  void error(String message, String fix) {
    mapping.error(message, fix);
  }

  /** Where a key stands; or the whole mapping, if it lacks that key. */
  public Place placeOf(String key) {
    return has(key) ? byKey.getOrDefault(key, List.of()).get(0).key().place() : place();
  }

  public Place place() {
    return mapping.place();
  }

  public boolean has(String key) {
    return byKey.containsKey(key);
  }

  public Optional<YamlValue> get(String key) {
    return has(key) ? each(key).stream().findFirst() : Optional.empty();
  }

  /**
   * The values of a key and of its repeats, so that names declared under a repeat are known later.
   */
  List<YamlValue> each(String key) {
    MappingKeys.Field field = form.field(key).orElseThrow();
    return byKey.getOrDefault(key, List.of()).stream()
        .map(
            entry ->
                new YamlValue(
                    entry.value(),
                    '"' + key + '"',
                    key + ": " + field.example(),
                    mapping.diagnostics()))
        .toList();
  }

  public Optional<YamlValue> required(String key) {
    if (!has(key)) {
      lacks('"' + key + '"', key);
    }
    return get(key);
  }

  /** Reports a missing key, unless an unknown key may be a misspelling of the missing key. */
  public void lacks(String what, String exampleKey) {
    if (!hasUnknownKey) {
      String example = form.field(exampleKey).orElseThrow().example();
      mapping
          .diagnostics()
          .add(
              Diagnostic.error(
                      place(),
                      form.what() + " needs " + what,
                      "add, for example, " + exampleKey + ": " + example)
                  .offering(
                      exampleKey.equals("at") || exampleKey.equals("size")
                          ? List.of(new Correction.AddKey(place(), exampleKey, example))
                          : List.of()));
    }
  }

  /** Reports an error at a key, if the mapping has the key. */
  public void refuse(String key, String message, String fix) {
    byKey.getOrDefault(key, List.of()).stream()
        .findFirst()
        .ifPresent(entry -> mapping.diagnostics().error(entry.key().place(), message, fix));
  }

  /**
   * Refuses each listed key that the mapping has, with a message that starts with the key's name.
   */
  void refuseAll(List<String> keys, String problem, String fix) {
    keys.stream().filter(this::has).forEach(key -> refuse(key, quote(key) + " " + problem, fix));
  }

  private void addKnown(Entry entry) {
    Scalar key = entry.key();
    List<Entry> same = byKey.computeIfAbsent(key.text(), text -> new ArrayList<>());
    if (!same.isEmpty()) {
      mapping
          .diagnostics()
          .error(
              key.place(),
              "the key "
                  + quote(key.text())
                  + " is repeated; the first is on "
                  + same.get(0).key().place().seenFrom(key.place()),
              form.equals(MappingKeys.EVENT)
                  ? "put several sentences in one | block, or start a new event with \"- \""
                  : "give it once, with all that belongs to it");
    }
    same.add(entry);
  }

  /** A misspelt key is read as the intended key, which spares the errors that would follow. */
  private void addUnknown(Entry entry) {
    String key = entry.key().text();
    List<String> candidates = form.strays().containsKey(key) ? List.of() : form.keys();
    Optional<String> meant = Names.nearest(key, candidates).filter(nearest -> !has(nearest));
    meant.ifPresent(nearest -> byKey.put(nearest, List.of(entry)));
    hasUnknownKey |= meant.isEmpty();
    mapping
        .diagnostics()
        .add(
            Diagnostic.error(
                    entry.key().place(),
                    "unknown key " + quote(key) + " in " + form.what(),
                    fixForUnknown(entry))
                .suggesting(key, Names.nearest(key, candidates))
                .offering(YamlValue.spaceAfterColon(entry.key())));
  }

  private String fixForUnknown(Entry entry) {
    String key = entry.key().text();
    String keys = "the keys here are " + String.join(", ", form.keys());
    if (YamlValue.lacksSpace(key)) {
      return "a key's colon needs a space after it";
    }
    if (entry.value().isBlank() && !entry.key().isFollowedBy(':')) {
      return "inside { }, a comma starts a new key; put a list in [ ], text in quotes, and sentences in a | block";
    }
    String stray = form.strays().get(key);
    if (stray != null) {
      return stray;
    }
    if (form.equals(MappingKeys.FILE) && key.equals("steps")) {
      return "a play test is run by \"fastloop test\", or shown by \"fastloop run --replay\"";
    }
    if (form.equals(MappingKeys.FILE) && MappingKeys.EVENT.field(key).isPresent()) {
      return "an event is an item in the list \"events\"";
    }
    if (form.equals(MappingKeys.GROUP) && MappingKeys.EVENT.field(key).isPresent()) {
      return "a group's events go in its list \"events\"";
    }
    if (key.equals("blend") && form.field("layer").isPresent()) {
      return "put it on a layer that has a \"blend\", or make it an object";
    }
    if (MappingKeys.FILE.field(key).isPresent()) {
      return "if it is meant for the whole file, take away its indentation; " + keys;
    }
    if (form.field("values").isPresent() && Literals.number(entry.value()).isPresent()) {
      return "a value of your own goes in \"values\"; " + keys;
    }
    if (form.equals(MappingKeys.FILE) && entry.value() instanceof Mapping) {
      return "if it belongs to a key above, such as \"objects\", indent it; " + keys;
    }
    return keys;
  }
}
