package fastloop.tools.editor.completion;

import fastloop.lang.frame.MappingKeys;
import fastloop.lang.frame.ValueShape;
import fastloop.lang.source.Names;
import fastloop.tools.editor.completion.Candidate.Description;
import fastloop.tools.editor.completion.Completion.Sort;
import fastloop.tools.editor.completion.GameNames.Value;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The keys that can be written at the cursor, each with a blank for its value. */
final class KeyCandidates {
  private static final Pattern NUMBER = Pattern.compile("-?\\d+(\\.\\d+)?");

  private final YamlCursor cursor;
  private final GameNames names;

  KeyCandidates(YamlCursor cursor, GameNames names) {
    this.cursor = cursor;
    this.names = names;
  }

  List<Candidate> at(AllowedShapes shapes) {
    List<Candidate> all = new ArrayList<>();
    Set<String> present = cursor.beside().entries().keySet();
    addFields(all, shapes, present, "");
    if (!cursor.isKey() && present.isEmpty()) {
      addFields(all, shapes.ofItems(), Set.of(), "- ");
    }
    if (!shapes.all(ValueShape.Named.class).isEmpty()) {
      Set<String> taken = present.stream().map(Names::key).collect(Collectors.toSet());
      chosenNames(shapes).stream()
          .filter(it -> !taken.contains(Names.key(it.label())))
          .map(it -> cursor.hasColon() ? it : it.between("", ": "))
          .forEach(all::add);
    }
    return all;
  }

  private void addFields(
      List<Candidate> all, AllowedShapes shapes, Set<String> present, String dash) {
    List<MappingKeys> forms = shapes.all(MappingKeys.class);
    // An entry of "events" is an event, a group or an include, by the keys that it has so far.
    long most = forms.stream().mapToLong(it -> shared(it, present)).max().orElse(0);
    String indent = "\n" + cursor.hangingIndent() + " ".repeat(dash.length());
    for (MappingKeys form : forms) {
      if (shared(form, present) < most) {
        continue;
      }
      if (form.keys().contains("then") && most == 0 && !cursor.isKey()) {
        all.add(newEvent(dash, indent));
      }
      for (MappingKeys.Field field : form.fields()) {
        String key = field.key();
        boolean secondIf =
            key.endsWith("if") && (present.contains("if") || present.contains("else if"));
        if (!present.contains(key) && !secondIf) {
          Template text =
              cursor.hasColon()
                  ? Template.of(key)
                  : Template.of(dash + key + ":").then(value(field, indent + "  "));
          Description description =
              new Description(
                  "key of " + form.what(),
                  Operands.asMarkdown(field.help()),
                  key + ": " + field.example());
          all.add(
              new Candidate(dash + key, Sort.KEY, text, description)
                  .foundBy(List.of(key, dash + key), List.of()));
        }
      }
    }
  }

  private static long shared(MappingKeys form, Set<String> present) {
    return form.keys().stream().filter(present::contains).count();
  }

  private static Candidate newEvent(String dash, String indent) {
    Template text =
        Template.of(dash + "if: ")
            .then(Template.blank(""))
            .then(indent + "then: ")
            .then(Template.blank(""));
    Description description =
        new Description(
            "new event",
            "When the conditions hold, the actions run.",
            "- if: Score > 10\n  then: Add 1 to Lives");
    return new Candidate(dash + "if … then …", Sort.EVENT, text, description)
        .foundBy(List.of("if …", "- if …"), List.of("new", "event", "when"));
  }

  /** What follows the colon: the example to type over, or else the place for names or keys. */
  private Template value(MappingKeys.Field field, String indent) {
    List<ValueShape> shapes = AllowedShapes.choices(field.takes());
    ValueShape first = shapes.get(0);
    String example = field.example();
    if (first instanceof ValueShape.Words words) {
      return Template.of(" ").then(Template.choice(example, words.words()));
    } else if (first == ValueShape.Plain.FLAG && shapes.size() == 1) {
      return Template.of(" ")
          .then(
              Template.choice(
                  example, List.of(example, String.valueOf(!Boolean.parseBoolean(example)))));
    } else if (first == ValueShape.Plain.COLOR && example.startsWith("\"")) {
      return Template.blank(example.replace("\"", "")).between(" \"", "\"");
    } else if (example.matches("[-\\d\\[\\]., ]+")) {
      Template numbers = Template.of(" ");
      Matcher number = NUMBER.matcher(example);
      int done = 0;
      for (; number.find(); done = number.end()) {
        numbers =
            numbers
                .then(example.substring(done, number.start()))
                .then(Template.blank(number.group()));
      }
      return numbers.then(example.substring(done));
    } else if (first instanceof ValueShape.Plain) {
      return Template.of(" ");
    }
    boolean isList = first instanceof ValueShape.Items;
    return cursor.inBrackets()
        ? Template.blank("").between(isList ? " [" : " {", isList ? "]" : "}")
        : Template.of(indent + (isList ? "- " : ""));
  }

  private List<Candidate> fieldsOfTable(String table) {
    return names
        .recordsCalled(table)
        .flatMap(it -> Candidate.names(it.fields(), Sort.KEY, "field of " + it.name()).stream())
        .toList();
  }

  /** Where the user chooses the keys, those that already mean something. */
  private List<Candidate> chosenNames(AllowedShapes shapes) {
    List<YamlLevel> levels = cursor.levels();
    if (levels.size() == 3 && levels.get(0).is("records")) {
      return fieldsOfTable(Objects.requireNonNullElse(levels.get(1).key(), ""));
    }
    YamlLevel owner = levels.get(levels.size() - 1);
    List<Value> values =
        switch (shapes.below() == 0 ? shapes.field() : "") {
          case "values" ->
              Stream.concat(owner.namesOf("object").stream(), owner.namesOf("is").stream())
                  .flatMap(it -> names.holder(it).stream())
                  .flatMap(it -> it.values().stream())
                  .toList();
          case "globals", "save" ->
              levels.get(0).entries().containsKey("frame") ? names.globals() : List.of();
          default -> List.of();
        };
    return Stream.concat(
            values.stream()
                .map(
                    it ->
                        new Candidate(
                            it.name(),
                            Sort.KEY,
                            Template.of(it.name()),
                            Operands.describe(it, "value"))),
            shapes.all(ValueShape.Named.class).stream()
                .flatMap(it -> Candidate.names(it.usual(), Sort.KEY, "").stream()))
        .toList();
  }
}
