"""The exported page on a phone."""
from page_case import PageCase


class Touch(PageCase):
    def open_on_phone(self, width=390, height=800):
        self.tab.resize(width, height, phone=True)
        self.open()

    def middle(self, selector):
        left, top, width, height = self.box(selector)
        return left + width / 2, top + height / 2

    def control(self, label):
        return self.middle(f'[aria-label="{label}"]')

    def shown(self):
        return self.tab.evaluate("[...document.querySelectorAll('.control')].filter((it) => it.checkVisibility()).map((it) => it.ariaLabel)")

    def test_a_frame_shows_only_the_controls_that_it_reads(self):
        self.open_on_phone()
        self.assertLessEqual({"←", "→", "↑", "<i>Jump", "Right click", "M", "Small"}, set(self.shown()))
        self.assertFalse({"↓", "B"} & set(self.shown()))
        self.assertIn("<i>Jump", self.tab.text())
        _, top, _, height = self.box("canvas")
        self.assertLess(top + height, self.box("#small-buttons")[1])
        self.tab.tap(*self.control("Small"))
        self.tab.until("the next frame has no controls", lambda: not self.shown())

    def test_a_thumb_slides_across_the_pad_while_others_press_and_point(self):
        for size in ((390, 800), (800, 390)):
            with self.subTest(size):
                self.open_on_phone(*size)
                fingers = {0: self.control("←"), 1: self.control("<i>Jump")}
                self.tab.touch("touchStart", fingers)
                self.expect(left=1, right=0, up=0, fire=1, button=0)
                fingers[0] = self.control("→")[0], self.control("↑")[1]
                self.tab.touch("touchMove", fingers)
                self.expect(left=0, right=1, up=1, fire=1)
                self.tab.touch("touchStart", fingers | {2: self.middle("canvas")})
                self.tab.touch("touchEnd", {1: fingers[1]})
                self.expect(right=1, fire=0, button=1)
                self.tab.touch("touchCancel", {})
                self.expect(right=0, up=0, button=0, fire_presses=1, clicks=1)

    def test_a_wide_phone_keeps_the_picture_clear_of_the_pad_and_two_buttons(self):
        self.open_on_phone(844, 390)
        left, _, width, _ = self.box("#stage")
        pad_left, _, pad_width, _ = self.box("#pad")
        self.assertLess(pad_left + pad_width, left)
        for label in ("<i>Jump", "Right click"):
            self.assertLess(left + width, self.box(f'[aria-label="{label}"]')[0])
        left, top, width, _ = self.box("canvas")
        scale = width / self.tab.evaluate("Page.module.WebPicture.draw().width")
        self.tab.tap(left + 100.5 * scale, top + 50.5 * scale)
        self.expect(x=100, y=50, clicks=1)

    def test_a_finger_is_the_mouse(self):
        self.open_on_phone(320, 700)
        _, top, _, _ = self.box("canvas")
        self.tab.tap(100, top + 50)
        self.expect(x=100, y=50, clicks=1, button=0)
        self.tab.tap(*self.control("Right click"))
        self.tab.tap(30, top + 60)
        self.expect(x=30, y=60, clicks=1, right_clicks=1)
        self.tab.touch("touchStart", {0: (30, top + 60)})
        self.tab.touch("touchMove", {0: (200, top + 100)})
        self.expect(x=200, y=100, clicks=2, right_clicks=1, button=1)

    def test_a_swipe_anywhere_holds_one_direction_until_the_finger_lifts(self):
        self.open_on_phone()
        self.tab.tap(*self.control("Home"))
        self.tab.until("the pad is gone", lambda: not self.shown())
        _, top, _, height = self.box("canvas")
        below = top + height + 100
        self.tab.touch("touchStart", {0: (100, below)})
        self.tab.touch("touchMove", {0: (140, below + 10)})
        self.tab.touch("touchMove", {0: (140, below + 90)})
        self.expect_saved(Pressed="R", Held=1)
        self.tab.touch("touchEnd", {})
        self.expect_saved(Pressed="R", Held=2)
        # The first is too short to be a swipe.
        for y, across, down in ((below, 17, 0), (below, 0, -60), (top + 50, -60, 20), (100, 5, 60)):
            self.tab.touch("touchStart", {0: (200, y)})
            self.tab.touch("touchMove", {0: (200 + across, y + down)})
            self.tab.touch("touchEnd", {})
            self.let_ticks_pass()
        self.expect_saved(Pressed="RULD")

    def test_the_controls_give_way_to_a_keyboard(self):
        self.open_on_phone()
        self.tab.press("ArrowLeft")
        self.assertEqual(self.shown(), [])
        self.tab.tap(*self.middle("canvas"))
        self.tab.until("the controls are back", self.shown)

    def test_a_finger_works_a_menu_that_no_control_covers(self):
        for size in ((390, 800), (800, 390)):
            with self.subTest(size):
                self.open_on_phone(*size)
                self.tab.tap(*self.control("4"))
                self.tab.until("only the menu's button is left", lambda: self.shown() == ["Menu"])
                self.tab.tap(*self.control("Menu"))
                self.expect_saved(Page="Paused", Level=50)
                left, top, width, height = self.box("canvas")

                def at(x, y):
                    return left + x * width / 640, top + y * height / 360

                self.tab.touch("touchStart", {0: at(340, 190)})
                self.expect_saved(Level=25)
                self.tab.touch("touchMove", {0: at(600, 222)})
                self.expect_saved(Level=100)
                self.tab.touch("touchEnd", {})
                self.let_ticks_pass()
                self.tab.tap(*at(460, 222))
                self.expect_saved(Page="", Chosen="Resume")
