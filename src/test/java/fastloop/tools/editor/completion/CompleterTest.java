package fastloop.tools.editor.completion;

import static org.assertj.core.api.Assertions.assertThat;

import fastloop.lang.vocabulary.Declaration;
import fastloop.lang.vocabulary.Slot;
import fastloop.lang.vocabulary.Vocabulary;
import fastloop.runtime.sentences.Role;
import fastloop.runtime.sentences.SentenceForm;
import java.io.IOException;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CompleterTest {
  private static SampleGame game;

  @BeforeAll
  static void writeGame(@TempDir Path folder) throws IOException {
    game = new SampleGame(folder);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '→',
      quoteCharacter = '`',
      textBlock =
          """
      then: (Hero) Set X po → - then: (Hero) Set X position to number
      then: set x po → - then: Set X position(Hero) to number
      if: On loop "s → - if: On loop "step"
      if: (Hero) is over → - if: (Hero) is overlapping (Bat)
      if: ("Hero") hit → - if: Collision between (Hero) and (Bat)
      `if: (Hero) is overlapping ` → - if: (Hero) is overlapping (Bat)
      if: (Hero) is overlapping ("B‸ar") and Always → - if: (Hero) is overlapping ("Bat") and Always
      if: not (Bat) is vis → - if: not (Bat) is visible
      if: (Bat) is visible⏎    then: kill → then: (Bat) Destroy
      then: (‸) → - then: (Hero)
      then: Ann → - then: ("Ann's, ""cat\"\"\")
      `then: Set Score ` → - then: Set Score to number
      then: (Bat) Set Alterable Value B to Sc → - then: (Bat) Set Alterable Value B to Score
      if: Start of f → - if: Start of frame
      then: Add 1 to Sc → - then: Add 1 to Score
      then: (Hero) Add 1 to Liv → - then: (Hero) Add 1 to Lives
      then: Set Score to 1 + Ran → - then: Set Score to 1 + Random(n)
      then: Set Score to Dou → - then: Set Score to Double(N)
      then: Set Score to HP(‸) → - then: Set Score to HP(Bat)
      then: Set Score to Count(B‸) → - then: Set Score to Count(Bag)
      then: Set Score to Dam → - then: Set Score to Damage of Weapons("sword")
      then: Set Score to Damage of Weapons("‸") → - then: Set Score to Damage of Weapons("sword")
      then: Hur → - then: Hurt(Amount)
      then: Arm(1, "‸")⏎functions: {Arm: {parameters: {N: 0, With: ""}, links: {With: Weapons}}} → - then: Arm(1, "sword")
      then: (Hero) Platformer ju → - then: (Hero) Platformer jump()
      then: Play sample "hi‸" → - then: Play sample "../sounds/hit.wav"
      then: Jump to frame " → - then: Jump to frame "level2.yaml"
      then: (Bat) Change animation to " → - then: (Bat) Change animation to "Fly"
      then: (Hero) Set tint to "re → - then: (Hero) Set tint to "#e04040"
      then: Hide layer "S → - then: Hide layer "Sky"
      then: Stop loop "st → - then: Stop loop "step"
      if: On signal "lan → - if: On signal "landed"
      if: Timer "w → - if: Timer "wave"
      `then: Activate group ` → - then: Activate group "Bonus"
      then: Emit 5 " → - then: Emit 5 "Sparks"
      then: Tween zoom to 2 over 1 second using "bo → - then: Tween zoom to 2 over 1 second using "bounce in"
      then: Wait 2 t → - then: Wait 2 ticks
      `then: Create (Bat) at (1, 2) ` → - then: Create (Bat) at (1, 2) from (Hero)
      then: Draw a line from (1, 2) to (3, 4) th → - then: Draw a line from (1, 2) to (3, 4) thickness thickness
      if: Upon pressing "sp → - if: Upon pressing "Space"
      if: (Play → - if: (Player 1)
      if: (Player 1) pressed f → - if: (Player 1) pressed fire 1
      if: For row from 1 to 3⏎    then: Add ro → then: Add row
      then: Add Su‸⏎    locals: {Sum: 0} → - then: Add Sum
      functions:⏎  F:⏎    parameters: {Power: 1}⏎    events:⏎      - then: Return Po → - then: Return Power
      then:⏎      - Hero: Des → - Hero: Destroy
      then:⏎      - (Hero) Des → - (Hero) Destroy
      then: |⏎      Add 1 to Score⏎      ‸⏎      Add 1 to Score → (Hero) Destroy
      then: "(Hero) Change an‸" → - then: "(Hero) Change animation sequence to \\"Walk\\""
      then: "Play sample \\"hi‸\\"" → - then: "Play sample \\"../sounds/hit.wav\\""
      then: '(Ann‸' → - then: '("Ann''s, ""cat\"\"\")'
      then: [Hurt(1), (Hero) Set pos‸] → - then: [Hurt(1), '(Hero) Set position at (x, y)']
      events: [{if: Always, then: Crea‸}] → events: [{if: Always, then: 'Create (Hero) at (x, y)'}]
      events:⏎- if: Always⏎  then: Des → then: (Hero) Destroy
      globals: {a: [⏎events:⏎  - if: "oops⏎  - then: [(Hero) Des → - then: [(Hero) Destroy
      if: Always⏎    th → then:
      if: Always⏎  ‸ → - if:
      objects:⏎  A:⏎    si‸: [1, 1] → size: [1, 1]
      objects:⏎  A: {size: [1, 1], col‸} → A: {size: [1, 1], color: "#e04040"}
      objects:⏎  A: {values: {B: 1,⏎      C: 2},⏎     hot‸} → hotspot: top-left}
      objects:⏎  A: {color: blu‸} → A: {color: "#4080e0"}
      objects:⏎  A:⏎    hotspot: bottom-c → hotspot: bottom-center
      objects:⏎  A:⏎    is: [En‸] → is: [Enemy]
      objects:⏎  A:⏎    parts: Fe → parts: Feet
      objects:⏎  A:⏎    layer: S → layer: Sky
      objects:⏎  A:⏎    image: he → image: ../sprites/hero.png
      objects:⏎  A:⏎    font: ‸ → font: ../fonts/title.ttf
      objects:⏎  A:⏎    is: Platformer⏎    values: {speed‸} → values: {SpeedX: }
      records:⏎  Cards:⏎    ace: {Cost: 1}⏎    two:⏎      Co → Cost:
      records:⏎  Cards:⏎    ace: {Cost: 1, Text: a}⏎    two: {Cost: 2, ‸} → two: {Cost: 2, Text: }
      defaults: {records: {Talk: {links: Next}}}⏎records:⏎  Talk:⏎    hello: {Next: ‸} → hello: {Next: hello}
      defaults: {records: {Talk: {links: Ways}}}⏎records:⏎  Talk:⏎    good bye:⏎      Ways: {Go: go‸} → Ways: {Go: good bye}
      defaults: {records: {Talk: {links: {Gives: Weapons}}}}⏎records:⏎  Talk:⏎    hello: {Gives: ‸} → hello: {Gives: sword}
      map: ‸ → map: ../maps/cave.tmx
      instances:⏎  - {object: An‸, at: [1, 2]} → - {object: 'Ann''s, "cat"', at: [1, 2]}
      instances:⏎  - animation: ‸⏎    object: Bat → - animation: Fly
      players:⏎  P:⏎    left: sp → left: Space
      events:⏎  - include: plat → - include: std:platformer
      """)
  void theFirstCompletionIsWhatWasMeant(String typed, String line) {
    assertThat(game.at(typed).line()).isEqualTo(line);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '→',
      quoteCharacter = '`',
      textBlock =
          """
      then → kill delete remove die → Destroy
      then → spawn make → Create (object) at (X, Y)
      then → shoot fire → action point
      then → sound beep → Play sample
      then → level next win jump → Jump to frame
      then → retry restart → Restart the current frame
      then → move walk jump → Move by
      then → teleport → Set position at
      then → hide → Make invisible
      then → show → Reappear
      then → score increase → Add AMOUNT
      then → damage lose → Subtract
      then → say write print → Set text
      then → delay sleep → Wait
      then → timer cooldown → Start timer
      then → rotate spin → Set Angle
      then → flip grow → Set X scale
      then → camera scroll → Follow
      then → explode → Emit
      then → quit exit → End the application
      then → random dice → Random(
      if → touch hit collide → Collision between
      if → click tap → User clicks
      if → key keyboard jump → pressed
      if → timer → Every
      if → ground floor → standing on
      if → near → is within
      if → random → Random(
      """)
  void aPlainWordFindsItsSentenceAmongTheFirstThree(String key, String words, String sentence) {
    for (String word : words.split(" ", -1)) {
      assertThat(game.at(key + ": " + word).labels().stream().limit(3))
          .as(word)
          .anyMatch(it -> it.contains(sentence));
    }
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '→',
      quoteCharacter = '`',
      textBlock =
          """
      then: (Hero) Destroy # Des
      then: |⏎      # Des
      `# obj`
      then: Set Name to "Sc
      then: Set Name to "Play sample ‸"
      then: Set Score to 5
      objects:⏎  A:⏎    text: He
      objects:⏎  A: ‸
      title: ‸
      """)
  void nothingIsOfferedInCommentsOrFreeText(String typed) {
    assertThat(game.at(typed).labels()).isEmpty();
  }

  @Test
  void anObjectGetsWhatItCanDo() {
    assertThat(game.at("then: (Hero) ").labels())
        .startsWith("(Hero) Destroy", "(Hero) Set position at (X, Y)")
        .contains(
            "(Hero) Set Lives to NUMBER", "(Hero) Hurt(Amount)", "Follow (Hero) with the display")
        .noneMatch(it -> it.matches(".*(Set text|Counter|Pin at|Play sample|is overlapping).*"));
    assertThat(game.at("then: (Label) ").labels())
        .contains("(Label) Set text to TEXT")
        .noneMatch(it -> it.contains("animation"));
    assertThat(game.at("then: (Bar) ").labels()).contains("(Bar) Set Counter to NUMBER");
    assertThat(game.at("then: (Feet) ").labels()).contains("(Feet) Pin at (X, Y)");
    assertThat(game.at("if: (Bat) ").labels())
        .contains("(Bat) is overlapping (other)", "HP(Bat) = NUMBER")
        .noneMatch(it -> it.matches(".*(Destroy|Lives).*"));
  }

  @Test
  void sentencesStandOnlyWhereTheyMay() {
    assertThat(game.at("if: ").labels())
        .contains("Start of frame")
        .doesNotContain("Pause the game");
    assertThat(game.at("if: Always⏎    else: ").labels())
        .contains("Pause the game")
        .doesNotContain("Always", "Return");
    assertThat(game.at("if: Always⏎    events:⏎      - if: ").labels())
        .contains("Always")
        .doesNotContain("Start of frame");
  }

  @Test
  void keysThatArePresentAreLeftOut() {
    assertThat(game.at("if: Always⏎    ‸⏎    then: Hurt(1)⏎  - else: Hurt(2)").labels())
        .containsExactly("else", "locals", "events");
    assertThat(game.at("events:⏎  - group: A⏎    ").labels())
        .containsExactly("active", "runs when paused", "events");
    assertThat(game.at("").labels()).contains("objects").doesNotContain("include", "size");
    assertThat(game.at("layers: {A: {‸, pinned: true}}").labels())
        .contains("parallax")
        .doesNotContain("pinned");
  }

  @Test
  void playTestsAndSpritesHaveTheirOwnKeys() {
    String test = "frame: ../frames/level.yaml\nsteps:\n  - ";
    assertThat(game.in("tests/a.test.yaml", test + "ho").line()).isEqualTo("- hold:");
    assertThat(game.in("tests/a.test.yaml", test + "hold: [ri‸]").line())
        .isEqualTo("- hold: [right]");
    assertThat(game.in("tests/a.test.yaml", test + "expect: Sco").line())
        .isEqualTo("- expect: Score");
    assertThat(game.in("tests/a.test.yaml", test + "do: (Bat) kill").line())
        .isEqualTo("- do: (Bat) Destroy");
    assertThat(game.in("tests/a.test.yaml", "frame: ").labels())
        .containsExactly("../frames/level.yaml", "../frames/level2.yaml");
    assertThat(game.in("sprites/a.yaml", "image: hero.png\nhotspot: center\n").labels())
        .contains("animations")
        .doesNotContain("events", "image");
  }

  @Test
  void pathsAreWrittenFromTheFilesOwnFolder() {
    assertThat(game.in("frames/cave/deep.yaml", "events:\n  - then: Play sample ").line())
        .isEqualTo("- then: Play sample \"../../sounds/hit.wav\"");
  }

  @Test
  void aFunctionsCommentIsItsHelp() {
    assertThat(game.at("then: Hur").all().get(0).help()).isEqualTo("Takes \\*one\\* life.");
  }

  /** Blanks with choices keep their first choice, as they do for a user who presses Tab. */
  @Test
  void everySentencePassesTheCheckerOnceItsBlanksAreFilled() {
    StringBuilder events = new StringBuilder("events:\n");
    Set<String> examples = new HashSet<>();
    for (String start : List.of("then: ", "then: (Hero) ", "then: Log ", "if: ", "if: (Hero) ")) {
      SampleGame.Offer offer = game.at(start);
      for (Completion each : offer.all()) {
        boolean isWhole =
            start.contains("Log")
                ? each.sort() != Completion.Sort.SENTENCE
                : each.sort() == Completion.Sort.SENTENCE;
        if (isWhole) {
          examples.add(each.example());
          String filled =
              each.text().parts().stream().map(CompleterTest::filled).collect(Collectors.joining());
          String line = offer.cursor().lineText().substring(0, each.from()) + filled;
          events
              .append(line)
              .append(filled.equals("Stop repeating") ? "\n    if: Repeat 2 times\n" : "\n");
        }
      }
    }

    assertThat(game.errors(events.toString())).isEmpty();
    List<Declaration> all = Vocabulary.STANDARD.declarations();
    // Sentences that differ only in their types are listed once.
    assertThat(all.stream().filter(it -> examples.contains(it.example())).map(Declaration::says))
        .containsAll(all.stream().filter(CompleterTest::isListed).map(Declaration::says).toList());
  }

  private static boolean isListed(Declaration sentence) {
    return sentence.role() != Role.OPERATOR
        && sentence.role() != Role.DURATION
        && sentence.indexOf(Slot.Kind.INVOCATION) < 0
        && sentence.form() != SentenceForm.RETURN;
  }

  private static String filled(Template.Part part) {
    if (!part.isBlank() || !part.choices().isEmpty()) {
      return part.text();
    }
    return switch (part.text()) {
      case "condition", "test" -> "Score > 1";
      case "value" -> "Score";
      case "name" -> "name";

      default -> "1";
    };
  }
}
