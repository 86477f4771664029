"""Plays the game inside the example's own sketch, which .ci/run has compiled."""
from window_case import ROOT, WindowCase

EXAMPLE = ROOT / "examples/embedding"
HERO, COIN = 0xE04040, 0xFFD23E


class EmbeddingTest(WindowCase):
    def test_the_sketch_shows_the_game_and_hands_it_the_keys(self):
        self.start_program(["java", "-cp", f"target/classes:{ROOT}/target/fastloop.jar", "example.Cabinet"], EXAMPLE)
        self.await_window("Cabinet", HERO)
        self.assertEqual(self.left(COIN), 220)
        self.xdotool("keydown", "Right")
        self.until("the coin is taken", lambda: not self.box(COIN))
