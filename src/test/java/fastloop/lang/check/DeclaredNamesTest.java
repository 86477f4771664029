package fastloop.lang.check;

import static org.assertj.core.api.Assertions.assertThat;

import fastloop.Sheets;
import fastloop.lang.source.Diagnostic;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The rules between the names that a frame declares. */
class DeclaredNamesTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          globals: {HP: 0}; objects: {A: {values: {hp: 1}}} | the global "HP" has the name of a value of "A"
          globals: {HP: 0}; qualifiers: {Q: {values: {HP: 1}}} | the global "HP" has the name of a value of "Q"
          globals: {X position: 0} | the global "X position" has the name of a value of every object
          globals: {Angle: 0} | the global "Angle" has the name of a value of every object
          globals: {Alterable Value Z: 0} | the global "Alterable Value Z" has the name of a value of every object
          globals: {5: 0} | a value cannot be called "5": sentences read that as a number
          objects: {A: {values: {Y: 1}}} | "Y" is the position, so it cannot stand in "values"
          objects: {A: {values: {Angle: no}}} | "Angle" holds a number, but this is text
          objects: {A: {}}; qualifiers: {a: {}} | "a" is declared twice, first on line 1
          objects: {A: {is: [B]}, B: {}} | "B" is an object, and "is" takes qualifiers
          objects: {A: {parts: [B]}} | no object is called "B"
          objects: {A: {parts: [A]}} | "A" cannot be a part of itself
          objects: {A: {parts: [Q], is: [Q]}} | "Q" is a qualifier, so it cannot be a part
          objects: {A: {parts: [C]}, B: {parts: [C]}, C: {}} | "C" is already a part of "A", and a part has one owner
          objects: {A: {parts: [B]}, B: {parts: [C]}, C: {}} | "B" has parts, so it cannot be a part
          objects: {A: {parts: [B]}, B: {}}; instances: [{object: B, at: [0, 0]}] | "B" is a part, so it cannot be placed by itself
          objects: {A: {is: [Q]}}; instances: [{object: Q, at: [0, 0]}] | "Q" is a qualifier, so it cannot be placed
          objects: {A: {}}; instances: [{object: A, at: [0, 0], values: {V: 1}}] | "A" has no value called "V"
          objects: {A: {values: {V: 1}}}; instances: [{object: A, at: [0, 0], values: {V: x}}] | "V" holds a number, but this is text
          qualifiers: {Q: {values: {V: a}}}; objects: {A: {is: [Q], values: {V: 1}}} | "V" holds text, but this is a number
          qualifiers: {Q: {values: {V: 1}}, R: {values: {V: 2}}}; objects: {A: {is: [Q, R]}} | two qualifiers give "A" different first values of "V"
          events: [{group: G, events: []}, {group: g, events: []}] | "g" is declared twice, first on line 1
          events: [{then: Stop loop "a"}] | no event handles loop "a"
          events: [{events: [{if: Start of frame, then: Wait 1 tick}]}] | a trigger must be the first condition of a top-level event
          events: [{then: Start loop "a" 1}, {if: Onloop "a", then: Wait 1 tick}] | no condition starts with "Onloop"
          """)
  void isOneError(String lines, String message) {
    assertThat(Sheets.diagnostics(lines.replace("; ", "\n")).all())
        .extracting(Diagnostic::message)
        .containsExactly(message);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "globals: {V: }; events: [{if: V = \"a\", then: Set V to \"x\"}]",
        "objects: {A: {values: {V: }}}; instances: [{object: A, at: [0, 0], values: {V: x}}]",
        "qualifiers: {Q: {values: {V: a}}}; objects: {A: {is: [Q], values: {V: }}}"
      })
  void aFaultyFirstValueHasNoKindToGetWrong(String lines) {
    assertThat(Sheets.diagnostics(lines.replace("; ", "\n")).all())
        .singleElement()
        .satisfies(error -> assertThat(error.message()).contains("must be given a first value"));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "records: {Talk: {hello: {Text: Hello, friend}, bye: {Text: Bye}}}",
        "records: {Talk: {hello: {Choices: {Yes, please: sold}}}}",
        "globals: {Greeting: Hello, friend }",
        "globals:\n  Greeting: {Name}"
      })
  void textThatYamlTakesForAKeyIsToldToUseQuotes(String sheet) {
    assertThat(Sheets.diagnostics(sheet).all())
        .singleElement()
        .satisfies(error -> assertThat(error.fix()).startsWith("put text in quotes"));
  }

  @Test
  void firstValuesComeFromTheInstanceThenTheObjectThenTheQualifier() {
    String sheet =
        """
        qualifiers: {Enemy: {values: {HP: 3}}}
        objects:
          Bat: {is: [Enemy], values: {HP: 1, Angle: 90, Tag: a}}
          Rat: {is: [Enemy], values: {Tag: b}}
        instances:
          - {object: Bat, at: [0, 0]}
          - {object: Bat, at: [0, 0], values: {HP: 7, X scale: 2, Alterable Value C: 4}}
          - {object: Rat, at: [0, 0]}
        """;
    assertThat(
            Sheets.after(
                0,
                sheet,
                "HP",
                "Tag(Enemy)",
                "Angle(Enemy)",
                "X scale(Enemy)",
                "Alterable Value C(Enemy)"))
        .isEqualTo("[1, 7, 3], [a, a, b], [90, 90, 0], [1, 2, 1], [0, 4, 0]");
  }

  @Test
  void aHugeNameIsClippedInItsMessage() {
    String sheet = "events: [{then: (\"" + "a".repeat(500) + "\") Destroy}]";
    assertThat(Sheets.diagnostics(sheet).all().get(0).message()).hasSizeLessThan(120);
  }
}
