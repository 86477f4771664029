package fastloop.cli;

import static org.assertj.core.api.Assertions.assertThat;

import fastloop.Pages;
import java.io.File;
import java.io.StringWriter;
import java.util.List;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;

/** The answers in docs/why.md give lines of the shipped sheets, which may move. */
class WhyPageTest {
  private static final Pattern WORD = Pattern.compile("'[^']*'|\\S+");

  @Test
  void eachQuestionGetsTheAnswerThatThePageShows() {
    List<String> blocks = Pages.blocks("docs/why.md", "text");

    assertThat(blocks.stream().filter(block -> block.startsWith("$ fastloop why")))
        .hasSize(3)
        .allSatisfy(
            block -> {
              String[] lineAndAnswer = block.split("\\R", 2);
              String[] args =
                  WORD.matcher(lineAndAnswer[0])
                      .results()
                      .skip(2)
                      .map(word -> word.group().replace("'", ""))
                      .toArray(String[]::new);
              StringWriter out = new StringWriter();
              Main.run(args, out, out);
              assertThat(out.toString().replace(File.separatorChar, '/'))
                  .isEqualToNormalizingNewlines(lineAndAnswer[1]);
            });
  }
}
