package fastloop.lang.check;

import static org.assertj.core.api.Assertions.assertThat;

import fastloop.Sheets;
import fastloop.lang.frame.Frame;
import fastloop.lang.frame.FrameLoader;
import fastloop.lang.script.CheckedProbe;
import fastloop.lang.script.Event;
import fastloop.lang.script.Probe;
import fastloop.lang.script.Script;
import fastloop.lang.selection.ReachSurvey;
import fastloop.lang.source.Diagnostic;
import fastloop.lang.source.Diagnostics;
import fastloop.lang.source.Mentions;
import fastloop.lang.source.SourceText;
import fastloop.lang.source.Symbol;
import fastloop.lang.source.Workspace;
import fastloop.lang.vocabulary.Vocabulary;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class AnalysisTest extends Analysing {
  /** Its last event has errors. */
  private static final String FRAME =
      """
      globals: {Score: 0}
      saved: [score]
      layers: {Sky: {}}
      qualifiers:
        Enemy: {values: {HP: 3}}
      objects:
        Bat: {sprite: bat.yaml, is: [Enemy], values: {HP: 1, Mood: 0}, layer: Sky}
        Rat: {size: [8, 8], is: [Enemy], values: {Mood: 0}, parts: [Tail]}
        Tail: {size: [1, 1]}
      instances:
        - {object: Bat, at: [0, 0], values: {Mood: 2}, animation: Fly}
      functions:
        Hurt:
          parameters: {By: 0}
          events:
            - then: [Subtract By from HP(Enemy), Raise signal "ouch"]
      events:
        - group: Play
          events:
            - if: On loop "step"
              then: (Bat) Start timer "rest" for 1 second
        - if: On signal "ouch"
          then: "Jump to frame \\"next.yaml\\""
        - if: Timer "rest" of Bat ends
          then: |
            (Bat) Change animation to "fly"
            (Bat) Hurt(Mood)
            Start loop "STEP" 2 times
        - if: Mood(Enemy) > Nothing
          then: |
            Frobnicate the Score
            Set Score to Mood(Enemy) + "text"
            Deactivate group "Play"
            Hide layer "Sky"
      """;

  private static final String OTHER_NAMES =
      """
      defaults:
        objects: {Cursor: {size: [8, 8], values: {Blinks: true}}}
        records: {Rooms: {fields: {Exit: ""}, links: [Exit]}}
      objects: {Cursor: {values: {Blinks: false}}}
      records: {Rooms: {hall: {Exit: hall}}}
      particles: {Dust: {}}
      players: {Ana: {}}
      functions:
        Enter: {parameters: {Room: ""}, links: {Room: Rooms}}
      events:
        - locals: {N: 0}
          if: For each Key$ in Keys(Rooms)
          then: |
            Log Exit of Rooms(Key$)
            Emit N "Dust" at (0, 0)
          events: [{if: ("Ana") holds left},
            {if: For N from 1 to 2,
             then: Log N}]
      """;

  private Analysis analysis() throws IOException {
    write("bat.yaml", "animations:\n  Fly: {size: [8, 8]}");
    write("next.yaml", "");
    return analyse(FRAME);
  }

  /** A star marks a declaration. */
  @ParameterizedTest
  @CsvSource(
      textBlock =
          """
          OBJECT,    '',    bat,   *7:Bat 11:Bat 21:Bat 24:Bat 26:Bat 27:Bat
          OBJECT,    '',    Tail,  8:Tail *9:Tail
          QUALIFIER, '',    Enemy, *5:Enemy 7:Enemy 8:Enemy 16:Enemy 32:Enemy
          GLOBAL,    '',    Score, *1:Score 2:score 32:Score
          VALUE,     Enemy, HP,    *5:HP 7:HP 16:HP
          VALUE,     Bat,   Mood,  *7:Mood 11:Mood 27:Mood 32:Mood
          VALUE,     Rat,   Mood,  *8:Mood 32:Mood
          LOCAL,     Hurt,  By,    *14:By 16:By
          FUNCTION,  '',    Hurt,  *13:Hurt 27:Hurt
          LOOP,      '',    step,  *20:step 28:STEP
          SIGNAL,    '',    ouch,  16:ouch *22:ouch
          TIMER,     '',    rest,  *21:rest 24:rest
          GROUP,     '',    Play,  *18:Play 33:Play
          ANIMATION, Bat,   Fly,   *2:Fly 11:Fly 26:fly
          LAYER,     '',    Sky,   *3:Sky 7:Sky 34:Sky
          """)
  void everySortOfNameHasItsDeclarationsAndUses(
      Symbol.Sort sort, String owner, String name, String mentions) throws IOException {
    assertThat(listed(analysis().mentions().of(new Symbol(sort, owner, name)))).isEqualTo(mentions);
  }

  @ParameterizedTest
  @CsvSource(
      textBlock =
          """
          OBJECT,    '',     Cursor, *2:Cursor *4:Cursor
          VALUE,     Cursor, Blinks, *2:Blinks *4:Blinks
          RECORDS,   '',     Rooms,  *3:Rooms *5:Rooms 9:Rooms 12:Rooms 14:Rooms
          FIELD,     Rooms,  Exit,   *3:Exit 3:Exit *5:Exit 14:Exit
          PARTICLES, '',     Dust,   *6:Dust 15:Dust
          PLAYER,    '',     Ana,    *7:Ana 16:Ana
          LOCAL,     Enter,  Room,   *9:Room 9:Room
          """)
  void soHaveDefaultsRecordsParticlesAndPlayers(
      Symbol.Sort sort, String owner, String name, String mentions) throws IOException {
    assertThat(listed(analyse(OTHER_NAMES).mentions().of(new Symbol(sort, owner, name))))
        .isEqualTo(mentions);
  }

  @Test
  void anInnerLocalIsAnotherSymbolThanTheLocalThatItHides() throws IOException {
    Mentions mentions = analyse(OTHER_NAMES).mentions();
    assertThat(mentions.named("n").stream().map(Mentions.Mention::symbol).distinct())
        .extracting(it -> listed(mentions.of(it)))
        .containsExactly("*11:N 15:N", "*17:N 18:N");
  }

  private static String listed(List<Mentions.Mention> mentions) {
    return mentions.stream()
        .sorted(
            Comparator.comparingInt((Mentions.Mention it) -> it.place().line())
                .thenComparingInt(it -> it.place().start()))
        .map(it -> (it.declares() ? "*" : "") + it.place().line() + ":" + it.place().text())
        .collect(Collectors.joining(" "));
  }

  @Test
  void aValueOfAQualifiersMembersMeansEachMembersValue() throws IOException {
    assertThat(analysis().mentions().at(folder.resolve("main.yaml"), FRAME.lastIndexOf("Mood") + 1))
        .extracting(Mentions.Mention::symbol)
        .containsExactly(
            new Symbol(Symbol.Sort.VALUE, "Bat", "Mood"),
            new Symbol(Symbol.Sort.VALUE, "Rat", "Mood"));
  }

  @Test
  void thePartialScriptHasTheSentencesWithNoError() throws IOException {
    Analysis analysis = analysis();
    assertThat(analysis.diagnostics().all())
        .extracting(it -> it.place().line())
        .containsExactly(29, 31, 32);
    assertThat(analysis.script()).isEmpty();
    assertThat(eventOnLine(analysis, 29).calls())
        .extracting(it -> it.place().text())
        .containsExactly("Deactivate group \"Play\"", "Hide layer \"Sky\"");
  }

  @Test
  void jumpsAreKnownDespiteErrors() throws IOException {
    assertThat(analysis().jumps())
        .extracting(it -> brief(it.place()) + " " + it.identity())
        .containsExactly("main:23 " + folder.resolve("next.yaml").toRealPath());
  }

  @Test
  void callsAreKnownDespiteErrors() throws IOException {
    Script script = analysis().partialScript().orElseThrow();
    List<String> routines = script.blueprint().loops();
    assertThat(script.calls().reachedFrom(List.of(routines.indexOf("Hurt")), any -> true))
        .extracting(routines::get)
        .containsExactly("Hurt", "ouch");
    assertThat(script.calls().callers(routines.indexOf("step")))
        .extracting(it -> it.call().place().line())
        .containsExactly(28);
  }

  @Test
  void whatAnActionReachesIsKnownDespiteErrors() throws IOException {
    Analysis analysis = analysis();
    Event event = eventOnLine(analysis, 24);
    ReachSurvey.Reached reached =
        new ReachSurvey(analysis.partialScript().orElseThrow())
            .actions().stream()
                .filter(it -> it.action().equals(event.actions().get(0)))
                .findFirst()
                .orElseThrow();
    assertThat(reached.deciding()).containsExactly(event);
  }

  @Test
  void unsavedTextIsAnalysedInPlaceOfItsFile() throws IOException {
    Path frame = write("main.yaml", "globals: {A: 0}");
    Workspace workspace = new Workspace();
    workspace.setUnsavedText(frame, "globals: {B: 0");
    assertThat(Sheets.analyse(workspace, frame).mentions().all())
        .extracting(it -> it.symbol().name())
        .containsExactly("B");
  }

  @Test
  void aFrameThatCannotBeOpenedHasAnAnalysisToo() {
    Analysis analysis = Sheets.analyse(new Workspace(), folder.resolve("none.yaml"));
    assertThat(analysis.partialScript()).isEmpty();
    assertThat(analysis.diagnostics().render()).contains("there is no file");
  }

  @Test
  void eachWatchAndProbeHasItsOwnRefusals() throws IOException {
    Diagnostics diagnostics = new Diagnostics();
    Workspace workspace = new Workspace();
    Frame frame =
        FrameLoader.load(workspace, write("main.yaml", "globals: {A: 0}"), diagnostics)
            .orElseThrow();
    List<SourceText> watches = Stream.of("B", "A").map(it -> SourceText.of("w", it)).toList();
    List<Probe> probes =
        Stream.of("Every 2 ticks and A = \"x\"", "Loops left = 0", "LoopIndex(\"x\") = 0", "A = 1")
            .map(it -> SourceText.of("p", it))
            .map(it -> new Probe(it.place(), List.of(it), List.of()))
            .toList();
    Analysis analysis =
        Checker.check(
            workspace, frame, Vocabulary.STANDARD, watches, probes, new Mentions(), diagnostics);
    assertThat(analysis.watchRefusals()).extracting(List::size).containsExactly(1, 0);
    assertThat(analysis.probeRefusals()).extracting(List::size).containsExactly(1, 1, 1, 0);
    assertThat(analysis.probeRefusals().get(2))
        .extracting(Diagnostic::message)
        .containsExactly("no event handles loop \"x\"");
    Script script = analysis.script().orElseThrow();
    assertThat(script.watches()).extracting(it -> it.place().text()).containsExactly("A");
    assertThat(script.probes()).extracting(CheckedProbe::number).containsExactly(0);
    assertThat(script.blueprint().memories()).isEmpty();
  }

  private static Event eventOnLine(Analysis analysis, int line) {
    return analysis.partialScript().orElseThrow().events().stream()
        .filter(event -> event.place().line() == line)
        .findFirst()
        .orElseThrow();
  }
}
