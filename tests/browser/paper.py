"""What a page comes to on paper."""

import io
import re

from pypdf import PdfReader

from steppingstones._exercises.registry import EXERCISES
from tests.contents import notebook, tags
from tests.exercises.printed_exercises import printed

A4_WITHIN_MARGINS = {"width": 673, "height": 1000}
SCREEN_ONLY = (
    "not attempted|Hint 1|Worked solution|Solved|My work|Export|Reset|Put the lines"
)
_COLOURS = """() => [...document.querySelectorAll("html, body, .bd-article *")]
    .filter(part => part.checkVisibility())
    .map(part => getComputedStyle(part))
    .map(style => [style.color, style.backgroundColor, style.filter].join(" "))"""
_CUT_OFF = """() => [...document.querySelectorAll("html, .bd-article :is(div, pre)")]
    .filter(box => !box.closest(".widget-slider"))
    .filter(box => box.clientWidth > 1 && box.scrollWidth > box.clientWidth + 1)
    .map(box => box.closest("[id]")?.id ?? "the page")"""


def squeezed(text):
    return "".join(text.split())


def pdf_text(page):
    pages = PdfReader(io.BytesIO(page.pdf(format="A4"))).pages
    return "\n".join(sheet.extract_text() for sheet in pages)


def choose(page, name):
    page.emulate_media(media="screen")
    if not page.locator("dialog[open]").count():
        page.locator(".bd-header-article").get_by_role("button", name="Print").click()
    page.locator("dialog[open]").get_by_role("radio", name=name).check()
    page.emulate_media(media="print")


def on_paper(page):
    """Return the text, having seen that it fits, has no button and is never dark."""
    assert page.evaluate(_CUT_OFF) == []
    # The entries in a replay's key can be pressed, but look like text and must print.
    buttons = page.locator("button:not(.explorer-picture [aria-pressed]):visible")
    assert buttons.count() == 0
    colours = []
    for theme in "dark", "light":
        page.evaluate("theme => document.documentElement.dataset.theme = theme", theme)
        colours.append(set(page.evaluate(_COLOURS)))
    assert colours[0] == colours[1]
    text = page.locator("body").inner_text()
    assert not re.search(SCREEN_ONLY, text)
    return squeezed(text)


def check_the_three_printouts(page, chapter):
    """The chapter, its answer key and its worksheet each have what they should."""
    cells = notebook(chapter).cells
    exercises = {cell.id: printed()[cell.id] for cell in cells if cell.id in printed()}
    assert exercises
    choose(page, "Chapter")
    lesson = on_paper(page)
    choose(page, "Answer key")
    key = on_paper(page)
    choose(page, "Worksheet")
    sheet = on_paper(page)

    assert "Summary" in lesson and "Summary" not in sheet + key
    assert "worksheetNameDateExercise" in sheet
    assert page.locator(".check:visible").count() == 0
    assert key.count("Right.") >= sum("question" in tags(cell) for cell in cells)
    places = page.locator("#sheet .tag_exercise").all()
    for (name, exercise), place in zip(exercises.items(), places, strict=True):
        solution = squeezed(exercise.solution)
        assert solution in key and solution not in sheet, name
        assert squeezed(exercise.starter) in lesson, name
        assert squeezed(exercise.check_line) not in lesson + sheet, name
        if "explorers.sketch(" in exercise.starter:
            assert place.locator("svg [data-node]").first.is_visible(), name
        elif sentences := EXERCISES[name].sentences:
            for letter, sentence in sentences.items():
                assert squeezed(letter + sentence.replace("$", "")) in sheet, name
            assert "The letters of your proof" in place.inner_text()
            continue
        else:
            assert squeezed(exercise.starter).removesuffix("...") in sheet, name
        room = place.locator(".room-blank, .room-ruled").last
        assert room.bounding_box()["height"] > 75, name
        writes_code = bool(re.search("(?m)^(def|class) ", exercise.starter))
        assert (room.get_attribute("class") == "room-ruled") == writes_code, name
    for cell in cells:
        for name in (tag[4:] for tag in tags(cell) if tag.startswith("for-")):
            place = places[list(exercises).index(name)]
            if "hide-input" in tags(cell):
                assert place.locator("figure").is_visible()
            else:
                assert squeezed(cell.source) in squeezed(place.inner_text())
