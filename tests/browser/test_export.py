"""An export carries the reader's name, which is asked for and remembered."""

import json

from playwright.sync_api import expect

from tests.browser.access import violations
from tests.browser.reader import export_as, import_file
from tests.tiny_book import PAGE

START = "book/start"


def test_the_name_is_remembered_until_it_is_left_blank(pythonless):
    page = pythonless.open(START)
    assert "name" not in export_as(page)[1]
    assert export_as(page, "  Ada   Lovelace ")[1]["name"] == "Ada Lovelace"
    page = pythonless.open(PAGE)
    _, work = export_as(page)
    assert (work["name"], work["pages"]) == ("Ada Lovelace", {})
    expect(import_file(page, work)).to_contain_text("Imported")
    file, work = export_as(page, " ")
    assert "name" not in work
    assert file == f"stepping-stones-work-{work['date'][:10]}.json"
    assert "name" not in export_as(pythonless.open(START))[1]


def test_the_keyboard_alone_exports_from_my_work_or_backs_out(pythonless):
    page = pythonless.open(START)
    downloads = []
    page.on("download", lambda file: downloads.append(file))
    page.get_by_role("button", name="My work", exact=True).press("Enter")
    opener = page.get_by_role("dialog", name="My work", exact=True).locator(":focus")
    field = page.get_by_role("textbox", name="Your name")
    for keys in ["Escape"], ["Tab", "Tab", "Enter"]:
        expect(opener).to_have_text("Export my work")
        page.keyboard.press("Enter")
        expect(field).to_be_focused()
        expect(field).to_have_value("")
        page.keyboard.type("Not me")
        for key in keys:
            page.keyboard.press(key)
        expect(field).to_have_count(0)
    page.keyboard.press("Enter")
    assert violations(page, within="dialog") == []
    page.keyboard.type("Ada/L")
    with page.expect_download():
        page.keyboard.press("Enter")
    [file] = downloads
    assert json.loads(file.path().read_bytes())["name"] == "Ada/L"
    expect(opener).to_have_text("Export my work")
