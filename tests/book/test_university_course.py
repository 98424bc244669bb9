import re
from functools import cache

import pytest
from myst_parser.mdit_to_docutils.base import default_slugify

from casinomath.classroom import read_class_code
from casinomath.classroom.lesson import MAX_SEAT
from tests import chapters
from tests.browser.harness import chapter_names
from tests.browser.sampling import first_frames

cells = cache(chapters.cells)
PROSE = "\n\n".join(cells("university-course", "markdown"))
WEEKS = {int(n): text for n, text in re.findall(r"^### Week (\d+):(.*?)(?=^#)", PROSE, re.M | re.S)}
LINK = re.compile(r"\]\((?!http)(?:([\w-]+)\.md)?(?:#([^)]+))?\)")

# Instructors may have printed these.
HOMEWORK = {
    1: "2HKN-H000-6A0Q-89BD-PA",
    2: "2HKN-J00P-69C0-18CD-16",
    3: "2HKN-K002-3678-DEGG",
    4: "2HKN-M003-5D04-5905-DA64",
    5: "2HKN-N006-7D0N-67AD-TG",
    6: "2HKN-P00T-3478-9C6C",
    7: "2HKN-Q00M-4789-BCMX",
    8: "2HKN-R00V-371A-C67",
    9: "2HKN-S00S-57C0-7C7E-T8",
    10: "2HKN-T008-C6E0-967A-4C",
    11: "2HKN-V00R-571A-CYV",
    12: "2HKN-W00B-C5D6-0DC8-G5",
    13: "2HKN-X00W-0346-79BA-0",
    14: "2HKN-Y00H-518D-0FD7-D",
}
PRACTICE = {
    5: "2N4V-H00Q-E0PD-01A0-2904-A8M",
    10: "2N4V-P00N-B0TA-0MD0-VB0S-EPD",
    15: "2N4V-V00P-802A-04E0-6E08-D0RB-0D50-W0AG-6",
}


@pytest.fixture(scope="module")
def page():
    names = {}
    exec(cells("university-course", "code")[0], names)
    return names


def linked(text):
    return [chapter for chapter, _ in LINK.findall(text) if chapter in chapter_names()]


def reading(week):
    return linked(re.search(r"^- \*\*Read\*\* .*", WEEKS[week], re.M)[0])


def read_by(week):
    return [chapter for earlier in range(1, week + 1) for chapter in reading(earlier)]


def chapters_set(lesson):
    return {exercise_id.partition(".")[0] for exercise_id in lesson.exercise_ids}


def test_every_link_leads_to_a_section():
    links = LINK.findall(PROSE)
    assert len(links) == PROSE.count("](") - PROSE.count("](http")
    for name, anchor in set(links):
        text = "\n".join(cells(name or "university-course", "markdown"))
        sections = [default_slugify(title) for title in re.findall(r"^###? (.*)", text, re.M)]
        assert not anchor or anchor in sections, (name, anchor)


def test_the_class_codes_stay_the_same(page):
    assert {week: lesson.code for week, lesson in page["homework"].items()} == HOMEWORK
    assert {week: lesson.code for week, lesson in page["practice"].items()} == PRACTICE


def test_the_class_codes_open_and_all_their_questions_can_be_marked(page):
    assert f"from 1 to {MAX_SEAT}," in PROSE
    for lesson in (*page["homework"].values(), *page["practice"].values()):
        opened = read_class_code(lesson.code)
        assert opened == lesson
        for _, part in opened.parts:
            assert not part.practice_only
            assert all(part(opened.seed(seat)).answer is not None for seat in (1, MAX_SEAT))


def test_each_week_shows_its_own_homework():
    assert list(WEEKS) == list(range(1, 15))
    for week, text in WEEKS.items():
        assert re.findall(r"homework\[(\d+)\]", text) == [str(week)] * 2


def test_no_week_uses_a_later_weeks_chapter(page):
    for week, text in WEEKS.items():
        assert chapters_set(page["homework"][week]) <= set(reading(week))
        assert set(linked(text)) <= set(read_by(week))


def test_the_reading_keeps_the_order_of_the_book():
    whole = [
        chapter
        for text in WEEKS.values()
        for chapter, section in LINK.findall(re.search(r"\*\*Read\*\* .*", text)[0])
        if not section
    ]
    assert whole == [chapter for chapter in chapter_names() if chapter in whole]


def test_a_practice_paper_has_new_questions_on_earlier_weeks(page):
    for week, paper in page["practice"].items():
        assert chapters_set(paper) <= set(read_by(week - 1))
    lessons = (*page["homework"].values(), *page["practice"].values())
    ids = [exercise_id for lesson in lessons for exercise_id in lesson.exercise_ids]
    assert len(ids) == len(set(ids))


def test_the_widgets_that_a_week_names_are_in_its_reading():
    for week, text in WEEKS.items():
        named = set(re.findall(r"(?<!\*)\*(\w[^*]*)\*(?!\*)", text))
        titles = {frame["title"] for chapter in reading(week) for frame in first_frames(chapter)}
        assert named
        assert named <= titles


def test_every_chapter_has_a_place():
    assert set(linked(PROSE.partition("\n## What is not covered")[0])) == set(chapter_names())


@pytest.mark.parametrize(("book", "count"), [("Grinstead and Snell", 12), ("Prob140", 25)])
def test_a_map_judges_every_chapter_and_links_to_what_it_claims(book, count):
    section = PROSE.partition(f"\n## {book}\n")[2].partition("\n## ")[0]
    verdicts = "covered|in part|only touched|not covered"
    entries = re.findall(rf"^- \*\*(\d+) [^:]+: ({verdicts})(.*)", section, re.M)
    assert [int(number) for number, _, _ in entries] == list(range(1, count + 1))
    for _, verdict, text in entries:
        anchors = [anchor for _, anchor in LINK.findall(text)]
        assert all(anchors)
        assert anchors or verdict == "not covered"
