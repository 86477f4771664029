package fastloop.lang.source;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.params.provider.Arguments.arguments;

import fastloop.lang.source.YamlNode.Mapping;
import fastloop.lang.source.YamlNode.Scalar;
import fastloop.lang.source.YamlNode.Sequence;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class YamlFileTest {
  private final Diagnostics diagnostics = new Diagnostics();

  private Optional<YamlNode> parse(String text) {
    return YamlFile.parse(new SourceFile("a.yaml", text + "\n"), diagnostics);
  }

  private SourceText value(String text) {
    return ((Scalar) ((Mapping) parse(text).orElseThrow()).entries().get(0).value()).source();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "k: a HERE b",
        "😀: 😀 HERE",
        "k: a\n  b\n\n  HERE",
        "k: 'it''s '' HERE'",
        "k: \"\\\"a\\\" \\n\\t\\x20\\x41\\U0001F600😀 HERE\"",
        "k: \"a\n  \\n b \\\n  c HERE\\\\\"",
        "k: | # HER\n\n    a\n\n      HERE\n    b",
        "k: >-\n  a\n  b\n\n  HERE",
        "k: |2\n      HERE",
        "k: &H HERE",
        "k: &H # c\n  'HERE'",
        "k:\tHERE"
      })
  void placesAreExactInEveryStyle(String yaml) {
    SourceText text = value(yaml);
    int from = text.text().indexOf("HERE");
    Place place = text.place(from, from + 4);
    assertThat(List.of(place.start(), place.end()))
        .containsExactly(yaml.indexOf("HERE"), yaml.indexOf("HERE") + 4);
  }

  @Test
  void theEndOfALineInABlockIsOnThatLine() {
    SourceText line = value("k: |\n  ab\n  cd").lines().get(0);
    assertThat(line.place(2, 2)).hasToString("a.yaml:2:5");
  }

  static Stream<Arguments> traps() {
    return Stream.of(
        arguments("then: Set L to \"a: \" + 1", "1:18", "| block"),
        arguments("- Set L to \"a: \" + 1\n- Set L to \"b\"", "1:14", "end of a key"),
        arguments("- Set L to \"a: b\"", "1:14", "end of a key"),
        arguments("- MC: Set L to \"a: b\"", "1:18", "end of a key"),
        arguments("a:\n  b: [1,\n ]2", "3:3", "does not expect \"2\""),
        arguments("a: \"\\UFFFFFFFF\"", "1:5", "backslash"),
        arguments("a: \"\\U00110000\"", "1:5", "backslash"),
        arguments("then: MC: Destroy", "1:9", "has a key already"),
        arguments("then: Set L to \"Room #1\"", "1:22", "comment"),
        arguments("then: [Set A to Max(1, Min(2, 3))]", "1:22", "comma"),
        arguments("then: [Set L to L + \", \"]", "1:22", "comma"),
        arguments("{then: Set A to Max(1, 2)}", "1:22", "comma"),
        arguments("then: [Set L to \"why?\"]", "1:21", "at \"?\""),
        arguments("if: \"MC\" is overlapping \"B\"", "1:5", "(\"MC\")"),
        arguments("- \"MC\" Destroy", "1:3", "starts with a quote"),
        arguments("if: * Always", "1:5", "delete the *"),
        arguments("if: *Always", "1:5", "delete the *"),
        arguments("Text: *sighs* well", "1:7", "whole text in quotes"),
        arguments("Text: *sighs*", "1:7", "whole text in quotes"),
        arguments("Text: {Name}, hello\nNext: b", "1:7", "whole text in quotes"),
        arguments("Text: {Name} is here", "1:7", "whole text in quotes"),
        arguments("Text: {Name}! Hi", "1:7", "whole text in quotes"),
        arguments("Text: {Name}'s sword\nNext: b", "1:7", "whole text in quotes"),
        arguments("Text: {Name}: hello", "1:7", "whole text in quotes"),
        arguments("Text: [color=#f00]Run[/color] now", "1:7", "whole text in quotes"),
        arguments("if: *Set A to B * 2", "1:5", "delete the *"),
        arguments("is: [Enemy], size: 1", "1:12", "does not expect \",\""),
        arguments("is: [Enemy]]", "1:12", "does not expect \"]\""),
        arguments("if: !Paused", "1:5", "\"not\""),
        arguments("```yaml\na: 1\n```", "1:1", "Markdown"),
        arguments("title: @home", "1:8", "quotes"),
        arguments("- Add 1 to A\n  - Add 1 to B", "2:3", "joins"),
        arguments("- Add 1 to A\n  - MC: Destroy", "2:3", "joins"),
        arguments("a:\n\tb: 1", "2:1", "tab"),
        arguments("a: |\n  b\n\tc", "3:1", "tab"),
        arguments("a: {color: #f00}\nb: 1", "1:12", "\"#f00\""),
        arguments("a: {#: \"#f00\"}", "1:5", "quotes"),
        arguments("a: {Speed: 0,5}", "1:13", "decimal point"),
        arguments("a: “Ana”", "1:4", "curly"),
        arguments("a: \"sprites\\hero.png\"", "1:12", "backslash"),
        arguments("a: 1\nb:2\nc: 3", "2:2", "space after the colon"),
        arguments("a:\n  -if: 1\n   then: 2", "2:3", "space after"),
        arguments("a: 1\n  b: 2", "2:3", "indent"),
        arguments("a:\n  - b: 1\n   c: 2", "3:4", "indentation"),
        arguments("a: |\nAdd 1 to A\nb: 1", "2:1", "deeper than its key"),
        arguments("a: [1, 2]\nb:2\nc: 3", "2:2", "space after the colon"),
        arguments("a: {b: [1, 2]}\nb 2\nc: 3", "2:1", "no key"),
        arguments("a: [1,\n  2]\nb: \"c\nd: 3", "3:4", "quote is not closed"),
        arguments("objects:\n  Ship\n    size: 1", "2:3", "end the line with a colon"),
        arguments("- if Always\n  then: Log 1", "1:1", "colon right after \"if\""),
        arguments("- if: Always\n  then Log 1\n- a", "2:3", "colon right after \"then\""),
        arguments("a: | Add 1 to A", "1:4", "next line"),
        arguments("a: - b", "1:4", "next line"),
        arguments("a: {b: 1\nc: 2", "1:4", "not closed"),
        arguments("a: [1, 2}", "1:9", "bracket"),
        arguments("a: \"b\nc: 1", "1:4", "quote is not closed"),
        arguments("a: \"b\nc: \"#fff\"", "1:4", "quote is not closed"),
        arguments("a: \"b\nc: \"d\"", "1:4", "quote is not closed"),
        arguments("a: 1\n---\nb: 2", "2:1", "second YAML document"),
        arguments("a: b" + (char) 0x1B, "1:5", "U+001B"),
        arguments("a: &x [*x]", "1:8", "contains itself"),
        arguments("a: &ring 1\nb: *rign", "2:4", "\"ring\""),
        arguments("[".repeat(51) + "]".repeat(51), "1:51", "50 levels"),
        arguments("- &x " + "[".repeat(49) + "]".repeat(49) + "\n- [*x]", "2:4", "50 levels"));
  }

  @ParameterizedTest
  @MethodSource("traps")
  void aTrapGivesOneErrorThatNamesIt(String yaml, String place, String words) {
    parse(yaml);
    assertThat(diagnostics.all())
        .singleElement()
        .satisfies(
            error -> {
              assertThat(error.place()).hasToString("a.yaml:" + place);
              assertThat(error.message() + " " + error.fix()).contains(words);
            });
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "",
        "# only a comment",
        "---\na: 1\n...",
        "a: 1\n---",
        "a: Wait 01\"-50 # not 02\"-00",
        "a: [0,5]",
        "a: Set L to \"#1\" # \"b\"",
        "a: {b: \"x, y\", c: Max(1)}",
        "{\"a\":{\"b\":[1,2]}}",
        "a: 'one\n  two'"
      })
  void whatOnlyLooksLikeATrapIsRead(String yaml) {
    assertThat(parse(yaml)).isPresent();
    assertThat(diagnostics.all()).isEmpty();
  }

  @Test
  void readsOnAfterTrapsAsTheyWereMeant() {
    Sequence list =
        (Sequence)
            parse("- Set L to \"a: \" + 1\n- \"MC\" Destroy\n- Set L to \"b #1\" # c")
                .orElseThrow();
    assertThat(list.items())
        .extracting(item -> ((Scalar) item).text())
        .containsExactly("Set L to \"a: \" + 1", "\"MC\" Destroy", "Set L to \"b #1\"");
    assertThat(diagnostics.all())
        .extracting(error -> error.place().line())
        .containsExactly(1, 2, 3);
  }

  @Test
  void possibleCutsLeaveAHint() {
    assertThat(value("k: Set A to #1").cutHint()).contains("comment");
    assertThat(value("{k: Set A to 1, b}").cutHint()).contains("comma");
    assertThat(value("k:\n  Add 1 to A\n  Add 1 to B").cutHint()).contains("joined");
    assertThat(value("k: Add 1 to A").cutHint()).isEmpty();
  }

  @Test
  void manyAliasesAreFineButMultiplyingOnesAreNot() {
    assertThat(parse("- &a [1]\n" + "- *a\n".repeat(5000))).isPresent();
    StringBuilder yaml = new StringBuilder("- &a0 x\n");
    for (int i = 1; i < 30; i++) {
      yaml.append("- &a" + i + " [" + ("*a" + (i - 1) + ", ").repeat(10) + "]\n");
    }
    assertThat(parse(yaml.toString())).isEmpty();
    assertThat(diagnostics.render()).contains("aliases", "32 MB");
  }
}
