"""Write the marks as a spreadsheet, a page for each student and one for the teacher."""

from collections import Counter
from typing import Any

from .._building.templating import environment
from .._editions.course import Course
from .rows import Row
from .sheets import Sheet, as_text, number

_COMMONEST = 5


def spreadsheet(rows: list[Row], course: Course) -> bytes:
    """marks.csv."""
    table = [["student", *course.marks, "total", "notes", "id"]]
    for row in rows:
        marks = map(number, [*row.marks.values(), row.total])
        notes = " ".join(row.notes + row.private_notes)
        ending = as_text(notes), as_text(row.result.student.id)
        table.append([as_text(row.student), *marks, *ending])
    return Sheet(table).as_bytes()


def to_review(rows: list[Row], course: Course) -> list[dict[str, str]]:
    """For review.csv: groups of failed answers, largest first, then empty marks."""
    groups, waiting = [], []
    for name, worth in course.marks.items():
        about = {"exercise": name, "mistake": "", "student": "", "students": "1"}
        about["out of"] = number(worth)
        for mistake, who in _groups(name, rows):
            example = who[0].verdicts[name].message
            size = str(len(who))
            group = {"mistake": mistake, "students": size, "example": example}
            groups.append(about | group)
        for row in rows:
            verdict = row.verdicts[name]
            if row.marks[name] is None:
                shown = verdict.code if verdict.state == "written" else verdict.message
                waiting.append(about | {"student": row.student, "example": shown})
    return sorted(groups, key=lambda group: -int(group["students"])) + waiting


def answers(rows: list[Row]) -> dict[str, bytes]:
    """The code that was judged, by its path. It is empty where there was none."""
    return {
        f"answers/{name}/{row.result.file_stem}.py": verdict.code.encode()
        for row in rows
        for name, verdict in row.verdicts.items()
        if verdict.state != "written"
    }


def pages(
    rows: list[Row], course: Course, headings: dict[str, str]
) -> dict[str, bytes]:
    """The teacher's page and the students', by their paths."""
    jinja = environment("steppingstones._marking")
    jinja.filters["number"] = number
    jinja.globals |= {"course": course, "headings": headings}
    student = jinja.get_template("student.html")
    made = {row.page: student.render(row=row) for row in rows}
    exercises = {name: _summary(name, rows) for name in course.marks}
    made["class.html"] = jinja.get_template("class.html").render(
        rows=rows, exercises=exercises
    )
    return {path: page.encode(errors="replace") for path, page in made.items()}


def _summary(name: str, rows: list[Row]) -> dict[str, Any]:
    """How many came to each state, and who made each of the commonest mistakes."""
    verdicts = [row.verdicts[name] for row in rows]
    return {
        "states": Counter(verdict.state for verdict in verdicts),
        "slow": sum(v.slow and v.state == "passed" for v in verdicts),
        "mistakes": _groups(name, rows)[:_COMMONEST],
    }


def _groups(name: str, rows: list[Row]) -> list[tuple[str, list[Row]]]:
    """Each mistake in an exercise and those who made it, the commonest first."""
    who: dict[str, list[Row]] = {}
    for row in rows:
        if mistake := row.mistakes[name]:
            who.setdefault(mistake, []).append(row)
    return sorted(who.items(), key=lambda item: -len(item[1]))
