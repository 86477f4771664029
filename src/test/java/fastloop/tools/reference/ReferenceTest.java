package fastloop.tools.reference;

import static org.assertj.core.api.Assertions.assertThat;

import fastloop.Sheets;
import fastloop.lang.game.CompiledFrame;
import fastloop.lang.script.Event;
import fastloop.lang.script.Expr;
import fastloop.lang.script.Variable;
import fastloop.lang.source.Diagnostics;
import fastloop.lang.source.Workspace;
import fastloop.lang.vocabulary.Declaration;
import fastloop.lang.vocabulary.Slot;
import fastloop.lang.vocabulary.Vocabulary;
import fastloop.runtime.game.RunningGame;
import fastloop.runtime.input.TickInput;
import fastloop.runtime.sentences.Effect;
import fastloop.runtime.sentences.SentenceForm;
import fastloop.runtime.sentences.Topic;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class ReferenceTest {
  /** The sounds and frames that examples name. */
  private static final Path EXAMPLE_FILES =
      Path.of("src/test/resources/fastloop/lang/game/examples");

  @Test
  void thePageIsWhatTheDeclarationsSay() throws IOException {
    Path page = Path.of("docs", "reference.md");
    if (System.getProperty("update") != null) {
      Files.writeString(page, ReferencePage.markdown());
    }

    assertThat(Files.readString(page))
        .as("docs/reference.md is stale; run: mvn test -Dtest=ReferenceTest -Dupdate")
        .isEqualToNormalizingNewlines(ReferencePage.markdown());
  }

  static List<Declaration> declarations() {
    return Vocabulary.STANDARD.declarations();
  }

  @ParameterizedTest
  @MethodSource("declarations")
  void eachExampleUsesItsSentenceAndRuns(Declaration declaration, @TempDir Path folder)
      throws IOException {
    String example = declaration.example();
    String event =
        switch (declaration.role()) {
          case CONDITION -> "if: |\n      " + example + "\n    then: Add 1 to Score";
          case ACTION -> "then: |\n      " + example;
          case DURATION -> "then: |\n      Wait " + example;
          default -> "then: |\n      Set Name to \"\" + (" + example + ")";
        };
    Class<?> topic = declaration.method().getDeclaringClass();
    Files.writeString(folder.resolve("topic.yaml"), topic.getAnnotation(Topic.class).sheet());
    if (Files.isDirectory(EXAMPLE_FILES)) {
      try (Stream<Path> files = Files.list(EXAMPLE_FILES)) {
        for (Path each : files.toList()) {
          Files.copy(each, folder.resolve(each.getFileName()));
        }
      }
    }
    String sheet = "include: [topic.yaml]\n" + ReferencePage.EXAMPLE_FRAME + "  - " + event;
    if (declaration.form() == SentenceForm.RETURN) {
      Slot last = declaration.slots().get(declaration.slots().size() - 1);
      String result =
          Map.of("text", "''", "list", "[]", "dictionary", "{}", "grid", "[[]]")
              .getOrDefault(last.name(), "0");
      sheet =
          "include: topic.yaml\nevents: [then: Call F()]\nfunctions: {F: {result: %s, events: [then: '%s']}}"
              .formatted(result, example);
    } else if (declaration.form() == SentenceForm.STOP_REPEATING) {
      sheet += "\n    if: Repeat 2 times";
    } else if (declaration.has(Effect.FAILS)) {
      sheet += "\n    if: Never";
    }
    Path file = Files.writeString(folder.resolve("frame.yaml"), sheet);
    Diagnostics diagnostics = new Diagnostics();
    Optional<CompiledFrame> frame = CompiledFrame.load(file, List.of(), Map.of(), diagnostics);
    assertThat(frame).as(diagnostics.render()).isPresent();
    RunningGame game = frame.orElseThrow().start(0);
    game.tick(TickInput.NONE);
    // Fails if the sentence takes a type of constant that the image has no codec for.
    assertThat(frame.orElseThrow().build().image()).isNotEmpty();

    assertThat(sentencesOfLastEvent(file)).contains(declaration);
  }

  private static List<Declaration> sentencesOfLastEvent(Path file) {
    List<Event> events = Sheets.analyse(new Workspace(), file).script().orElseThrow().events();
    Event last =
        events.stream()
            .filter(event -> event.place().file().name().endsWith("frame.yaml"))
            .max(Comparator.comparingInt(event -> event.place().start()))
            .orElseThrow();
    List<Declaration> used = new ArrayList<>();
    Consumer<Expr> note =
        part -> {
          if (part instanceof Expr.Call call) {
            used.add(call.declaration());
          } else if (part instanceof Expr.Read read
              && read.variable() instanceof Variable.BuiltIn value) {
            used.add(value.declaration());
          }
        };
    Stream.concat(Stream.ofNullable(last.trigger()), last.calls())
        .forEach(call -> call.visit(note));
    return used;
  }
}
