"""The parts that the cluster recipes make add up to the whole."""

import os

import pytest
from shell import run
from support import ROOT, TWO_WAYS, lines, nonet

EXAMPLES = ROOT / "examples"


@pytest.fixture
def path(prefix):
    return f"{prefix / 'bin'}:{os.environ['PATH']}"


def test_gnu_parallel(path, tmp_path):
    source = tmp_path / "some puzzles.txt"
    source.write_text(nonet("generate", "-n", 200, "--seed", 1).stdout + lines(TWO_WAYS))
    joined = run(EXAMPLES / "rate_with_parallel.sh", source, 7, "--jobs", 2, PATH=path)
    assert joined == nonet("rate", "--to", "csv", source).stdout
    assert len(joined.splitlines()) == 202


def test_a_slurm_array_with_its_variables_set_by_hand(path, tmp_path):
    script = EXAMPLES / "generate_with_slurm.sh"
    for submitted in ([1, 3, 4, 5, 6, 8, 9, 10, 11], [2, 7]):
        job = {"SLURM_ARRAY_TASK_COUNT": len(submitted), "SLURM_CPUS_PER_TASK": 2, "PATH": path}
        for task in submitted:
            run(script, 30, 11, cwd=tmp_path, SLURM_ARRAY_TASK_ID=task, **job)
    joined = run("sh", "-c", "cat part-*.txt", cwd=tmp_path)
    assert joined == nonet("generate", "-n", 30, "--seed", 1, "--difficulty", "hard").stdout
    assert len(joined.splitlines()) == 30
