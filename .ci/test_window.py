"""Plays the real window with real key presses, and checks what it shows."""
import os
import subprocess
import tempfile
import time
import unittest
from pathlib import Path

from display import Display

ROOT = Path(__file__).resolve().parent.parent
RUN = [ROOT / "fastloop", "run"]
PLATFORM = ROOT / "frames/platform.yaml"
PROBE = ROOT / ".ci/probe.yaml"
PATIENCE = 30

MC_BODY = 0xFFC145
PRESSES, LAMP, PROBE_BACKGROUND = 0xFF0000, 0x00FF00, 0x000040
OBSTACLE_MASK, INSTANCE_MASK, HOTSPOT, TEXT, ERROR_PANEL = 0x00E5FF, 0xFF2BD6, 0xFFFF00, 0xFFFFFF, 0x8C1024


class WindowTest(unittest.TestCase):
    def setUp(self):
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        self.display = Display(folder.name)
        self.addCleanup(self.display.stop)
        self.xdotool = self.display.xdotool

    def open(self, frame, title, color):
        self.game = subprocess.Popen(
            [*RUN, frame], env=self.display.environment, stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True
        )
        self.addCleanup(self.game.communicate)
        self.addCleanup(self.game.kill)
        search = ["search", "--onlyvisible", "--name", f"^{title}$"]
        self.window = int(self.until("the window opens", lambda: self.xdotool(*search, check=False)))
        self.until("the first picture comes", lambda: self.box(color))
        self.xdotool("mousemove", "--window", self.window, 5, 5)

    def open_platform(self):
        self.open(PLATFORM, "Fastloop platform movement", MC_BODY)
        # The floor starts at row 432, and the lowest four rows of MC are its boots.
        self.until("MC lands", lambda: self.feet() == 428)

    def open_probe(self):
        self.open(PROBE, "Probe", PRESSES)

    def until(self, what, condition):
        deadline = time.monotonic() + PATIENCE
        while not (answer := condition()):
            if self.game.poll() is not None:
                self.fail(f"the game ended before {what}: {self.game.stderr.read()}")
            self.assertLess(time.monotonic(), deadline, f"still waiting until {what}")
            time.sleep(0.01)
        return answer

    def picture(self):
        return self.display.picture(self.window)

    def box(self, color):
        return self.picture().box(color)

    def left(self, color):
        return self.until("it is in view", lambda: self.box(color))[0]

    def feet(self):
        _, top, _, height = self.until("MC is in view", lambda: self.box(MC_BODY))
        return top + height

    def close(self):
        self.display.close(self.window)
        out, err = self.game.communicate(timeout=PATIENCE)
        return self.game.returncode, out, err

    def test_arrows_walk_up_to_the_wall(self):
        self.open_platform()
        start = self.left(MC_BODY)
        self.xdotool("keydown", "Right")
        self.until("MC walks right", lambda: self.left(MC_BODY) > start + 100)
        self.xdotool("keyup", "Right", "keydown", "Left")
        self.until("MC's outline touches the wall", lambda: self.left(MC_BODY) == 32 + 2)

    def test_each_default_key_jumps(self):
        self.open_platform()
        floor = self.feet()
        for key in ("space", "z", "Shift_L"):
            self.xdotool("key", key)
            self.until(f"MC jumps for {key}", lambda: self.feet() < floor - 50)
            self.until("MC lands again", lambda: self.feet() == floor)
            time.sleep(0.1)

    def test_f1_shows_and_hides_the_overlay(self):
        self.open_platform()
        plain = self.picture()
        self.xdotool("key", "F1")
        for color in (OBSTACLE_MASK, INSTANCE_MASK, HOTSPOT):
            self.assertEqual(plain.count(color), 0)
            self.until(f"the overlay shows #{color:06x}", lambda: self.box(color))
        # MC and its detector, one row lower.
        self.until("both masks show", lambda: self.box(INSTANCE_MASK) == (96, 400, 32, 33))
        self.until("the tick is written in the corner", lambda: max((self.box(TEXT) or (99, 99))[:2]) < 30)
        self.xdotool("key", "F1")
        self.until("the overlay goes", lambda: self.picture().rows == plain.rows)

    def test_a_tap_shorter_than_a_tick_counts(self):
        self.open_probe()
        for taps in (1, 2, 3):
            self.xdotool("key", "--delay", 0, "space")
            self.until(f"tap {taps} counts", lambda: self.left(PRESSES) == 10 * taps)

    def test_key_repeat_does_not_count(self):
        self.open_probe()
        self.xdotool("keydown", "space")
        self.until("the key is held", lambda: self.left(LAMP) == 100)
        time.sleep(2)
        self.xdotool("keyup", "space")
        self.until("the key is released", lambda: self.left(LAMP) == 0)
        self.assertEqual(self.left(PRESSES), 10)

    def test_losing_focus_releases_the_keys(self):
        self.open_probe()
        self.xdotool("keydown", "Shift_L")
        self.until("the key is held", lambda: self.left(LAMP) == 100)
        root = self.xdotool("search", "--maxdepth", 0, "--name", "").split()[0]
        self.xdotool("mousemove", 0, 0, "windowfocus", root)
        self.until("the key is released", lambda: self.left(LAMP) == 0)

    def test_resizing_scales_by_whole_numbers(self):
        self.open_probe()
        self.xdotool("windowmove", self.window, 0, 0, "windowsize", self.window, 1200, 900)
        self.until("the frame is doubled and centred", lambda: self.box(PROBE_BACKGROUND) == (120, 130, 960, 640))
        picture = self.picture()
        self.assertEqual(picture.box(PRESSES), (120, 130 + 560, 20, 20))
        self.assertEqual(picture.count(PRESSES), 20 * 20)

    def test_under_a_window_manager_it_opens_at_one_to_one(self):
        self.display.start_window_manager()
        self.open_probe()
        time.sleep(1)  # The window manager may still be changing its size.
        self.until("the frame fills the window", lambda: self.box(PROBE_BACKGROUND) == (0, 0, 480, 320))
        self.xdotool("windowmove", self.window, 0, 0, "windowsize", self.window, 960, 640)
        self.until("the frame is doubled", lambda: (self.box(PRESSES) or ())[2:] == (20, 20))

    def test_closing_ends_the_process_and_escape_does_not(self):
        self.open_probe()
        self.xdotool("key", "Escape", "key", "space")
        self.until("the game goes on", lambda: self.left(PRESSES) == 10)
        status, out, err = self.close()
        self.assertEqual(status, 0, err)
        self.assertRegex(out, r"^seed \d+\n$")

    def test_a_run_error_shows_in_the_window_and_the_terminal(self):
        self.open_probe()
        self.xdotool("key", "x")
        self.until("the error shows", lambda: self.box(ERROR_PANEL) and self.box(TEXT))
        status, _, err = self.close()
        self.assertEqual(status, 1)
        self.assertRegex(err, r"probe\.yaml:\d+:\d+: error: ")
        self.assertIn("Abs", err)
        self.assertNotIn("\tat ", err)


class NoDisplayTest(unittest.TestCase):
    def test_run_points_to_trace_and_shot(self):
        with tempfile.TemporaryDirectory() as folder:
            stopped = Display(folder)
            stopped.stop()
        unset = {name: value for name, value in os.environ.items() if name != "DISPLAY"}
        for environment in (unset, stopped.environment):
            result = subprocess.run([*RUN, PLATFORM], env=environment, capture_output=True, text=True, timeout=PATIENCE)
            self.assertEqual(result.returncode, 1)
            self.assertRegex(result.stderr, r"(?s)no display.*trace.*shot")
            self.assertNotIn("\tat ", result.stderr)
