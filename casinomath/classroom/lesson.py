"""What a class has been set, and the class code that stands for it."""

import hashlib
import re
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property, lru_cache
from random import SystemRandom
from urllib.parse import unquote, urljoin
from warnings import warn

from ..core.exact import whole
from ..core.suggestions import did_you_mean
from ..exercises import Exercise, Problem, find_exercise
from ..exercises.catalogue import exercises_of
from ..exercises.kinds import separate_parts
from ..exercises.own import Question, check_question, read_questions, write_questions
from ..exercises.variants import SEATS, SHUFFLES, seat_seed
from .class_codes import FIRST_EDITION, OWN, VERSION, Contents, is_own, read_code, write_code
from .code_positions import EXERCISES, EXPERIMENT_ROUNDS, EXPERIMENTS
from .packed_questions import CUT_OFF, MAX_PACKED, digest, pack, unpack

MAX_SEAT = SEATS - 1
MAX_TYPED = 2_000
MAX_FULL_CODE = MAX_TYPED + MAX_PACKED
STUDENT_PAGE = "classwork.html"
NEEDS_QUESTIONS = (
    "This lesson has the teacher’s own questions, which a typed code cannot hold. "
    "Use its link or its lesson file."
)


@dataclass(frozen=True)
class Lesson:
    """The exercises and the experiment that a class has been set. `set_lesson` makes one.

    The book's exercises are all in its `code`, so nothing has to be stored or sent anywhere.
    A teacher's own questions travel in its `full_code`, and so in its link.

    >>> lesson = set_lesson(["craps.total", "craps.path"], shuffle=7)
    >>> read_class_code(lesson.code.lower()) == lesson
    True
    """

    exercise_ids: tuple[str, ...]
    """The ids of the exercises that are set."""
    shuffle: int
    """What gives two classes with the same exercises different numbers."""
    experiment: str | None = None
    """The name of its class experiment, if it has one."""
    rounds: int = 0
    """How many rounds of the experiment each student plays."""
    version: int = 1
    """The version of its class code."""
    questions: tuple[Question, ...] = ()
    """The teacher's own, whose ids are "own.1", "own.2" and so on."""

    @cached_property
    def code(self) -> str:
        """The class code, to type or to write on the board."""
        own = digest(write_questions(self.questions)) if self.questions else ""
        settings = (self.version, self.shuffle, self.experiment, self.rounds)
        return write_code(Contents(*settings, self.exercise_ids, own))

    @cached_property
    def full_code(self) -> str:
        """The class code, followed by the teacher's own questions if there are any."""
        if not self.questions:
            return self.code
        return f"{self.code}~{pack(write_questions(self.questions))}"

    @cached_property
    def _exercises(self) -> tuple[Exercise, ...]:
        own = iter(self.questions)
        ids = self.exercise_ids
        return tuple(next(own).exercise(i) if is_own(i) else find_exercise(i) for i in ids)

    @property
    def exercises(self) -> list[Exercise]:
        """The exercises that are set, in order."""
        return list(self._exercises)

    @cached_property
    def parts(self) -> tuple[tuple[int, Exercise], ...]:
        """All that takes an answer, with its question's number. Part (a) has an id ending "/a"."""
        numbered = enumerate(self._exercises, 1)
        return tuple((number, part) for number, e in numbered for part in separate_parts(e))

    def __getstate__(self) -> dict[str, object]:
        """Without what is cached, since an exercise cannot be pickled."""
        return {name: getattr(self, name) for name in self.__dataclass_fields__}

    def seed(self, seat: int) -> int:
        """The seed of this seat's variants, the same on every device and in every edition."""
        seat = whole(seat, "The seat", 1, MAX_SEAT)
        if self.version > 1:
            return seat_seed(self.shuffle, seat)
        return int(hashlib.sha256(f"1:{self.shuffle}:{seat}".encode()).hexdigest()[:10], 16)

    def problems(self, seat: int) -> list[tuple[Exercise, Problem]]:
        """Each exercise, with this seat's own variant of it."""
        seed = self.seed(seat)
        return [(exercise, exercise(seed)) for exercise in self._exercises]

    def link(self, address: str) -> str:
        """The students' page, given the address of the site or of any page in it."""
        address = address.strip().partition("#")[0].partition("?")[0]
        if not re.fullmatch(r"https?://[^\s/]+\S*", address):
            raise ValueError("The book's address must start with https:// or http://.")
        folder = urljoin(address if address.endswith((".html", "/")) else f"{address}/", ".")
        if address.endswith("/book/teachers"):  # some hosts drop the .html
            folder = urljoin(address, ".")
        folder += "" if folder.endswith("/book/") else "book/"
        return f"{folder}{STUDENT_PAGE}#{self.full_code}"


def _ids(choice: str, version: int) -> list[str]:
    if not isinstance(choice, str):
        raise ValueError(f"Choose chapters, exercises' ids or questions, not {choice!r}.")
    if "." in choice:
        exercise = find_exercise(choice)
        if exercise.practice_only and version > 1:
            if exercise().code:
                raise ValueError(f"{choice} is for practice only: the marker runs no code.")
            warn(f"{choice} is for practice only: many seats get the same numbers.", stacklevel=3)
        return [choice]
    if choice not in EXERCISES:
        advice = did_you_mean(choice, EXERCISES) or f"Choose from {', '.join(EXERCISES)}."
        raise ValueError(f"There is no chapter {choice!r}. {advice}")
    if version == 1:
        return [f"{choice}.{name}" for name in FIRST_EDITION.get(choice, EXERCISES[choice])]
    return [exercise.id for exercise in exercises_of(choice) if not exercise.practice_only]


def set_lesson(
    choices: Iterable[str | Question] = (),
    experiment: str | None = None,
    rounds: int = 20,
    shuffle: int | None = None,
    *,
    version: int = VERSION,
) -> Lesson:
    """A `Lesson` of these chapters ("craps"), exercises ("craps.path") and questions, in order.

    A chapter stands for all its exercises but those for practice only. Your own questions come
    from `read_questions`. `experiment` names a bet for everyone to play, for 10, 20, 50 or 100
    `rounds`. Without a `shuffle`, each call gives a new class code, and new numbers.
    `version=1` gives the code that the first edition gave.
    """
    version = whole(version, "version", 1, VERSION)
    ids: list[str] = []
    questions: list[Question] = []
    for choice in [choices] if isinstance(choices, str | Question) else choices:
        if not isinstance(choice, Question):
            ids += _ids(choice, version)
        elif choice not in questions:
            check_question(choice)
            questions.append(choice)
            ids.append(f"{OWN}.{len(questions)}")
    if experiment is not None and experiment not in EXPERIMENTS:
        raise ValueError(f"The experiment must be one of: {'; '.join(EXPERIMENTS)}.")
    if rounds not in EXPERIMENT_ROUNDS:
        raise ValueError(f"rounds must be one of {', '.join(map(str, EXPERIMENT_ROUNDS))}.")
    if not (ids or experiment):
        raise ValueError("Choose at least one exercise, or an experiment.")
    shuffle = SystemRandom().randrange(SHUFFLES) if shuffle is None else shuffle
    shuffle = whole(shuffle, "shuffle", 0, SHUFFLES - 1)
    once = tuple(dict.fromkeys(ids))
    lesson = Lesson(once, shuffle, experiment, rounds, version, tuple(questions))
    return read_class_code(lesson.full_code)  # so that it is just what the students will get


@lru_cache(32)
def _read(full_code: str) -> Lesson:
    code, _, packed = full_code.partition("~")
    if len(code) > MAX_TYPED:
        raise ValueError("That is not a class code.")
    version, shuffle, experiment, rounds, ids, own = read_code(code)
    if own and not packed:
        raise ValueError(NEEDS_QUESTIONS)
    questions = read_questions(unpack(packed, own)) if own else ()
    if len(questions) != sum(map(is_own, ids)):
        raise ValueError(CUT_OFF)
    return Lesson(ids, shuffle, experiment, rounds, version, questions)


def read_class_code(typed: str) -> Lesson:
    """The `Lesson` that a class code, or a link with one in it, stands for."""
    if not isinstance(typed, str) or len(typed) > MAX_FULL_CODE:
        raise ValueError("That is not a class code.")
    return _read(unquote(typed.rpartition("#")[2]))
