"""The afternoon's lecture, as `chase present` shows it."""

from selenium.webdriver import Keys

from tests.browser.talk import FAULTS, FRAMES, LEAST_TYPE
from tests.platforms.start import serving

FOOTER = ".jp-Deck .chase-footer[data-running=false]"


def test_each_slide_of_a_lesson_fits_and_page_down_turns_past_its_games(page, tmp_path):
    with serving(tmp_path, "present", "--route", "04.1") as lab:
        page.goto(lab.address())
        page.wait_for_function(f"!!document.querySelector('{FOOTER}')")
        faults, games = {}, 0
        while (number := page.find(FOOTER).text) not in faults:
            faults[number] = page.evaluate(FAULTS, LEAST_TYPE)
            games += page.shows(".jp-Deck .chase-game")
            page.press(Keys.PAGE_DOWN)
            page.evaluate(FRAMES)
        assert len(faults) > 10 and games
        assert {number: found for number, found in faults.items() if found} == {}
