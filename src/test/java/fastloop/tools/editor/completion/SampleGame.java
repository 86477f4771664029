package fastloop.tools.editor.completion;

import fastloop.Sheets;
import fastloop.lang.source.Folders;
import fastloop.lang.source.Workspace;
import fastloop.tools.editor.Cursor;
import fastloop.tools.editor.Document;
import fastloop.tools.editor.EditedProject;
import fastloop.tools.lsp.TestEditor;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** A small game on disk, in whose files a test puts a text with a cursor. */
final class SampleGame {
  static final String LEVEL = "frames/level.yaml";
  static final String OPENING = "include: ../eventsheets/base.yaml\nsize: [64, 64]\n";

  private static final String BASE =
      """
      include: std:platformer
      globals: {Score: 0, Name: "Ana", Path: [1], Bag: {a: 1}, Board: [[0]]}
      records: {Weapons: {sword: {Damage: 3}}}
      particles: {Sparks: {}}
      map: {cell: 8, legend: {x: {color: "#fff", class: name, properties: {name: 1}}}, rows: x}
      layers: {Main: {}, Sky: {}}
      objects:
        Hero:
          is: Platformer
          parts: Feet
          values: {Lives: 3, PathX: [0], PathY: [0]}
          animations: {Walk: {size: [8, 8]}}
        Bat: {is: Enemy, values: {HP: 3}, animations: {Fly: {size: [8, 8]}}}
        Feet: {size: [8, 1]}
        Label: {text: "a"}
        Start: {size: [8, 8]}
        Bar: {counter: bar, size: [8, 2]}
        Ann's, "cat": {size: [1, 1]}
      functions:
        # Takes *one* life.
        Hurt: {parameters: {Amount: 0}, events: [then: Subtract Amount from Lives]}
        Double: {parameters: {N: 0}, result: 0, events: [then: Return N * 2]}
      events:
        - {group: Bonus, events: []}
        - if: On loop "step"
          then: |
            (Hero) Start timer "stun" for 1 second
            Start timer "wave" for 1 second
      """;

  private final Path folder;
  private final EditedProject project;

  SampleGame(Path temporary) throws IOException {
    folder = temporary.toRealPath();
    Path examples = Path.of("src/test/resources/fastloop/lang/game/examples");
    Files.copy(examples.resolve("hit.wav"), make("sounds/hit.wav"));
    Files.writeString(make("eventsheets/base.yaml"), BASE);
    Files.writeString(make(LEVEL), OPENING);
    Files.writeString(make("frames/level2.yaml"), "size: [8, 8]\n");
    for (String file :
        List.of("sprites/hero.png", "maps/cave.tmx", "fonts/title.ttf", "tests/a.png")) {
      Files.writeString(make(file), "");
    }
    project = new EditedProject(List.of(folder));
    project.analyse(folder.resolve(LEVEL));
  }

  private Path make(String name) throws IOException {
    Folders.makeFor(folder.resolve(name));
    return folder.resolve(name);
  }

  /** The frame with more lines. A text that starts with "if" or "then" is put into an event. */
  Offer at(String lines) {
    String text = lines.replace("⏎", "\n");
    return in(LEVEL, OPENING + (text.matches("(?s)(if|then):.*") ? "events:\n  - " : "") + text);
  }

  /** With no cursor in the text, the cursor is at its end. */
  Offer in(String file, String marked) {
    int at =
        marked.contains(TestEditor.CURSOR) ? marked.indexOf(TestEditor.CURSOR) : marked.length();
    String[] before = marked.substring(0, at).split("\n", -1);
    Document document = new Document(folder.resolve(file), marked.replace(TestEditor.CURSOR, ""));
    Cursor cursor =
        document.cursorAt(new Document.Spot(before.length - 1, before[before.length - 1].length()));
    return new Offer(cursor, Completer.at(project.with(document), cursor));
  }

  /** The errors of the frame with more lines. */
  List<String> errors(String lines) {
    Workspace workspace = new Workspace();
    workspace.setUnsavedText(folder.resolve(LEVEL), OPENING + lines);
    return Sheets.analyse(workspace, folder.resolve(LEVEL)).diagnostics().all().stream()
        .map(
            it ->
                it.place().file().text().lines().toList().get(it.place().line() - 1)
                    + ": "
                    + it.message())
        .toList();
  }

  record Offer(Cursor cursor, List<Completion> all) {
    List<String> labels() {
      return all.stream().map(Completion::label).toList();
    }

    /** The cursor's line once the first completion is taken. */
    String line() {
      Completion first = all.get(0);
      return (cursor.lineText().substring(0, first.from())
              + first.text().plain()
              + cursor.lineText().substring(first.to()))
          .strip();
    }
  }
}
