"""Two will do."""

from fractions import Fraction

from steppingstones._exercises.registry import coded
from steppingstones._exercises.reply import Mistake, Reply
from steppingstones._exercises.shared.pieces import small_fractions
from steppingstones._exercises.student import Student

SHORTCUTS = ("egyptian.shortest", "egyptian._pairs")
SIZES = {"the fractions 3 / (6n + 1)": lambda n: (3, 6 * n + 1)}


def _pairs(n: int, d: int) -> tuple[list[list[int]], str]:
    """Every way to write n/d in two pieces, and the words that ask for one."""
    firsts = range(d // n + 1, 2 * d // n + 1)
    rests = ((a, Fraction(n * a - d, d * a)) for a in firsts)
    pairs = [[a, r.denominator] for a, r in rests if r.numerator == 1]
    pairs = [[a, b] for a, b in pairs if a < b]
    return pairs, f"a pair such as {pairs[0]}" if pairs else "None"


def _judge_pair(reply: Reply, n: int, d: int, missed: Mistake) -> None:
    pairs, wanted = _pairs(n, d)
    got = reply.read(list[int] | None, wanted)
    if got is None and pairs:
        raise reply.wrong(wanted, missed)
    if got is not None and sorted(got) not in pairs:
        mistake = ("those are not two pieces that add up", "Check with integers.")
        if len(got) == 2 and got[0] == got[1]:
            mistake = ("a repeated piece", "The two pieces must be different.")
        raise reply.wrong(wanted, mistake)


@coded
def judge(student: Student) -> str:
    greedy_only = (
        "trying only the greedy piece",
        "Try each first piece that is more than half of the fraction.",
    )
    for n, d in [*small_fractions(21), (13, 42), (5, 121), (31, 240), (26, 84)]:
        small = student(n, d, wanted=_pairs(n, d)[1])
        missed = ("a pair was missed", greedy_only[1])
        # Both 9/20 and 13/42 need a first piece that is not the greedy one.
        if (
            (n, d) == (9, 20)
            and small.value is None
            and student.probe(list[int] | None, 13, 42) is None
        ):
            missed = greedy_only
        _judge_pair(small, n, d, missed)
    advice = "This pair is large. No fixed limit suits every fraction. Has yours one?"
    for n, d in [(2, 201), (2, 2003)]:
        if (reply := student.keeps_up(n, d)) is None:
            return (
                f"But two_pieces({n}, {d}) ran out of time. The next challenge: choose "
                "only the first piece, and work out the second."
            )
        _judge_pair(reply, n, d, ("giving up too soon", advice))
    return "It writes 13/42 in two pieces, where the greedy method needs three."
