"""count --estimate."""

import json
import re

from support import CLASH, EMPTY, PUZZLE, TWO_WAYS, lines, nonet


def test_a_cheap_count_is_exact_and_a_large_one_is_estimated_alike_on_any_threads():
    text = lines(PUZZLE, TWO_WAYS, CLASH, EMPTY)
    one, three = (nonet("count", "--estimate", "-j", threads, stdin=text) for threads in (1, 3))
    assert re.fullmatch(r"1\n2\n0\n~[67]\.\d\de21 ±[1-5]%\n", one.stdout)
    assert (three.stdout, three.returncode) == (one.stdout, 0)


def test_json_has_the_error_in_solutions():
    table = nonet("count", "--estimate", "--to", "json", stdin=lines(TWO_WAYS, EMPTY)).stdout
    exact, rough = map(json.loads, table.splitlines())
    assert (exact["count"], exact["estimate"], exact["standard_error"]) == (2, 2, 0)
    assert "count" not in rough
    assert abs(rough["estimate"] - 6.671e21) < 4 * rough["standard_error"] < 0.2 * 6.671e21


def test_an_estimate_takes_a_budget_but_no_limit():
    result = nonet("count", "--estimate", "--size", 6, "--budget", 100, "." * 36)
    assert (result.stdout, result.returncode) == ("gave up\n", 1)
    assert nonet("count", "--estimate", "--limit", 5, EMPTY).returncode == 2
