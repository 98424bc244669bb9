"""The question that opens a chapter, and the moment when its answer comes back."""

from collections.abc import Callable, Mapping
from fractions import Fraction
from functools import cached_property
from html import escape
from typing import Any

from casinomath.core.exact import exact
from casinomath.core.formats import Real

from ..framework.blocks import Block, Button, Part, Stat, buttons, html, stats, status
from ..framework.controller import Controller
from ..framework.controls import Slider
from ..framework.hosts import show


class Guess:
    """`ask()` takes the reader's guess; further down, `reveal()` sets it beside the answer.

    `guess_id` is the name under which the guess is saved, and must never change. `shown`
    is the answer in words, where the slider's own format would be too coarse, and `source`
    says what kind of number it is. An answer that is slow to find can be a function, which is
    not called until the answer is revealed.
    """

    def __init__(
        self,
        guess_id: str,
        question: str,
        slider: Slider,
        answer: Real | Callable[[], Real],
        shown: str | None = None,
        source: str = "exact",
    ) -> None:
        self.id, self.question, self.slider = guess_id, question, slider
        self.source = source
        self._answer = answer if callable(answer) else exact(answer, "answer")
        self._shown = shown

    @cached_property
    def answer(self) -> Fraction:
        """The true value, in the slider's units."""
        return exact(self._answer(), "answer") if callable(self._answer) else self._answer

    @cached_property
    def shown(self) -> str:
        """The true value, as the reader sees it."""
        if self._shown is not None:
            return self._shown
        answer = self.answer  # as the slider's own values are, since a Fraction takes few formats
        return self.slider.shown(answer.numerator if answer.denominator == 1 else float(answer))

    def ask(self) -> Any:
        """The widget in which the reader locks a guess."""
        return show(Asking(self))

    def reveal(self) -> Any:
        """The widget that compares that guess with the answer."""
        return show(Revealing(self))


class _GuessController(Controller):
    kind = "guess"

    def __init__(self, title: str, guess: Guess) -> None:
        super().__init__(title)
        self.guess, self.progress_id = guess, f"guess/{guess.id}"
        self.locked: float | None = None

    def progress(self) -> dict[str, Any]:
        return {"guess": self.locked}

    def restore(self, saved: Mapping[str, Any]) -> None:
        self.locked = None if saved["guess"] is None else self.guess.slider.read(saved["guess"])


class Asking(_GuessController):
    def __init__(self, guess: Guess) -> None:
        super().__init__("Guess first", guess)
        self.controls["guess"], self.values["guess"] = guess.slider, guess.slider.value

    def restore(self, saved: Mapping[str, Any]) -> None:
        super().restore(saved)
        if self.locked is not None:
            self.values["guess"] = self.locked

    def changed(self, name: str) -> None:
        if self.locked is not None:
            raise ValueError("Your guess is locked in. Press “Guess again” to change it.")

    def pressed(self, name: str) -> None:
        self.locked = self.values["guess"] if name == "lock" else None

    def parts(self) -> list[Part]:
        if self.locked is None:
            button, words = Button("lock", "Lock in my guess", primary=True), ""
        else:
            button = Button("unlock", "Guess again")
            words = f"You said {self.guess.slider.shown(self.locked)}. The answer is further down."
        slider = self.inputs("guess", enabled=self.locked is None)
        return [self.guess.question, slider, buttons(button), status(words)]

    def still_parts(self) -> list[Part]:
        return [self.guess.question, "Write down your guess before you read on."]


class Revealing(_GuessController):
    def __init__(self, guess: Guess) -> None:
        super().__init__("Back to your guess", guess)

    def _number_line(self) -> Block:
        slider = self.guess.slider
        pins = ""
        for style, value in (("mine", self.locked), ("true", self.guess.answer)):
            if value is not None:
                gaps = [abs(position - value) for position in slider.values]
                place = 100 * gaps.index(min(gaps)) / (len(gaps) - 1)
                name = "You" if style == "mine" else "Answer"
                pins += f'<i class="cm-pin-{style}" style="left:{place:.1f}%">{name}</i>'
        ends = "".join(f"<span>{escape(slider.labels[end])}</span>" for end in (0, -1))
        return html(f'<div aria-hidden="true"><div>{pins}</div>{ends}</div>', "number-line")

    def parts(self) -> list[Part]:
        if self.locked is None:
            mine = Stat("Your guess", "–", "none locked in")
        else:
            mine = Stat("Your guess", self.guess.slider.shown(self.locked))
        return [
            self.guess.question,
            stats(mine, Stat("Answer", self.guess.shown, self.guess.source)),
            self._number_line(),
        ]

    def still_parts(self) -> list[Part]:
        return [self.guess.question, stats(Stat("Answer", self.guess.shown, self.guess.source))]
