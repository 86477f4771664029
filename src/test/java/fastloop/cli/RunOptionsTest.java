package fastloop.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RunOptionsTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          run                                           | 2 | Missing required parameter: 'FRAME'
          run @main.yaml --record @old.test.yaml        | 2 | it is there already
          run @main.yaml --record @bug.yaml             | 2 | ends in .test.yaml
          run --replay @old.test.yaml --seed 3          | 2 | leave out --seed
          run --replay @old.test.yaml --save @s.json    | 2 | leave out --save
          run frames/leap.yaml --replay @old.test.yaml  | 2 | leave out FRAME
          run @old.test.yaml --record @new.test.yaml    | 2 | leave out --record
          run --replay @none.test.yaml                  | 1 | there is no file
          """)
  void refusesBeforeAWindowOpens(String line, int status, String words, @TempDir Path folder)
      throws IOException {
    String test = "frame: main.yaml\nsteps:\n  - expect: 1 = 1\n";
    Files.writeString(folder.resolve("main.yaml"), "title: Empty\n");
    Path old = Files.writeString(folder.resolve("old.test.yaml"), test);
    String[] args = line.split(" ", -1);
    for (int i = 0; i < args.length; i++) {
      args[i] = args[i].startsWith("@") ? folder.resolve(args[i].substring(1)).toString() : args[i];
    }
    StringWriter err = new StringWriter();

    assertThat(Main.run(args, new StringWriter(), err)).isEqualTo(status);
    assertThat(err.toString()).contains(words);
    assertThat(old).hasContent(test);
  }
}
