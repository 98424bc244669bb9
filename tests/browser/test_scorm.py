"""The SCORM package, as students use it inside a platform."""

import re
from contextlib import contextmanager
from fractions import Fraction
from random import Random

import pytest
from playwright.sync_api import expect

from casinomath.classroom import pool_results, read_questions, set_lesson
from casinomath.cli import main

from .harness import PATIENCE_MS, QUICK_TAPS, SITE, new_context, press, settle, widget_titled
from .platform import CONTENT, platform_with

pytestmark = pytest.mark.browser

MARKUP = "<img src=x onerror=alert(1)></script>"
QUESTIONS = f"""Casino Math questions, version 1

Question: Sums {MARKUP}
Number: a = 1000 to 9999
Number: b = 1000 to 9999
Prompt: Add [[a]] and [[b]]. {MARKUP}
Answer: a + b
Kind: whole

Question: Dice
Number: n = 3 to 9
Prompt: What is the chance of a one on a die with [[n]] sides?
Answer: 1/n

Question: Essay
Prompt: Why?

Question: Another essay
Prompt: Why not?
"""
LESSON = set_lesson([*read_questions(QUESTIONS), "craps.path"], "Hi-Lo", 10, shuffle=5)
SAVED = "Your classwork is saved."
ALL_STORED = "() => Object.keys(localStorage).map(key => localStorage.getItem(key)).join()"


class Student:
    def __init__(self, page, platform, id, name=""):
        self.page, self.platform, self.id = page, platform, id
        page.goto(platform.link(id, name))
        self.launcher = page.frame_locator("iframe")
        self.book, self.bar = self.launcher.frame_locator("iframe"), self.launcher.locator("footer")
        self.work = widget_titled(self.book, "Your questions")
        self.wait()

    @property
    def record(self):
        return self.platform.records[self.id]

    def wait(self, widget=None):
        idle = (widget or self.work).and_(self.book.locator("[data-answered]:not([data-waiting])"))
        expect(idle).to_be_attached(timeout=PATIENCE_MS)

    def box(self, number):
        return self.work.locator(f'[data-name="own.{number}"] :is(input, textarea)')

    def answer(self, number, text):
        self.box(number).fill(str(text))
        self.box(number).blur()
        self.wait()

    def press(self, label, widget=None):
        (widget or self.work).get_by_role("button", name=label, exact=True).click()
        self.wait(widget)

    def numbers(self, pattern):
        return [
            int(n) for n in re.search(pattern, self.work.inner_text().replace(",", "")).groups()
        ]

    def total(self):
        return sum(self.numbers(r"Add (\d+) and (\d+)"))

    def interactions(self):
        count = sum(bool(re.fullmatch(r"cmi.interactions.\d+.id", key)) for key in self.record)
        rows = [
            [self.record[f"cmi.interactions.{i}.{f}"] for f in ("id", "student_response", "result")]
            for i in range(count)
        ]
        return {id: (response, result) for id, response, result in rows}


@contextmanager
def new_profile(browser, platform):
    with new_context(browser) as context:
        context.set_default_timeout(PATIENCE_MS)
        context.add_init_script(QUICK_TAPS)
        own, page = (platform.address, "data:", "blob:"), context.new_page()
        context.on("request", lambda r: r.url.startswith(own) or platform.faults.append(r.url))
        page.on("pageerror", lambda error: platform.faults.append(str(error)))
        page.on("dialog", lambda dialog: dialog.accept())
        yield page
        assert not context.service_workers
    assert not platform.faults


def noise(seed, length):
    """Text that does not compress."""
    return "".join(
        Random(seed).choices("абвгдежзиклмнопрстуфхцчшabcdefghijklmnopqrstuvwxyz", k=length)
    )


@pytest.fixture(scope="module")
def platform(tmp_path_factory):
    out = tmp_path_factory.mktemp("scorm") / "lesson.zip"
    words = [
        "export",
        LESSON.full_code,
        "--format",
        "scorm",
        "--site",
        str(SITE),
        "--out",
        str(out),
    ]
    assert main(words) == 0
    with platform_with(out.read_bytes()) as running:
        yield running


def test_two_students_share_a_browser_and_one_finishes_on_another(browser, platform):
    with new_profile(browser, platform) as page:
        ann = Student(page, platform, "ann", f"*Lee* $x$ {MARKUP}")
        expect(ann.work).to_contain_text(f"For *Lee* $x$ {MARKUP}.")
        expect(ann.work).to_contain_text(f"1. Sums {MARKUP}")
        assert not ann.work.locator("img, [data-name=code], [data-name=seat]").count()
        total = ann.total()
        ann.box(1).fill(str(total))  # with no Enter
        expect(ann.work).to_contain_text("1 of 5 answers given")
        expect(ann.bar).to_contain_text(SAVED)
        assert ann.record["cmi.core.lesson_status"] == "incomplete"
        assert ann.record["cmi.core.exit"] == "suspend"
        assert not ann.record.get("cmi.core.score.raw")

        ann.book.locator("main").get_by_role("link", name="Craps").click()
        chapter_box = ann.book.locator('[data-kind="exercise"] input[type=text]').first
        chapter_box.fill("0.4242")
        assert "0.4242" in chapter_box.evaluate(ALL_STORED)
        ann.bar.get_by_role("button", name="Your questions").click()
        expect(ann.box(1)).to_have_value(str(total), timeout=PATIENCE_MS)
        assert page.evaluate("calls") == ["LMSInitialize"]

        bo = Student(page, platform, "bo")
        assert bo.total() != total
        expect(bo.box(1)).to_have_value("")
        bo.book.locator("main").get_by_role("link", name="Craps").click()
        expect(chapter_box).to_be_attached()
        assert "0.4242" not in chapter_box.evaluate(ALL_STORED)

        page.goto(f"{platform.address}{CONTENT}book/craps.html")  # as if in a tab of its own
        expect(page.locator("main")).to_contain_text("Open it from your course")

    with new_profile(browser, platform) as page:
        ann = Student(page, platform, "ann")
        expect(ann.box(1)).to_have_value(str(total))
        (sides,) = ann.numbers(r"with (\d) sides")
        ann.answer(2, Fraction(1, sides))
        experiment = widget_titled(ann.book, "The class experiment")
        ann.press("Play the rest", experiment)
        code = experiment.locator(".cm-code").inner_text()

        # Too much text is refused where it was typed, stays in its box, and holds up Hand in.
        essay = noise(1, 2000)
        ann.answer(3, essay)
        ann.answer(4, noise(2, 550))
        expect(ann.work).to_contain_text(re.compile(r"fill [89]\d% of the room"))
        ann.answer(4, noise(2, 2000))
        expect(ann.work).to_contain_text("no room for so much text")
        expect(ann.box(4)).to_have_value(noise(2, 2000))
        ann.press("Hand in")
        expect(ann.work).to_contain_text("First correct")
        ann.answer(4, "Because.")
        expect(ann.bar).to_contain_text(SAVED)

        platform.is_down = True
        ann.press("Hand in")
        expect(ann.work).to_contain_text("You have not answered question 5.")
        ann.press("Yes, hand in")
        expect(ann.bar).to_contain_text("Not handed in")
        expect(ann.work).to_contain_text("Not handed in yet")
        expect(ann.work).not_to_contain_text("Your score")
        assert ann.record["cmi.core.lesson_status"] == "incomplete"

        platform.is_down = False
        ann.bar.get_by_role("button", name="Try again").click()
        expect(ann.work).to_contain_text("2 of 3")
        expect(ann.box(1)).to_be_disabled()
        score = [ann.record[f"cmi.core.score.{name}"] for name in ("min", "raw", "max")]
        assert (ann.record["cmi.core.lesson_status"], score) == ("completed", ["0", "66.67", "100"])
        assert page.evaluate("calls") == ["LMSInitialize", "LMSFinish"]
        rows = ann.interactions()
        assert rows["Q1_own_1"] == (str(total), "correct")
        assert rows["Q5_craps_path"] == ("", "wrong")
        assert "".join(text for id, (text, _) in rows.items() if id.startswith("Q3")) == essay
        assert rows["experiment"][0] == code
        assert len(pool_results(LESSON, code).results) == 1
    assert platform.records["bo"]["cmi.core.lesson_status"] == "incomplete"


@pytest.mark.sweep
def test_work_outlasts_a_failed_commit_and_a_closed_tab_and_hand_in_is_final(browser, platform):
    with new_profile(browser, platform) as page:
        cy = Student(page, platform, "cy")
        platform.is_down = True
        cy.answer(1, total := cy.total())
        expect(cy.bar).to_contain_text("has not saved your latest answers")
        page.goto("about:blank")
        platform.is_down = False
        assert not cy.record.get("cmi.suspend_data")

        cy = Student(page, platform, "cy")
        expect(cy.box(1)).to_have_value(str(total))
        cy.press("Hand in")
        cy.press("Yes, hand in")
        expect(cy.work).to_contain_text("1 of 3")

        cy = Student(page, platform, "cy")
        expect(cy.work).to_contain_text("1 of 3")
        expect(cy.box(1)).to_be_disabled()
        assert cy.record["cmi.core.lesson_status"] == "completed"
        assert cy.record["cmi.core.score.raw"] == "33.33"


def test_the_teachers_page_makes_a_package_that_runs_without_the_chapters(visit, browser):
    page = visit("teachers")
    tool = widget_titled(page, "A file for your platform")
    settle(tool)
    tool.get_by_label("Class code").fill(LESSON.full_code)
    tool.get_by_label("Make a").select_option("SCORM package, for any platform")
    tool.get_by_label("Include the chapters").uncheck()
    with page.expect_download() as download:
        press(tool, "Save the file")
    expect(tool).to_contain_text("can be forged")
    with platform_with(download.value.path().read_bytes()) as platform:
        assert "book/craps.html" not in platform.files
        with new_profile(browser, platform) as page:
            di = Student(page, platform, "di")
            assert not di.book.locator("a[href*='craps']:visible").count()
            di.answer(1, di.total())
            expect(di.bar).to_contain_text(SAVED)
            assert di.record["cmi.suspend_data"].startswith("1:")
