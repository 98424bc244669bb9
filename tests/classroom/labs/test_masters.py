"""The labs' marking, by otter's own test runner but with no kernel, which is slow to start."""

import json
import re
from contextlib import suppress

import nbformat
import pytest
from otter.test_files import ExceptionTestFile

from casinomath.classroom.labs.handouts import for_students
from casinomath.classroom.labs.masters import labs

STREAKS, CLIMB, SPINS = labs()


def code_of(lab, solved=True):
    cells = json.loads(labs()[lab].notebook(solved))["cells"]
    code = [cell["source"] for cell in cells if cell["cell_type"] == "code"]
    return [re.sub(r".*(otter|grader).*", "", source) for source in code]


def definitions(lab, solved=True):
    """Without the cells that only try things out."""
    return [code for code in code_of(lab, solved) if re.match("def |class |student|WHEEL", code)]


def results(lab, cells, questions=None, hidden=True):
    env, found = {}, {}
    for cell in cells:
        with suppress(Exception):
            exec(cell, env)
    files = labs()[lab].tests(hidden)
    for question in questions or labs()[lab].questions:
        found[question] = ExceptionTestFile.from_string(files[f"tests/{question}.py"].decode())
        found[question].run(env)
    return found


@pytest.mark.parametrize("lab", labs())
def test_the_solution_runs_and_gets_the_marks_that_the_headings_promise(lab):
    exec("\n".join(code_of(lab)), {})
    headings = re.findall(r"\((\d+) marks, (\d+) minutes\)", labs()[lab].notebook(True).decode())
    graded = results(lab, definitions(lab)).values()
    assert all(question.passed_all for question in graded)
    assert [question.score for question in graded] == [int(marks) for marks, _ in headings]
    assert [sum(map(int, column)) for column in zip(*headings, strict=True)] == [20, 50]


@pytest.mark.parametrize("lab", labs())
def test_the_blank_copy_passes_no_test(lab):
    for question in results(lab, definitions(lab, solved=False)).values():
        assert not any(case.passed for case in question.test_case_results)


@pytest.mark.parametrize("lab", labs())
def test_students_get_no_solution_and_no_hidden_test(lab):
    files = {path: file.decode() for path, file in for_students().items() if lab in path}
    notebook = nbformat.reads(files.pop(f"{lab}/{lab}.ipynb"), 4)
    nbformat.validate(notebook)
    given = "\n".join([*files.values(), *(cell.source for cell in notebook.cells)])
    for piece in labs()[lab].pieces:
        secrets = re.findall(r"(?s)BEGIN SOLUTION\n(.*?)\n *# END", piece.text)
        secrets += [piece.text] if piece.kind in ("hidden", "explain") else []
        # The worked example starts in the same way as the first game.
        assert all(text not in given or text.strip() == "return ()" for text in secrets)
    assert not re.search("SOLUTION|hidden", given)
    public = results(lab, definitions(lab), hidden=False).values()
    assert all(question.passed_all and question.test_cases for question in public)


# The question, the solution's text, what a student has instead, and the marks that are left.
MISTAKES = [
    (STREAKS, "q1", "return 1 + changes", "return changes", 0),
    (STREAKS, "q1", "range(1, len(board))", "range(len(board))", 0),
    (STREAKS, "q2", "rng.random() < p", "rng.random() < 0.5", 1),
    (STREAKS, "q2", "rng.random() < p", "random.random() < p", 3),
    (STREAKS, "q2", "for _ in range(n)", "for _ in range(n - 1)", 0),
    (STREAKS, "q3", "s / sqrt(m)", "s", 1),
    (STREAKS, "q3", "/ (m - 1)", "/ m", 1),
    (STREAKS, "q3", "average, s / sqrt(m)", "average, s * s / m", 1),
    (STREAKS, "q3", "sum(values) / m", "Fraction(sum(values), m)", 0),
    (STREAKS, "q4", "1 + (n - 1) * c", "1 + n * c", 0),
    (STREAKS, "q4", "c = 2 * p * (1 - p)", "c = 0.5", 1),
    (STREAKS, "q5", "2 * (n - 2) * covariance", "0", 2),
    (STREAKS, "q5", "2 * (n - 2) * covariance", "(n - 2) * covariance", 2),
    (STREAKS, "q5", "2 * (n - 2) * cov", "(n - 1) * (n - 2) * cov", 2),
    (STREAKS, "q6", "sqrt(variance_streaks(n, p))", "variance_streaks(n, p)", 0),
    (CLIMB, "q1", "return Pay(1)", "return Pay(0)", 0),
    (CLIMB, "q1", "self.prize if you", "self.prize + 1 if you", 0),
    (CLIMB, "q1", "in range(1, self.sides + 1))", "in range(1, 7))", 1),
    (CLIMB, "q2", "tie + prize", "prize", 0),
    (CLIMB, "q2", "tie + prize * (1 - tie) / 2", "analyze(Beat(sides, prize)).rtp", 0),
    (CLIMB, "q3", 'state if face == last else "lost"', '"lost"', 0),
    (CLIMB, "q3", "(face, 0) for", "(face, 1) for", 0),
    (CLIMB, "q4", "(1 - edge - a) / c", "(1 - edge) / (a + c)", 1),
    (CLIMB, "q5", '(face, 0, "roll")', '(face, 0, "choose")', 2),
    (CLIMB, "q5", 'made + 1, "choose"', 'made + 1, "roll"', 2),
    (SPINS, "q1", "spot.prize >= target", "spot.prize > target", 0),
    (SPINS, "q2", "return max(game.wheel", "return min(game.wheel", 0),
    (SPINS, "q2", "analyze(game, at", "analyze(Spins(game.wheel), at", 0),
    (SPINS, "q3", "range(spins - 1)", "range(spins)", 0),
    (SPINS, "q3", "max(prize, w - fee)", "max(prize, w) - fee", 4),
    (SPINS, "q3", "    return w", "    return analyze(Spins(wheel, spins, fee)).ev", 0),
    (SPINS, "q4", "spot.left, fee) - fee", "spot.left, fee)", 2),
    (SPINS, "q4", "spot.left, fee)", "spot.left + 1, fee)", 0),
    (SPINS, "q5", "def mean_gain(target):", "def mean_gain(target, wheel=set(wheel)):", 0),
    (SPINS, "q5", "refused * fee", "len(wheel) * fee", 0),
    (SPINS, "q5", "max(mean_gain(target) for target in wheel)", "mean_gain(max(wheel))", 1),
]


def changed(lab, old, new):
    cells = definitions(lab)
    assert any(old in cell for cell in cells)
    return [cell.replace(old, new) for cell in cells]


@pytest.mark.parametrize(("lab", "question", "old", "new", "marks"), MISTAKES)
def test_a_likely_mistake_loses_marks_and_the_students_check_says_so(
    lab, question, old, new, marks
):
    (graded,) = results(lab, changed(lab, old, new), [question]).values()
    assert graded.score == marks < graded.possible
    assert not graded.passed_all_public


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ('"choose") if face > last else state', '"choose") if face > last else TIE', "After a tie"),
        ('stage == "cash" or made', 'stage == "cash" or stage == "roll" and made', "the last one"),
    ],
)
def test_the_check_sees_an_extra_choice_that_changes_no_odds(old, new, cause):
    new = new.replace("TIE", '(last, made, "choose" if made else "roll")')
    (checked,) = results(CLIMB, changed(CLIMB, old, new), ["q5"], hidden=False).values()
    (failed,) = (case for case in checked.test_case_results if not case.passed)
    assert cause in failed.message


# Each passes the question's public tests.
FITTED = [
    (STREAKS, "q1", "count_streaks = lambda board: {6: 3, 3: 2}.get(len(board), 1)"),
    (STREAKS, "q2", "simulate_streaks = lambda n, p, k, r: r.choices([1, 1 + (p < 1)], k=k)"),
    (STREAKS, "q3", "estimate = lambda values: (2, 1) if values[0] == 1 else (2.5, 2)"),
    (STREAKS, "q4", "mean_streaks = lambda n, p: {2: 3 / 2}.get(n, 17 / 9)"),
    (STREAKS, "q5", "variance_streaks = lambda n, p: {2: 20, 3: 44}.get(n, 92) / 81"),
    (STREAKS, "q6", "z_score = lambda board, p: 3 if 'B' in board else -2"),
    (CLIMB, "q2", "beat_rtp = lambda sides, prize: 1 if sides == 6 else 1.25"),
    (CLIMB, "q3", "Climb = lambda sides=6, rises=2, prize=6: Double({1: 2}.get(rises, 12), prize)"),
    (CLIMB, "q4", "prize_for = lambda make_game, edge: 5.7 if edge < 0.06 else 1.8"),
    (SPINS, "q1", "at_least = lambda target: lambda s: 'keep' if s.prize > 4 else 'spin'"),
    (SPINS, "q2", "best_target = lambda game: 3 if game.fee else 4"),
    (
        SPINS,
        "q3",
        "free = {1: 3.5, 2: 4.25, 3: 14 / 3, 50: 1 - (7 / 8) ** 50}\n"
        "worth = lambda wheel, spins, fee: 23 / 6 if fee else free[spins]",
    ),
    (SPINS, "q4", "best_play = lambda w, fee: lambda s: 'keep' if s.left == 1 else 'spin'"),
    (
        SPINS,
        "q5",
        "endless_worth = lambda wheel, fee: 7 if 12 in wheel else 4 if fee == 1 else 3.5",
    ),
]


@pytest.mark.parametrize(("lab", "question", "code"), FITTED)
def test_an_answer_fitted_to_the_public_tests_earns_nothing(lab, question, code):
    (graded,) = results(lab, [*definitions(lab), code], [question]).values()
    assert graded.passed_all_public
    assert graded.score == 0


@pytest.mark.parametrize("hidden", [False, True])
def test_every_test_stops_an_endless_loop(hidden):
    env = {}
    exec("def count_streaks(board):\n    while True: pass", env)
    file = labs()[STREAKS].tests(hidden, seconds=0.05)["tests/q1.py"]
    graded = ExceptionTestFile.from_string(file.decode())
    graded.run(env)
    assert ["was stopped" in case.message for case in graded.test_case_results] == [True] * (
        1 + hidden
    )


@pytest.mark.parametrize(
    ("lab", "old", "new", "scores"),
    [
        (STREAKS, "return 1 + changes", "return changes", {"q1": 0, "q2": 4, "q6": 3}),
        (SPINS, "range(spins - 1)", "range(spins)", {"q3": 0, "q4": 4}),
    ],
)
def test_a_mistake_is_charged_once(lab, old, new, scores):
    graded = results(lab, changed(lab, old, new), list(scores))
    assert {name: question.score for name, question in graded.items()} == scores
