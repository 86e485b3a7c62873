"""`steppingstones mark`."""

import sys
from collections.abc import Generator
from contextlib import closing
from pathlib import Path

from .._editions.course import read
from .._saving import check_target
from .._support.checks import count
from . import reports
from .folder import MarkedFolder
from .gradebook import Gradebook
from .marking import mark_class
from .results import Result, some
from .review import Review
from .rows import Row, rows_of
from .sheets import folded
from .submissions import submissions
from .work import Book

_PROGRESS_LINES = 20  # When the output goes to a file.
_MOST_NAMED = 12


def mark(
    source: Path,
    course_file: Path | None,
    out: Path,
    gradebook_file: Path | None,
    column: str | None,
) -> int:
    """Mark the submissions in a folder or a zip, and add them to those in `out`."""
    course = read(course_file)
    if not course.marks:
        raise ValueError(f"{course_file} marks nothing. List exercises under [marks].")
    if column is not None and not gradebook_file:
        raise ValueError("--column names a column of the gradebook. Add --gradebook.")
    check_target(out)
    if out.resolve() == source.resolve():
        raise ValueError("Give --out a folder other than that of the submissions.")
    gradebook = Gradebook(gradebook_file, column) if gradebook_file else None
    handed_in = submissions(source, out, course.marks)
    folder = MarkedFolder(out)
    earlier = folder.results()
    named = Review(out / "review.csv", course).by_student(earlier)
    folder.outdated(named)  # A new decision is about the work that was last marked.
    decided = {(whose.student, d.exercise) for d, whose in named if d.mark is not None}
    book = Book(course)

    students = count(len(handed_in), "student")
    print(f"Marking {students} on {count(len(course.marks), 'exercise')}.", flush=True)
    _save(mark_class(handed_in, course, book, earlier, decided), len(handed_in), folder)

    results = folder.results()
    review = Review(out / "review.csv", course)  # It may have been saved meanwhile.
    review.check_names(results)
    outdated = folder.outdated(review.by_student(results))
    rows = rows_of(results, course, review, outdated)
    if renewed := review.with_rows(reports.to_review(rows, course)):
        folder.write({"review.csv": renewed})
    folder.write(reports.answers(rows))
    files = reports.pages(rows, course, book.headings)
    files["marks.csv"] = reports.spreadsheet(rows, course)
    if gradebook:
        full = sum(course.marks.values())
        files["gradebook.csv"], remarks = gradebook.filled(rows, full)
    for path, kept in folder.update(files).items():
        print(f"{path} is new. The one that was there is now {kept}.")

    if others := len(rows) - len(handed_in):
        print(f"The marks include {count(others, 'student')} from earlier runs.")
    _name_the_replaced(rows, earlier)
    _sum_up(rows, out)
    _query(rows, review, outdated)
    if gradebook:
        print(f"The gradebook to upload is {out / 'gradebook.csv'}.")
        for remark in remarks:
            print(f"  {remark}")
    elif (out / "gradebook.csv").exists():
        print("gradebook.csv is from an earlier run. To renew it, give --gradebook.")
    return 0


def _save(
    marking: Generator[Result, None, None], total: int, folder: MarkedFolder
) -> None:
    try:
        with closing(marking):
            for done, result in enumerate(marking, 1):
                folder.save(result)
                _show_progress(done, total)
    except KeyboardInterrupt:
        print("\nTo go on from here, run the same command again.", file=sys.stderr)
        raise


def _name_the_replaced(rows: list[Row], earlier: list[Result]) -> None:
    """Marking an old download again would silently undo a student's late work."""
    before = {result.student: result.work for result in earlier}
    changed = [
        row.student
        for row in rows
        if before.get(row.result.student, row.result.work) != row.result.work
    ]
    if changed:
        print(f"These files replace the earlier work of {some(changed, _MOST_NAMED)}.")


def _sum_up(rows: list[Row], out: Path) -> None:
    print(f"The marks are in {out / 'marks.csv'}.")
    print(f"Each student's feedback is in {out / 'feedback'}.")
    print(f"For the commonest mistakes, open {out / 'class.html'}.")
    print(f"To give marks of your own, fill in {out / 'review.csv'} and mark again.")
    if waiting := sum(not row.complete for row in rows):
        whose = count(waiting, "student")
        print(f"Some marks are empty for {whose}. Each has a row in review.csv.")
    if copied := sum(any(v.copy_of for v in row.verdicts.values()) for row in rows):
        print(f"The notes point to a possible copy for {count(copied, 'student')}.")
    for name in "review.xlsx", "review.ods", "review.numbers":
        other, ours = out / name, out / "review.csv"
        if other.exists():
            print(f"{other} is not read. If your marks are in it, save it as {ours}.")


def _query(rows: list[Row], review: Review, outdated: set[int]) -> None:
    """Point out the decisions that may no longer do what the teacher meant."""
    made = {(n, folded(m)) for row in rows for n, m in row.mistakes.items()}
    for each in review.decisions:
        where = f"{review.path}, row {each.row}:"
        if each.row in outdated:
            print(where, f"{each.student} has since handed in different code.")
        elif not each.student and (each.exercise, each.mistake) not in made:
            print(where, "nobody's answer has this mistake, so the row does nothing.")


def _show_progress(done: int, total: int) -> None:
    line = f"Marked {done} of {total}"
    if sys.stderr.isatty() and done < total:
        print(line, end="\r", file=sys.stderr, flush=True)
    elif done == total or done % max(total // _PROGRESS_LINES, 1) == 0:
        print(line, file=sys.stderr, flush=True)
