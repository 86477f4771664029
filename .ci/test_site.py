"""Builds the site with one of its games, and visits it from disk with a mouse and with a finger."""
import json
import re
import subprocess
import tempfile
import unittest
from pathlib import Path

from chromium import Chromium, Tab

ROOT = Path(__file__).resolve().parent.parent
# A headless Chromium has no pointer of its own.
WITH_A_MOUSE = "--blink-settings=primaryPointerType=4,availablePointerTypes=4"
SHEETS = "Object.fromEntries([...document.querySelectorAll('details')].map((it) => [it.firstChild.firstChild.data.trim(), it.lastChild.textContent]))"


def build(*words):
    return subprocess.run([ROOT / "site/build", *words], capture_output=True, text=True, timeout=600)


class SiteTest(unittest.TestCase):
    @classmethod
    def setUpClass(cls):
        folder = tempfile.TemporaryDirectory()
        cls.addClassCleanup(folder.cleanup)
        cls.site = Path(folder.name)
        built = build("puzzle", "--out", cls.site)
        assert built.returncode == 0, built.stderr

    def visit_the_game(self, *flags, **screen):
        browser = Chromium("--allow-file-access-from-files", *flags)
        self.addCleanup(browser.stop)
        tab = Tab(browser, browser.new_profile())
        tab.resize(**screen)
        tab.visit((self.site / "index.html").as_uri())
        self.assertGreater(tab.evaluate("document.querySelector('.cards img').naturalWidth"), 0)
        tab.awaiting_load(lambda: tab.evaluate("document.querySelector('.cards a').click()"))
        return tab

    def test_a_wide_screen_plays_the_game_beside_its_sheets(self):
        tab = self.visit_the_game(WITH_A_MOUSE, width=1280, height=720)

        tab.until("the game plays", "frames[0].eval('typeof Page !== \"undefined\" && Page.isPlaying')")
        game = ROOT / "games/puzzle"
        files = {file.relative_to(game).as_posix(): file for part in ("frames", "eventsheets", "sprites") for file in game.glob(f"{part}/*.yaml")}
        files["std:menu"] = ROOT / "src/main/resources/fastloop/sheets/menu.yaml"
        shown = tab.evaluate(SHEETS)
        self.assertEqual(next(iter(shown)), "frames/main.yaml")
        for name, file in files.items():
            self.assertEqual(shown[name] + "\n", file.read_text(encoding="utf-8"), name)

    def test_a_phone_gets_the_game_on_a_page_of_its_own(self):
        tab = self.visit_the_game(width=390, height=844, phone=True)

        self.assertEqual(tab.evaluate("[frames.length, document.documentElement.scrollWidth]"), [0, 390])
        tab.awaiting_load(lambda: tab.tap(195, 200))
        tab.until("the game plays", "Page.isPlaying")

    def test_every_game_has_its_files_and_a_number_of_its_own(self):
        games = json.loads((ROOT / "site/games.json").read_text(encoding="utf-8")).values()

        self.assertEqual([game[part] for game in games for part in ("frame", "picture") if not (ROOT / game[part]).is_file()], [])
        self.assertEqual(len({game["id"] for game in games}), len(games))

    def test_the_players_saves_outlast_a_new_build(self):
        page = (self.site / "puzzle/play.html").read_text(encoding="utf-8")

        self.assertEqual(re.search('name="fastloop-game" content="(.*?)"', page)[1], "753777df-5c5e-3627-a6ad-09a4b277ab01")

    def test_a_folder_of_other_files_is_left_alone(self):
        with tempfile.TemporaryDirectory() as folder:
            Path(folder, "index.html").write_text("mine")

            self.assertIn("is not an earlier site", build("--out", folder).stderr)
            self.assertEqual(Path(folder, "index.html").read_text(), "mine")
