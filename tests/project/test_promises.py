"""Nothing that the user docs show goes away. promises.txt has a line for each thing:

    name NAME-ON-THE-REFERENCE-PAGE ARGUMENT...
    command SUBCOMMAND ARGUMENT-OR-FLAG...
    page ADDRESS EDITABLE-CELL...

A cell written as -ID has been cut. Readers find what they saved there under My work,
so no other cell of that page may take its id.
"""

from tests.project.offered import PROMISES, offered, promised, with_additions


def is_kept(key, words, today):
    if key.startswith("name"):  # Arguments may be given by position.
        return today[: len(words)] == words
    if key.startswith("command"):
        return set(words) <= set(today)
    cut = {word[1:] for word in words if word.startswith("-")}
    kept = {word for word in words if not word.startswith("-")}
    return kept <= set(today) and cut.isdisjoint(today)


def test_every_promise_is_kept():
    today = offered()
    broken = [
        key
        for key, words in promised().items()
        if key not in today or not is_kept(key, words, today[key])
    ]
    assert broken == []


def test_what_is_new_is_listed():
    assert PROMISES.read_text("utf-8") == with_additions(), "Run `make refresh`."
