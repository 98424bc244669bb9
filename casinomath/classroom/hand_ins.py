"""A student's answers as a small file: writing one, and reading it back."""

import json
import re
import unicodedata
from collections.abc import Mapping
from dataclasses import dataclass
from datetime import datetime
from typing import Any

from .lesson import MAX_SEAT, Lesson, read_class_code
from .returned_notebooks import (
    MAX_NOTEBOOK_BYTES,
    TOO_LARGE,
    NotebookError,
    hand_in_fields,
    is_notebook,
    starts_like_notebook,
)

FORMAT, VERSION = "casinomath hand-in", 1
MAX_BYTES = 300_000
MAX_NAME, MAX_ANSWER = 200, 2_000
CUT = " [cut: too long]"
NOT_OURS = "It is not a hand-in from this book."


@dataclass(frozen=True)
class HandIn:
    """What a student typed, by exercise id, with "/a" added for part (a). It holds no marks."""

    lesson: Lesson
    seat: int
    name: str
    answers: Mapping[str, str]
    saved: datetime | None = None
    """When it was saved, with a time zone. Of a student's files, the latest is marked."""

    def __post_init__(self) -> None:
        if self.saved is not None and self.saved.utcoffset() is None:
            raise ValueError("saved needs a time zone, as datetime.now(UTC) has.")

    @property
    def file_name(self) -> str:
        """A name for its file, from the class code, the seat and the student's name."""
        name = "-".join(re.findall(r"[^\W_]+", self.name))[:40]
        return f"{self.lesson.code[:9]}-seat-{self.seat}{'-' if name else ''}{name}.json"

    def to_bytes(self) -> bytes:
        """The file, which `read_hand_in` reads back."""
        fields = {"format": FORMAT, "version": VERSION, "class": self.lesson.full_code}
        fields |= {"seat": self.seat, "name": self.name, "answers": dict(self.answers)}
        if self.saved:
            fields["saved"] = self.saved.isoformat()
        return json.dumps(fields, ensure_ascii=False, indent=1).encode("utf-8", "replace")


def _text(value: object, what: str, most: int) -> str:
    if not isinstance(value, str) or len(value) > most:
        raise ValueError(f"It is damaged: {what} is not text of up to {most:,} characters.")
    # Half of an emoji, or a control character, would break the gradebook's file.
    return "".join(c for c in value if c in "\n\t" or unicodedata.category(c) not in ("Cc", "Cs"))


def _cut(value: object, most: int) -> object:
    is_long = isinstance(value, str) and len(value) > most
    return str(value)[: most - len(CUT)] + CUT if is_long else value


def _time(value: object) -> datetime | None:
    """A time that cannot be read counts as none, and does not cost a student their answers."""
    try:
        time = datetime.fromisoformat(str(value))
    except ValueError:
        return None
    return time if time.tzinfo else None


def _fields(content: bytes) -> dict[str, Any]:
    may_be_notebook = starts_like_notebook(content)
    if may_be_notebook and len(content) > MAX_NOTEBOOK_BYTES:
        raise NotebookError(TOO_LARGE)
    if len(content) > MAX_BYTES and not may_be_notebook:
        raise ValueError(
            f"It is larger than a hand-in can be: the limit is {MAX_BYTES // 1000} kB."
        )
    if not content.strip():
        raise ValueError("It is empty.")
    try:
        try:
            fields = json.loads(content)
        except UnicodeDecodeError:  # opened and saved again in an old editor
            fields = json.loads(content.decode("cp1252"))
    except (ValueError, RecursionError) as error:
        where = f" at line {error.lineno}" if isinstance(error, json.JSONDecodeError) else ""
        damaged = f"It is damaged{where}: it was edited, or cut short."
        is_ours = may_be_notebook or FORMAT.encode() in content
        raise ValueError(damaged if is_ours else NOT_OURS) from None
    if is_notebook(fields):
        fields = hand_in_fields(fields)
        # Saving a notebook cannot be refused, as saving a file is, so one long answer is cut.
        fields["name"] = _cut(fields["name"], MAX_NAME)
        fields["answers"] = {i: _cut(typed, MAX_ANSWER) for i, typed in fields["answers"].items()}
    if not isinstance(fields, dict) or fields.get("format") != FORMAT:
        raise ValueError(NOT_OURS)
    return fields


def read_hand_in(content: bytes) -> HandIn:
    """The `HandIn` in the bytes of a student's file, or of their notebook.

    Nothing in it is run, and any score in it is ignored.
    """
    fields = _fields(content)
    version, seat, answers = (fields.get(key) for key in ("version", "seat", "answers"))
    if type(version) is int and version > VERSION:
        raise ValueError("It was saved by a newer edition of the book.")
    if version != VERSION or not isinstance(answers, dict):
        raise ValueError("It is damaged: its version or its answers are missing.")
    if type(seat) is not int or not 1 <= seat <= MAX_SEAT:
        raise ValueError(f"It is damaged: its seat is not a number from 1 to {MAX_SEAT}.")
    try:
        lesson = read_class_code(fields.get("class", ""))
    except ValueError as error:
        raise ValueError(f"Its class code cannot be read. {error}") from None
    asked = (part.id for _, part in lesson.parts)
    typed = {i: _text(answers[i], "an answer", MAX_ANSWER) for i in asked if i in answers}
    name = unicodedata.normalize("NFC", _text(fields.get("name", ""), "its name", MAX_NAME))
    return HandIn(lesson, seat, " ".join(name.split()), typed, _time(fields.get("saved")))
