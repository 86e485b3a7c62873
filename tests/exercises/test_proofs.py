"""Each proof to build, against networkx's orders of its steps."""

import re
from itertools import islice, permutations
from random import Random

import networkx as nx
import pytest
from printed_exercises import printed

from steppingstones._exercises.proofs import Fallacy, Step
from steppingstones._exercises.registry import EXERCISES
from steppingstones._exercises.reply import Wrong
from steppingstones._explorers.board import Gesture
from steppingstones.exercises import build_proof, check

PROOFS = [name for name, each in printed().items() if "build a proof" in each.task]
each_proof = pytest.mark.parametrize("name", PROOFS)


def sentences(name, kind):
    _, found = EXERCISES[name].judge.args
    return {letter: each for letter, each in found.items() if isinstance(each, kind)}


def dependencies(name):
    steps = sentences(name, Step)
    return nx.DiGraph((a, b) for b, step in steps.items() for a in step.rests_on)


def worked(name):
    return re.search(r'"(\w+)"', printed()[name].solution)[1]


@each_proof
def test_every_step_leads_from_the_opening_to_the_claim(name):
    graph, steps = dependencies(name), sentences(name, Step)
    first, *_, last = worked(name)
    assert nx.descendants(graph, first) == steps.keys() - {first}
    assert nx.ancestors(graph, last) == steps.keys() - {last}
    assert steps[last].gives == "the claim"
    # The task says both of these.
    assert len(list(islice(nx.all_topological_sorts(graph), 2))) == 2
    assert len(sentences(name, Fallacy)) == 3
    for letter in EXERCISES[name].sentences:
        assert f"**{letter}**" in printed()[name].worked


@each_proof
def test_exactly_the_orders_that_respect_the_dependencies_pass(name):
    right = {"".join(order) for order in nx.all_topological_sorts(dependencies(name))}
    near = set()
    for order in right:
        for start, end in permutations(range(len(order)), 2):
            moved = list(order)
            moved.insert(end, moved.pop(start))
            near.add("".join(moved))
    judge = EXERCISES[name].judge
    assert all(map(judge, right))
    for order in near - right:
        with pytest.raises(Wrong, match="comes too soon"):
            judge(order)


@each_proof
def test_a_fallacy_is_refused_with_its_reason_wherever_it_stands(name):
    right = worked(name)
    for letter, fallacy in sentences(name, Fallacy).items():
        for place in 0, 3, len(right):
            result = check(name, right[:place] + letter + right[place:])
            assert not result.passed
            assert f"sentence {letter} {fallacy.fault}" in result.message
            assert fallacy.why.replace("$", "") in result.message


@each_proof
def test_no_step_can_be_left_out(name):
    *steps, last = right = worked(name)
    for letter in steps:
        message = check(name, right.replace(letter, "")).message
        gives = sentences(name, Step)[letter].gives.replace("$", "")
        assert "a step that is missing" in message and gives in message
    assert "stops too soon" in check(name, right.removesuffix(last)).message


@pytest.mark.parametrize(
    "answer", ["dhajcfi", "D H A J C F I", "D, H, A, J, C, F, I", list("DHAJCFI")]
)
def test_the_letters_may_be_typed_in_any_usual_way(answer):
    assert check("prove-cut-property", answer).passed


@pytest.mark.parametrize(
    "answer, said",
    [
        ("", "not attempted yet"),
        (..., "not attempted yet"),
        ("DHZ", "no sentence Z"),
        ("DHH", "is there twice"),
        (7, "Not yet"),
        (None, "Not yet"),
        ([1, 2], "Not yet"),
        (print, "Not yet"),
    ],
)
def test_anything_else_gets_a_verdict(answer, said):
    assert said in check("prove-cut-property", answer).message


@each_proof
def test_the_board_is_an_answer(name):
    board, right = build_proof(name), worked(name)
    assert "not attempted yet" in check(name, board).message
    for letter in Random(0).sample(right, len(right)):
        board._gesture(Gesture("press", letter, 0, 0, None))
    assert not check(name, board).passed
    for letter in right:
        board._gesture(Gesture("drop", letter, 0, 0, "end"))
    assert board.letters == right
    result = check(name, board)
    assert result.passed


@pytest.mark.parametrize(
    "name, said", [("q1", "does not ask for a proof"), ("prove-djikstra", "Did you")]
)
def test_only_a_proof_can_be_built(name, said):
    with pytest.raises(ValueError, match=said):
        build_proof(name)
