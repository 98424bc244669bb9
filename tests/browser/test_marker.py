"""The marker: correcting it, and the libraries that it fetches to open a file."""

import re

import pytest
from playwright.sync_api import expect

from casinomath.spreadsheets.sheets import read_sheet
from casinomath.widgets.framework.encodings import ENCODINGS
from tests.classroom.test_hand_ins import SAMPLES, work
from tests.expected import DATA

from .harness import PATIENCE_MS, SITE, new_context, press, settle, widget_titled
from .test_lesson import PHONE, saved
from .test_offline import host, kept, wait_until_kept

pytestmark = pytest.mark.browser


def choose(marker, menu, words):
    box = marker.get_by_role("combobox", name=menu, exact=True)
    box.select_option(box.locator("option", has_text=words).get_attribute("value"))
    settle(marker)


def test_a_file_is_removed_and_a_stray_is_joined(visit, tmp_path):
    page = visit("teachers", viewport=PHONE)
    marker = widget_titled(page, "Mark the hand-ins")
    settle(marker)
    marker.get_by_label("Class list").set_input_files(SAMPLES / "blackboard.xls")
    (tmp_path / "bobby.json").write_bytes(work("Bobby", 2))
    files = [SAMPLES / "blackboard-attempts.zip", tmp_path / "bobby.json"]
    marker.get_by_label("Hand-ins, or a zip").set_input_files(files)
    marker.get_by_text("Remove a file, or join").click()

    choose(marker, "File", "Stray")
    choose(marker, "Student", "Bo Page")
    press(marker, "Join to this student")
    expect(marker).to_contain_text("Joined bobby.json to Bo Page.")
    choose(marker, "File", "Ann Lee: ")
    marker.get_by_role("button", name="Remove this file").dblclick()
    expect(marker).to_contain_text("2 hand-ins for")

    rows = saved(marker, "Gradebook (CSV)", tmp_path).read_text("utf-8").splitlines()
    assert [row.split(",")[1:5] for row in rows[1:]] == [
        ["Ann Lee", "M0071", "marked", "1"],
        ["Bo Page", "M0072", "marked", "0"],
        ["Cy Diaz", "M0073", "missing", ""],
    ]
    assert page.evaluate("document.documentElement.scrollWidth") == PHONE["width"]


def open_lists_and_mark(page, folder):
    marker = widget_titled(page, "Mark the hand-ins")
    settle(marker)
    class_list = marker.get_by_label("Class list (optional)")
    class_list.set_input_files(DATA / "rosters/hidden-first-sheet.ods")
    expect(marker).to_contain_text("Bo Page")
    class_list.set_input_files(DATA / "rosters/ru-cp1251.csv")
    expect(marker).to_contain_text("read as Windows-1252")
    marker.get_by_text("Change how the list is read").click()
    for name in ENCODINGS:
        choose(marker, "Encoding", name)
        expect(marker).not_to_contain_text(re.compile("no encoding|could not download|Error"))
    choose(marker, "Encoding", "Cyrillic")
    expect(marker).to_contain_text("Иван")
    class_list.set_input_files(SAMPLES / "blackboard.xls")
    expect(marker).to_contain_text("M0071")
    class_list.set_input_files(DATA / "rosters/padded.xlsx")
    expect(marker).to_contain_text("0007")
    (folder / "ann.json").write_bytes(work("Ann Lee", 1))
    marker.get_by_label("Hand-ins, or a zip").set_input_files(folder / "ann.json")
    gradebook = read_sheet(saved(marker, "For Excel", folder).read_bytes())
    assert gradebook[1].cells[:4] == ["1", "Ann Lee", "0007", "marked"]


def test_opening_files_fetches_only_their_two_libraries(visit, tmp_path):
    asked = []
    page = visit("teachers", lambda context: context.on("request", lambda r: asked.append(r.url)))
    open_lists_and_mark(page, tmp_path)
    packs = set(re.findall(r"(\w+)\.bin", " ".join(asked)))
    assert packs == {
        "engine",
        "start",
        "casinomath",
        "exercises",
        "classroom",
        "chardet",
        "openpyxl",
    }


def test_a_class_is_marked_offline(browser, tmp_path):
    with new_context(browser) as context, host(SITE) as (address, asked, stop):
        context.set_default_timeout(PATIENCE_MS)
        chapter = kept(context, f"{address}/book/biased-ducks.html")
        tester = widget_titled(chapter, "Test your own counts")
        settle(tester)
        press(tester, "Run the test")
        wait_until_kept(chapter, "all")
        assert not re.search("chardet|openpyxl", " ".join(asked))
        page = kept(context, f"{address}/book/teachers.html")
        marker = widget_titled(page, "Mark the hand-ins")
        settle(marker)
        marker.get_by_label("Hand-ins, or a zip").set_input_files(DATA / "hand-in-v1.json")
        wait_until_kept(page, "all")
        stop()
        page.reload()
        open_lists_and_mark(page, tmp_path)


def test_a_library_that_cannot_be_fetched_is_tried_again(visit):
    page = visit("biased-ducks", faults_expected=True)
    page.context.route("**/openpyxl.bin", lambda route: route.abort(), times=1)
    tester = widget_titled(page, "Test your own counts")
    settle(tester)
    tester.get_by_label("Your counts").fill("a,30\nb,50")
    press(tester, "Run the test")
    expect(tester).to_contain_text("80 rounds")
    for words in ("could not download the spreadsheet library", "What was read: 4,000 rounds"):
        tester.get_by_label("Or open a file").set_input_files(DATA / "counts/ducks.xlsx")
        expect(tester).to_contain_text(words)
