"""What a verdict says is true of the case that it shows."""

import pytest
from printed_exercises import printed


def verdict(name, code):
    return printed()[name].run(code)


def edited(name, old, new):
    assert old in printed()[name].solution
    return verdict(name, printed()[name].solution.replace(old, new))


MARKS_LATE = """
def steps_from(graph, start):
    distance, queue, finished = {start: 0}, [start], []
    while queue:
        node = queue.pop(0)
        finished.append(node)
        for other in graph[node]:
            if other not in finished:
                distance[other] = distance[node] + 1
                queue.append(other)
    return distance
"""


def test_marking_late_is_named_in_steps_from():
    assert "marking a node too late" in verdict("steps_from", MARKS_LATE).message


@pytest.mark.parametrize(
    ("result", "says", "never"),
    [
        ("{start: 0}", "'B' is missing", "List just"),
        ("dict.fromkeys(graph, 0)", "no path leads to 'B'", "missing"),
        ("{}", "'A' is missing", "List just"),
    ],
)
@pytest.mark.parametrize("name", ["steps_from", "least_costs"])
def test_a_missing_node_is_told_from_a_spare_one(name, result, says, never):
    message = verdict(name, f"def {name}(graph, start): return {result}").message
    if name == "least_costs" and "fromkeys" in result:  # All of its first graph is met.
        says = "'B' has 0, where 4 is wanted"
    assert says in message and never not in message


def test_meeting_a_node_again_is_blamed_only_if_the_answer_does_that():
    never = verdict("course_order", "def course_order(graph): return {}.get(0)")
    assert "an order was missed" in never.message and "met again" not in never.message
    wary = edited("course_order", "    order =", _GIVE_UP_AT_A_JOIN)
    assert "an order was missed" in wary.message and "met again" not in wary.message
    assert "met again" in verdict("course_order", _ONE_SEEN_SET).message


_ONE_SEEN_SET = """
def course_order(graph):
    seen, finished = set(), []
    def visit(node):
        seen.add(node)
        for other in graph[node]:
            if other in seen or not visit(other):
                return False
        finished.append(node)
        return True
    if all(visit(node) for node in graph if node not in seen):
        return finished[::-1]
"""
_GIVE_UP_AT_A_JOIN = """\
    if max(waiting_for.values(), default=0) > 1:
        return None
    order ="""


def test_an_edge_with_its_weight_is_called_no_pair():
    message = edited("join_up", "append((before, node))", "append((before, node, _))")
    assert "is not a pair of nodes" in message.message


def test_no_loss_is_not_called_a_later_loss():
    message = edited("first_loss", "    return None", "    return 5000").message
    assert "there is no loss" in message


def test_no_path_is_not_blamed_on_the_adding():
    message = edited("count_shortest", "get(end, 0)", "get(end, 1)").message
    assert "No path leads" in message and "Add up" not in message


@pytest.mark.parametrize(
    ("name", "argument"),
    [
        ("share_rooms", "talks"),
        ("first_loss", "values"),
        ("find_ladders", "known"),
        ("fewest_crossings", "passengers"),
    ],
)
def test_a_list_in_no_order_may_be_sorted_in_place(name, argument):
    sorting = f"""
tidy = {name}
def {name}({argument}, *others):
    {argument}.sort()
    return tidy({argument}, *others)
"""
    assert verdict(name, printed()[name].solution + sorting).passed
