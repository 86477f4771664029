package example;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;

import fastloop.api.Game;
import fastloop.api.Input;
import fastloop.api.Snapshot;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;

class CoinTest {
  @Test
  void aFasterHeroScoresMore() {
    Game game = Game.load(Path.of("game.yaml"), new Sentences());
    assertFalse(game.instance("Hero").overlaps(game.instance("Coin")));
    Snapshot start = game.snapshot();

    game.step(Input.NONE.hold("right"), 50);
    assertEquals(10, game.number("Score"));

    game.restore(start);
    game.instance("Hero").set("Speed", 4);
    game.step(Input.NONE.hold("right"), 50);
    assertEquals(20, game.number("Score"));
  }
}
