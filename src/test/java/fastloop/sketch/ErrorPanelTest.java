package fastloop.sketch;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class ErrorPanelTest {
  @Test
  void longLinesBreakBetweenWordsOrElseAtTheEdge() {
    assertThat(ErrorPanel.wrap("one two three\n\nabcdefghij", 7))
        .containsExactly("one two", "three", "", "abcdefg", "hij");
  }
}
