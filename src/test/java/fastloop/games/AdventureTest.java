package fastloop.games;

import static org.assertj.core.api.Assertions.assertThat;

import fastloop.input.Key;
import fastloop.world.Instance;
import java.util.List;
import org.junit.jupiter.api.Test;

class AdventureTest {
  private static final String HEARTS = "Counter(\"HeartBar\")";
  private static final String SLIME_BAR = "Counter(\"EnemyBar\")";
  private static final String MENU = "If(The layer \"Menu\" is visible, 1, 0)";
  private static final String MUSIC = "If(Music is playing, 1, 0)";

  private final AdventureBot bot = new AdventureBot().tap(Key.ENTER);

  private void reachTheFirstCheckpoint() {
    bot.walkTo(600).jumpTo(670).walkTo(720);
  }

  private void playTheMeadow() {
    reachTheFirstCheckpoint();
    bot.walkTo(768).jumpTo(840).walkTo(930).jumpTo(930).jumpTo(930);
    bot.walkTo(1080).jumpTo(1140).walkTo(1178).jumpTo(1240).takeTheStar();
  }

  private void reachTheLava() {
    bot.walkTo(278).climb(Key.UP).walkTo(432);
  }

  private void playTheMine() {
    reachTheLava();
    bot.waitForRaft(452, 224).walkTo(476).waitForRaft(588, 224).walkTo(730);
    bot.waitForRaft(748, 220).jumpTo(772).waitForRaft(748, 112).jumpTo(820);
    bot.walkTo(964).climb(Key.DOWN).walkTo(1096).jumpTo(1170).takeTheStar();
  }

  private void playTheCastle() {
    bot.walkTo(215).walkTo(330).jumpTo(390).walkTo(426).jumpTo(480).walkTo(660);
    bot.waitForRaft(696, 160).jumpTo(720).waitForRaft(824, 160).jumpTo(900);
    bot.walkTo(968).jumpTo(1044).fightTheKing().takeTheStar();
  }

  @Test
  void isPlayedFromTheTitleToTheEndingAndStartsAfresh() {
    assertThat(bot.frame()).isEqualTo("meadow");
    playTheMeadow();
    assertThat(bot.frame()).isEqualTo("mine");
    assertThat(bot.shown(MUSIC)).isEqualTo(1.0);
    playTheMine();
    assertThat(bot.frame()).isEqualTo("castle");
    assertThat(bot.shown(MUSIC)).isEqualTo(1.0);
    playTheCastle();
    assertThat(bot.frame()).isEqualTo("ending");
    assertThat(bot.shown(MUSIC)).isEqualTo(1.0);
    assertThat(bot.global("Coins")).isGreaterThan(40);
    assertThat((String) bot.shown("Text$(\"Tally\")"))
        .startsWith("Coins: " + bot.global("Coins") + " ")
        .endsWith("Faints: 0");

    assertThat(bot.tap(Key.ENTER).hold(100).frame()).isEqualTo("adventure");
    assertThat(bot.tap(Key.SPACE).frame()).isEqualTo("meadow");
    assertThat(bot.global("Coins")).isZero();
  }

  @Test
  void countsCoinsAndScrolls() {
    assertThat(bot.shown("Display Left")).isEqualTo(0.0);
    bot.walkTo(220);
    assertThat(bot.shown("Counter(\"CoinCount\")")).isEqualTo(3.0);
    assertThat((Double) bot.shown("Display Left")).isBetween(50.0, 90.0);
  }

  @Test
  void sparksEmptyOneHealthBarAndTheEnemyLeavesACoin() {
    Instance slime = bot.all("Slime").get(0);
    assertThat(bot.shown(SLIME_BAR)).isEqualTo(2.0);
    bot.holdUntil(() -> bot.pip().x() > 320, Key.RIGHT).tap(Key.X).hold(30);
    assertThat(bot.shown(SLIME_BAR)).isEqualTo(1.0);
    assertThat(bot.all("Slime"))
        .extracting(it -> it.values().get("HP"))
        .containsExactly(1.0, 2.0, 2.0, 2.0);

    int coins = bot.all("Coin").size() + bot.global("Coins");
    bot.holdUntil(() -> !slime.isPresent(), Key.X).hold(60);
    assertThat(bot.all("Coin").size() + bot.global("Coins")).isEqualTo(coins + 1);
    assertThat(bot.all("Spark", "Puff")).isEmpty();
  }

  @Test
  void aJumpOnASlimeBeatsItUnhurt() {
    Instance slime = bot.all("Slime").get(0);
    bot.walkTo(280).holdUntil(() -> slime.x() > 420);
    bot.holdUntil(() -> bot.pip().x() > 336, Key.RIGHT);
    bot.holdUntil(() -> slime.x() - bot.pip().x() < 20).jumpTo(bot.pip().pixelX());
    assertThat(slime.isPresent()).isFalse();
    assertThat(bot.shown(HEARTS)).isEqualTo(3.0);
  }

  @Test
  void anEnemyTakesOneHeartAtATime() {
    bot.holdUntil(() -> !bot.shown(HEARTS).equals(3.0), Key.RIGHT).hold(60, Key.RIGHT);
    assertThat(bot.shown(HEARTS)).isEqualTo(2.0);
  }

  @Test
  void aFallBeforeAnyCheckpointReturnsToTheStart() {
    bot.walkTo(600).holdUntil(() -> bot.is("Fainted"), Key.RIGHT);
    bot.holdUntil(() -> !bot.is("Fainted"));
    assertThat(List.of(bot.pip().x(), bot.pip().y())).containsExactly(48.0, 223.0);
  }

  @Test
  void losingEveryHeartReturnsToTheCheckpointWithTheCoins() {
    reachTheFirstCheckpoint();
    for (int hit = 0; hit < 2; hit++) {
      bot.walkTo(800);
    }
    bot.holdUntil(() -> bot.is("Fainted")).hold(1);
    int coins = bot.global("Coins");
    assertThat(bot.shown(HEARTS)).isEqualTo(0.0);

    bot.holdUntil(() -> !bot.is("Fainted"));
    assertThat(List.of(bot.pip().x(), bot.pip().y())).containsExactly(688.0, 223.0);
    assertThat(bot.shown(HEARTS)).isEqualTo(3.0);
    assertThat(bot.global("Faints")).isEqualTo(1);
    assertThat(bot.global("Coins")).isPositive().isEqualTo(coins);
  }

  @Test
  void lavaReturnsToTheCheckpointOfItsLevel() {
    playTheMeadow();
    reachTheLava();
    bot.waitForRaft(588, 224).holdUntil(() -> bot.is("Fainted"), Key.RIGHT);
    bot.holdUntil(() -> !bot.is("Fainted"));
    assertThat(List.of(bot.pip().x(), bot.pip().y())).containsExactly(304.0, 223.0);
  }

  @Test
  void thePauseMenuHoldsTheGameUntilItIsClosed() {
    for (Key close : List.of(Key.ESCAPE, Key.ENTER)) {
      bot.hold(5, Key.RIGHT, Key.SPACE, Key.X).tap(Key.ESCAPE);
      List<String> places = bot.places();
      int time = bot.global("PlayTicks");
      bot.hold(100, Key.RIGHT, Key.X);
      assertThat(bot.shown(MENU)).isEqualTo(1.0);
      assertThat(bot.places()).isEqualTo(places);
      assertThat(bot.global("PlayTicks")).isEqualTo(time);

      bot.tap(close).hold(5);
      assertThat(bot.shown(MENU)).isEqualTo(0.0);
      assertThat(bot.places()).isNotEqualTo(places);
    }
  }

  @Test
  void thePauseMenuRestartsALevelWithTheCoinsThatItBeganWith() {
    playTheMeadow();
    int coins = bot.global("Coins");
    assertThat(bot.walkTo(130).global("Coins")).isGreaterThan(coins);
    bot.tap(Key.ESCAPE, Key.DOWN, Key.ENTER);
    assertThat(bot.frame()).isEqualTo("mine");
    assertThat(bot.pip().x()).isEqualTo(48);
    assertThat(bot.global("Coins")).isEqualTo(coins);
  }

  @Test
  void thePauseMenuSwitchesTheMusicAndQuits() {
    assertThat(bot.tap(Key.ESCAPE, Key.DOWN, Key.DOWN, Key.ENTER).shown("MusicVolume"))
        .isEqualTo(0.0);
    assertThat(bot.tap(Key.ENTER).shown("MusicVolume")).isEqualTo(100.0);
    assertThat(bot.tap(Key.UP, Key.UP, Key.UP, Key.ENTER).frame()).isEqualTo("adventure");
  }
}
