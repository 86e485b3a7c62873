"""The one widget that turns a mouse, a finger and the keyboard into gestures."""

import pytest
from playwright.sync_api import expect

from tests.browser.access import violations
from tests.browser.reader import Cell, middle, stroke

TOY = """\
from steppingstones._drawing.canvas import box, stone, svg, touchable
from steppingstones._explorers.board import Touchable
heard, places = [], {"A": (40, 40), "B": (140, 40)}
def react(gesture):
    kind, target, x, y, over = gesture[:5]
    if kind in ("drag", "drop"):
        places[target] = x, y
    if kind != "drag":
        heard.append(f"{kind} {target} {over} {round(x / 10)} {round(y / 10)}")
def draw():
    nodes = [touchable(stone(at, n), n, f"Node {n}", at) for n, at in places.items()]
    squares = [
        touchable(box(30 * i, 120, 30, 30, "plain"), i, "Square", paint=True)
        for i in range(8)
    ]
    return "; ".join(heard[-8:]), svg(280, 160, "A toy.", nodes + squares)
Touchable("A toy", draw, react)"""


def work_the_toy(explorer, finger):
    page, said = explorer.page, explorer.locator(".explorer-status")

    def part(name):
        return explorer.locator(f'[data-touch="{name}"]')

    stroke(page, middle(part("A")), finger=finger)
    expect(said).to_have_text("press A None 4 4")
    x, y = middle(part("A"))
    stroke(page, (x + 200, y), finger=finger)
    expect(said).to_contain_text("press None None 24 4")
    x, y = middle(part("A"))
    stroke(page, (x + 5, y), (x + 50, y + 20), (x + 105, y), finger=finger)
    expect(said).to_contain_text("drop A B 14 4")
    stroke(page, middle(part(0)), middle(part(7)), finger=finger)
    expect(said).to_have_text("; ".join(f"paint 0 {i} 0 0" for i in range(8)))

    part("A").focus()
    for key in "ArrowRight", "Shift+ArrowUp", "Delete", "ArrowDown", "Space":
        page.keyboard.press(key)
    expect(said).to_contain_text("nudge B None 0 0; delete B None 14 4; press 4 None")
    expect(part(4)).to_be_focused()
    assert explorer.locator('[data-touch][tabindex="0"]').count() == 1


@pytest.fixture
def toy(shared):
    return Cell(shared, "scratch").explore(TOY)


@pytest.mark.parametrize("finger", [False, True])
def test_every_gesture_is_reported(toy, finger):
    work_the_toy(toy, finger)
    assert finger or violations(toy.page, within="#cell-scratch") == []


def test_a_finger_that_swipes_scrolls_and_does_not_paint(toy):
    page = toy.page
    page.set_viewport_size({"width": 375, "height": 500})
    x, y = middle(toy.locator('[data-touch="3"]'))
    top = page.evaluate("scrollY")
    stroke(page, *[(x, y + 20 * i) for i in range(5)], finger=True)
    page.wait_for_function(f"scrollY < {top}")
    toy.locator('[data-touch="A"]').press("Enter")
    expect(toy).to_contain_text("press A")
    expect(toy).not_to_contain_text("paint")


def test_a_new_picture_keeps_the_parts_that_it_shares_with_the_old(toy):
    node = toy.locator('[data-touch="A"]')
    parts = toy.evaluate_handle("e => [...e.querySelectorAll('[data-touch]')]")
    x, y = middle(node)
    stroke(toy.page, (x, y), (x + 30, y + 20))
    expect(node).to_have_attribute("data-x", "70.0")
    expect(node).to_be_focused()
    assert parts.evaluate("all => all.map(part => part.isConnected)") == [True] * 10


def test_what_is_dragged_follows_the_pointer_while_python_is_busy(toy):
    page = toy.page
    other = Cell(page, "third")
    other.paste("print('begun')\nwhile True: pass")
    other.button("Run").click()
    expect(other.output).to_have_text("begun")
    node = toy.locator('[data-touch="A"]')
    x, y = middle(node)
    page.mouse.move(x, y)
    page.mouse.down()
    page.mouse.move(x + 30, y + 50, steps=3)
    assert middle(node) == pytest.approx((x + 30, y + 50), abs=1)
    page.mouse.up()
