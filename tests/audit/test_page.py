"""Opens an audit's report in Chromium, and uses it as a designer would. The argument is the built `amble`."""

import itertools
import os
import shutil
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

from selenium import webdriver
from selenium.webdriver import ActionChains
from selenium.webdriver.chrome.service import Service
from selenium.webdriver.common.by import By
from selenium.webdriver.support.ui import WebDriverWait

AMBLE = sys.argv.pop(1)
HOSTILE = "<img/src=x/onerror=document.title=1></script>"
WALL_TOP, CRATE, FLOOR, UNDER_ROOF = (0, 6.25), (5.2, 5.2), (-2, 2), (-4.5, -4.5)


def box(name, low, high):
    corners = "".join(f"v {x} {y} {z}\n" for z, y, x in itertools.product(*list(zip(low, high))[::-1]))
    faces = ((0, 4, 6, 2), (1, 3, 7, 5), (0, 1, 5, 4), (2, 6, 7, 3), (0, 2, 3, 1), (4, 5, 7, 6))
    return f"o {name}\n{corners}" + "".join("f " + " ".join(str(at - 8) for at in face) + "\n" for face in faces)


def yard(crate):
    """Its walls can be jumped onto from the crate. One corner has a roof."""
    return "".join((box("Floor", (-6.5, -1, -6.5), (6.5, 0, 6.5)), box("Roof", (-6, 6, -6), (-3, 6.3, -3)),
                    box("West", (-6.5, 0, -6.5), (-6, 2, 6.5)), box("East", (6, 0, -6.5), (6.5, 2, 6.5)),
                    box("North", (-6, 0, -6.5), (6, 2, -6)), box("South", (-6, 0, 6), (6, 2, 6.5)),
                    box(HOSTILE, (4.5, 0, 4.5), (5.9, 1, 5.9)) if crate else ""))


class Page(unittest.TestCase):
    @classmethod
    def setUpClass(cls):
        folder = Path(cls.enterClassContext(tempfile.TemporaryDirectory()))
        goals = [word for number in range(6) for word in ("--goal", f"{number / 20},4.5,0")]
        for crate, more in ((False, []), (True, ["--compare", "out/report.json"])):
            (folder / "yard.obj").write_text(yard(crate))
            subprocess.run([AMBLE, "audit", "yard.obj", "--spawn", "0,0.02,3", "--ticks", "5e5", "--out", "out",
                            *goals, *more], cwd=folder, stdout=subprocess.DEVNULL)
        page = Path(shutil.copy(folder / "out/report.html", folder))  # It must need no file beside it.
        options = webdriver.ChromeOptions()
        flags = ["headless", "disable-gpu", "disable-quic", "no-first-run", "disable-background-networking",
                 "disable-component-update", "disable-sync", "window-size=1200,900"]
        for flag in flags + (["no-sandbox"] if os.geteuid() == 0 else []):
            options.add_argument("--" + flag)
        cls.browser = webdriver.Chrome(service=Service(shutil.which("chromedriver")), options=options)
        cls.addClassCleanup(cls.browser.quit)
        cls.address = page.as_uri()

    def setUp(self):
        self.browser.get(self.address)

    def tearDown(self):
        self.assertEqual([entry for entry in self.browser.get_log("browser") if entry["level"] == "SEVERE"], [])

    def find(self, selector):
        return self.browser.find_elements(By.CSS_SELECTOR, selector)

    def wait_until_painted(self, canvas):
        WebDriverWait(self.browser, 60, 0.05).until(lambda _: canvas.get_attribute("aria-busy") == "false")

    def name_under_pointer(self, place):
        canvas = self.find("#map")[0]
        self.wait_until_painted(canvas)
        x, y = self.browser.execute_script("return toScreen(arguments[0])", [place[0], 0, place[1]])
        ActionChains(self.browser).move_to_element_with_offset(
            canvas, x - canvas.size["width"] / 2, y - canvas.size["height"] / 2).perform()
        return self.find("#pointer")[0].text.split(" · ")[0]

    def count_pixels(self, canvas, test):
        self.wait_until_painted(canvas)
        return self.browser.execute_script(f"""
            const {{width, height}} = arguments[0];
            const {{data}} = arguments[0].getContext("2d").getImageData(0, 0, width, height);
            let count = 0;
            for (let i = 0; i < data.length; i += 4) {{
                const r = data[i], g = data[i + 1], b = data[i + 2];
                count += {test};
            }}
            return count;""", canvas)

    def cut_at(self, height):
        self.browser.execute_script("""const slider = document.getElementById("cut");
            slider.value = arguments[0];
            slider.dispatchEvent(new Event("input"));""", height)

    def shown_pins(self):
        return [pin for pin in self.find("#pins button") if pin.is_displayed()]

    def test_the_map_shows_the_levels_own_objects_with_roofs_lifted_and_names_as_text(self):
        self.assertEqual([self.name_under_pointer(place) for place in (WALL_TOP, CRATE, FLOOR, UNDER_ROOF)],
                         ["South", HOSTILE, "Floor", "Floor"])
        self.assertEqual(self.browser.title, "yard.obj")
        self.assertEqual(self.find("img"), [])

    def test_pins_on_one_spot_do_not_hide_each_other(self):
        boxes = [pin.rect for pin in self.shown_pins()]
        self.assertGreaterEqual(len(boxes), 8)
        for a, b in itertools.combinations(boxes, 2):
            self.assertTrue(abs(a["x"] - b["x"]) >= a["width"] or abs(a["y"] - b["y"]) >= a["height"], (a, b))

    def test_any_part_of_a_card_chooses_it_and_so_does_its_pin(self):
        cards = self.find("article")
        for card, part in ((cards[1], "p"), (cards[0], "canvas"), (cards[1], "header")):
            card.find_element(By.CSS_SELECTOR, part).click()
            self.assertEqual(self.find("article[aria-current=true]"), [card])
        next(pin for pin in self.shown_pins() if pin.text == "4").click()
        self.assertEqual(self.find("article[aria-current=true]"), [cards[3]])

    def test_a_causes_picture_shows_its_object_and_its_route(self):
        card = self.find("article")[0]
        self.assertIn("Way out from", card.text)
        self.assertIn("new", card.find_element(By.TAG_NAME, "header").text)
        picture = card.find_element(By.TAG_NAME, "canvas")
        self.assertGreater(self.count_pixels(picture, "r > 120 && g > 100 && b < r / 3"), 1000)
        self.assertGreater(self.count_pixels(picture, "r + g + b === 765"), 200)

    def test_all_that_is_drawn_obeys_the_cut(self):
        canvas = self.find("#map")[0]
        marks = "r === 255 && g === 98 && b === 98"
        self.assertGreater(self.count_pixels(canvas, marks), 0)
        self.cut_at(0.5)
        self.assertEqual(self.count_pixels(canvas, marks), 0)
        self.assertEqual([pin.text for pin in self.shown_pins()], ["S"])
        self.assertEqual(self.name_under_pointer(WALL_TOP), "Floor")

    def test_the_legend_has_every_pins_colour_and_nothing_that_is_not_there(self):
        def colours(selector):
            return {element.value_of_css_property("background-color") for element in self.find(selector)}
        self.assertEqual(colours("#pins button"), colours("#legend .pin"))
        legend = self.find("#legend")[0].text
        for meaning in ("wall", "route", "what it leads to", "ground lost or gained"):
            self.assertIn(meaning, legend)
        self.assertNotIn("water", legend)


if __name__ == "__main__":
    unittest.main()
