"""Marking a class: one file for each student, and which of its answers are right."""

from collections import Counter
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Literal, NamedTuple

from ..exercises import Exercise, Verdict, check_answer
from ..exercises.kinds import answer_id
from .attempts import Attempt, latest
from .hand_ins import HandIn, read_hand_in
from .lesson import Lesson
from .matching import ClassList, Match, plain_words
from .platforms import is_paperwork, senders
from .returned_notebooks import NotebookError
from .roster import Student
from .submissions import File, Upload, file_called, files_at, unpacked


class Trouble(NamedTuple):
    """Something for the teacher to look at. `name` is a file's, or a missing student's."""

    kind: str  # "missing", "duplicate", "damaged", "notebook", "wrong class" or "check"
    name: str
    detail: str


class Ruling(NamedTuple):
    """A teacher's mark, and the answer that they gave it for."""

    points: int
    seat: int
    answer: str


@dataclass
class GradebookRow:
    """One student's row in the gradebook."""

    student: Student
    file: str = ""
    hand_in: HandIn | None = None
    verdicts: dict[str, Verdict] = field(default_factory=dict)
    """For each self-checking exercise or part that they answered, by its id."""
    note: str = ""
    rulings: dict[str, Ruling] = field(default_factory=dict)
    """The teacher's marks, which outrank the verdicts."""

    def typed(self, question: str) -> str:
        return self.hand_in.answers.get(question, "").strip() if self.hand_in else ""

    def points(self, question: str) -> int | None:
        """None if it is blank, or is open and not yet marked."""
        if question in self.rulings:
            return self.rulings[question].points
        return int(self.verdicts[question].status == "right") if question in self.verdicts else None

    def has_changed(self, question: str) -> bool:
        """Whether the teacher's mark was given for another answer than the one that now counts."""
        if not (self.hand_in and (ruling := self.rulings.get(question))):
            return False
        return (ruling.seat, ruling.answer) != (self.hand_in.seat, self.typed(question))

    @property
    def score(self) -> int:
        return sum(self.points(question) or 0 for question in {*self.verdicts, *self.rulings})


class QuestionSummary(NamedTuple):
    number: int
    exercise: Exercise
    right: int
    wrong: int
    unclear: int
    blank: int
    misconceptions: list[tuple[str, int]]
    """The reply to each wrong line of thought, and how many students took it, commonest first."""


@dataclass
class Marks:
    """A marked class. `mark_class` makes one."""

    lesson: Lesson
    """The lesson that was marked."""
    scripts: list[GradebookRow]
    """The gradebook's rows."""
    troubles: list[Trouble]
    """What the teacher should look at, such as a damaged file or a missing student."""
    worth: Mapping[str, int] = field(default_factory=dict)
    """The most marks for each open question that the teacher has chosen to count."""

    @property
    def out_of(self) -> int:
        """The most marks that a student can get."""
        return len(self.checked) + sum(self.worth.values())

    def unmarked(self, script: GradebookRow) -> list[str]:
        """The open answers that count, and are still waiting for the teacher."""
        return [i for i in self.worth if script.typed(i) and i not in script.rulings]

    def is_waiting(self, script: GradebookRow) -> bool:
        """Whether the teacher has an answer to mark, or to look at again."""
        return bool(self.unmarked(script)) or any(map(script.has_changed, script.rulings))

    @property
    def checked(self) -> list[tuple[int, Exercise]]:
        """The exercises and parts that earn a mark, with their numbers on the worksheet."""
        return [(number, e) for number, e in self.lesson.parts if e.level != "Open problem"]

    @property
    def handed_in(self) -> list[GradebookRow]:
        """The rows that have a hand-in."""
        return [script for script in self.scripts if script.hand_in]

    def by_question(self) -> list[QuestionSummary]:
        """How those who handed in did on each question."""
        scripts, rows = self.handed_in, []
        for number, exercise in self.checked:
            verdicts = [v for s in scripts if (v := final_verdict(s, exercise.id))]
            counts = Counter(verdict.status for verdict in verdicts)
            replies = {v.misconception: v.reply for v in reversed(verdicts) if v.misconception}
            thoughts = Counter(v.misconception for v in verdicts if v.misconception).most_common()
            common = [(replies[name], count) for name, count in thoughts]
            right, wrong, unclear = counts["right"], counts["wrong"], counts["unclear"]
            blank = len(scripts) - len(verdicts)
            rows.append(QuestionSummary(number, exercise, right, wrong, unclear, blank, common))
        return rows


def final_verdict(script: GradebookRow, question: str) -> Verdict | None:
    """For a self-checking question, after any overruling."""
    verdict, ruling = script.verdicts.get(question), script.rulings.get(question)
    if ruling is None:
        return verdict
    status: Literal["right", "wrong"] = "right" if ruling.points else "wrong"
    return verdict if verdict and verdict.status == status else Verdict(status, "")


def is_first_edition_of(old: Lesson, new: Lesson) -> bool:
    """Whether the call to `set_lesson` that gives the new one once gave the old one."""
    if old.version >= new.version or set(old.exercise_ids) != set(new.exercise_ids):
        return False
    return (old.shuffle, old.experiment, old.rounds) == (new.shuffle, new.experiment, new.rounds)


def read_attempts(
    lesson: Lesson | None, files: list[File], troubles: list[Trouble]
) -> list[Attempt]:
    """The hand-ins for this lesson, or with None for any. Other files join the `troubles`."""
    found, sent_by = [], senders(files)
    for name, content, zipped in files:
        try:
            if isinstance(content, ValueError):
                raise content
            hand_in = read_hand_in(content)
        except ValueError as error:
            if not is_paperwork(name, sent_by):
                kind = "notebook" if isinstance(error, NotebookError) else "damaged"
                troubles.append(Trouble(kind, name, str(error)))
            continue
        if not lesson or hand_in.lesson == lesson or is_first_edition_of(hand_in.lesson, lesson):
            found.append(Attempt(name, hand_in, sent_by.get(name), zipped))
        else:
            troubles.append(Trouble("wrong class", name, f"Its code is {hand_in.lesson.code}."))
    return found


def verdicts_on(hand_in: HandIn) -> dict[str, Verdict]:
    seed, verdicts = hand_in.lesson.seed(hand_in.seat), {}
    answers = {i: typed for i, typed in hand_in.answers.items() if typed.strip()}
    tried = {i.partition("/")[0] for i in answers}
    for exercise in hand_in.lesson.exercises:
        for letter, part in exercise(seed).lettered() if exercise.id in tried else ():
            if (i := answer_id(exercise.id, letter)) in answers and part.answer is not None:
                verdicts[i] = check_answer(part, answers[i])
    return verdicts


def by_author(attempts: list[Attempt]) -> list[list[Attempt]]:
    """Files that have no student on the list, grouped by seat, name and any platform's account."""
    typed = {a.file: (a.hand_in.seat, frozenset(plain_words(a.hand_in.name))) for a in attempts}
    accounts = {typed[a.file]: a.sender.account for a in attempts if a.sender}
    groups: dict[object, list[Attempt]] = {}
    for attempt in attempts:
        who = typed[attempt.file]
        account = attempt.sender.account if attempt.sender else accounts.get(who)
        groups.setdefault((who, account), []).append(attempt)
    return list(groups.values())


def marked_row(
    student: Student | None,
    attempts: list[Attempt],
    matches: Mapping[str, Match],
    troubles: list[Trouble],
    judge: Callable[[HandIn], dict[str, Verdict]] = verdicts_on,
) -> GradebookRow:
    chosen, passed_over = latest(attempts)
    hand_in, match = chosen.hand_in, matches.get(chosen.file, Match(None))
    if match.note and not match.is_settled:
        troubles.append(Trouble("check", chosen.file, match.note))
    notes = [match.note]
    for other, why in passed_over:
        troubles.append(Trouble("duplicate", other.file, f"Marked {chosen.file} instead. {why}"))
        if not other.has_same_work(chosen):
            notes.append(f"Also handed in {other.file}, which differs. {why}")
    student = student or Student(hand_in.name, "", hand_in.seat)
    return GradebookRow(student, chosen.file, hand_in, judge(hand_in), " ".join(notes).strip())


def mark_files(
    lesson: Lesson,
    files: Iterable[Upload],
    roster: Sequence[Student] = (),
    joins: Mapping[str, Student] | None = None,
) -> Marks:
    """`joins` gives the student for any file that the teacher has placed, by its whole name."""
    troubles: list[Trouble] = []
    attempts = read_attempts(lesson, unpacked(files), troubles)
    matches = ClassList(roster).match_all(attempts, joins or {}) if roster else {}
    owned: dict[Student | None, list[Attempt]] = {}
    for attempt in attempts:
        owned.setdefault(matches[attempt.file].student if roster else None, []).append(attempt)
    listed = [
        marked_row(s, owned[s], matches, troubles) if s in owned else GradebookRow(s)
        for s in roster
    ]
    strays = [
        marked_row(None, group, matches, troubles) for group in by_author(owned.get(None, []))
    ]
    missing = [Trouble("missing", s.name, f"Seat {s.seat}.") for s in roster if s not in owned]
    strays.sort(key=lambda script: script.student.seat)
    return Marks(lesson, listed + strays, missing + sorted(troubles))


def mark_class(
    lesson: Lesson,
    paths: Iterable[str | Path] | str | Path,
    roster: Sequence[Student] = (),
    *,
    join: Mapping[str, str] | None = None,
    skip: Iterable[str] = (),
) -> Marks:
    """Mark the hand-ins in these files, folders and zip files, working out every answer afresh.

    A file that cannot be marked is listed in the result's `troubles`, and the rest still are.
    With no `roster`, the students are whoever handed in.

    `join` gives files to students on the roster, as in `{"Bobby.json": "Bo Page"}`, and `skip`
    leaves files out. Name a file by any part of its name that no other has, and a student by
    their name, their ID or "seat 2".
    """
    if join and not roster:
        raise ValueError("A file can be joined only to a student on a class list. Give one.")
    files = unpacked(files_at([paths] if isinstance(paths, str | Path) else paths))
    students = ClassList(roster)
    joins = {file_called(part, files): students.called(who) for part, who in (join or {}).items()}
    skipped = {file_called(part, files) for part in ([skip] if isinstance(skip, str) else skip)}
    return mark_files(lesson, [file for file in files if file.name not in skipped], roster, joins)


def ruling_words(script: GradebookRow, question: str) -> str:
    """What the teacher did, and whether the answer has changed since."""
    ruling, verdict = script.rulings[question], script.verdicts.get(question)
    words = f"The teacher gave {ruling.points}"
    if script.has_changed(question):
        moved = script.hand_in and script.hand_in.seat != ruling.seat
        earlier = f"“{ruling.answer}”" if ruling.answer else "a blank"
        now = f"“{script.typed(question)}”" if script.typed(question) else "blank"
        words += f" for {earlier}{f' in seat {ruling.seat}' if moved else ''}."
        words += f" Another hand-in has changed it: it is now {now}"
    return f"{words}. The book gives {int(verdict.status == 'right')}." if verdict else f"{words}."
