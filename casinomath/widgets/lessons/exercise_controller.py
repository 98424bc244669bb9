"""An exercise that checks its own answer."""

from collections.abc import Mapping
from copy import deepcopy
from functools import cached_property
from html import escape
from typing import Any

from casinomath.core.exact import whole
from casinomath.exercises import Exercise, Problem, Verdict, check_answer
from casinomath.exercises.kinds import part_prompt
from casinomath.exercises.markup import choice_list

from ..framework.blocks import (
    Button,
    Part,
    buttons,
    fold,
    group,
    html,
    note,
    status,
    verbatim_status,
)
from ..framework.controller import Controller
from .answer_boxes import answer_box, preview_note


def _listing(code: str) -> Part:
    return html(f'<pre class="tex2jax_ignore" tabindex="0">{escape(code.strip())}</pre>', "listing")


def _name(letter: str) -> str:
    return f"answer-{letter}" if letter else "answer"


class ExerciseController(Controller):
    kind = "exercise"
    overriding_presses = ("renew", "starter")

    def __init__(self, exercise: Exercise, seed: int = 0) -> None:
        super().__init__(exercise.title)
        self.exercise = exercise
        self.earlier: dict[str, Any] | None = None
        """The last right answers that New numbers took away, so that they still count."""
        self._pose(seed)
        self.progress_id = f"exercise/{exercise.id}" if self.controls else None
        self.replayable = not self.problem.code  # the reader's code may be what stopped Python

    def _pose(self, seed: int) -> None:
        self.seed, self.problem = seed, self.exercise(seed)
        self.verdicts: dict[str, Verdict] = {}  # worked out afresh, and never stored
        self.asked: dict[str, Problem] = {}
        for letter, part in self.problem.lettered():
            if part.answer is not None or part.code:
                self.asked[_name(letter)] = part
                self.add_controls({_name(letter): answer_box(part, letter, "check")})
        self._checked: dict[str, str] = {}

    @cached_property
    def _varies(self) -> bool:
        exercise = self.exercise
        return not exercise.practice_only or exercise(exercise.next_seed(0)) != exercise(0)

    @property
    def is_right(self) -> bool:
        return 0 < len(self.asked) == sum(v.status == "right" for v in self.verdicts.values())

    def scope(self, name: str) -> str:
        return str(self.seed)

    def changed(self, name: str) -> None:
        if self.values[name] != self._checked.get(name):
            self.verdicts.pop(name, None)

    def _check(self, name: str) -> None:
        part, typed = self.asked[name], self.values[name]
        if part.code:
            from casinomath.exercises.code_tasks import check_code

            self.verdicts[name] = check_code(part.code, typed)
        else:
            self.verdicts[name] = check_answer(part, typed)
        self._checked[name] = typed

    def pressed(self, name: str) -> None:
        given = [n for n in self.asked if self.values[n].strip()]
        if name == "check":
            for answered in given or list(self.asked)[:1]:
                self._check(answered)
            return
        if any(self.values[n] != self.controls[n].value for n in given):
            words = "These are new numbers, so your answer has gone."
            self.offer_undo(words if name == "renew" else "Your code has gone.")
        if self.is_right and not self.problem.code:
            self.earlier = self._answers()
        self._pose(self.exercise.next_seed(self.seed) if name == "renew" else self.seed)

    def progress(self) -> dict[str, Any]:
        return self._answers() | ({"earlier": deepcopy(self.earlier)} if self.earlier else {})

    def _answers(self) -> dict[str, Any]:
        answers = {
            name: {"answer": self.values[name], "checked": name in self.verdicts and not part.code}
            for name, part in self.asked.items()
        }
        if self.problem.parts:
            return {"seed": self.seed, "parts": answers}
        return {"seed": self.seed, **answers.get("answer", {"answer": "", "checked": False})}

    def restore(self, saved: Mapping[str, Any]) -> None:
        self._pose(whole(saved["seed"], "seed"))
        self.earlier = deepcopy(saved.get("earlier"))
        for name, part in self.asked.items():
            own = saved["parts"][name] if self.problem.parts else saved
            self.values[name] = self.controls[name].read(own["answer"])
            if own["checked"] and not part.code:  # code is run only by a press
                self._check(name)

    def _help(self) -> Part:
        code, hint, solution = self.problem.code, self.problem.hint, self.problem.solution
        title = "Worked solution" if self.asked else "One way to go"
        worked = fold(title, solution, *([_listing(code.model)] if code else []))
        # A new key folds the help away again when the numbers change.
        return group("help", fold("Hint", hint), worked) | {"key": self.seed}

    def _verdict(self, name: str) -> Part:
        if not (verdict := self.verdicts.get(name)) or name in self.refusals:
            return status("")
        return (verbatim_status if self.asked[name].code else status)(verdict.reply, verdict.status)

    def _part(self, letter: str, part: Problem) -> Part:
        name, prompt = _name(letter), part_prompt(letter, part)
        if name not in self.asked:
            return group("part", prompt)
        preview = preview_note(self.values[name], part)
        return group("part", prompt, self.inputs(name), preview, self._verdict(name))

    def parts(self) -> list[Part]:
        if not self.asked:
            return self.still_parts()
        problem, actions = self.problem, [Button("check", "Check", primary=True)]
        if self._varies:
            actions.append(Button("renew", "New numbers"))
        if problem.code:
            is_edited = self.values["answer"] != problem.code.starter
            actions.append(Button("starter", "Start again", is_edited))
        if problem.parts:
            answering = [*(self._part(*pair) for pair in problem.lettered()), buttons(*actions)]
        else:
            style = "wide-answer" if problem.code or problem.choices else "answer"
            answering = [
                group(style, self.inputs("answer"), buttons(*actions)),
                preview_note(self.values["answer"], problem),
                self._verdict("answer"),
            ]
        return [note(self.exercise.level), problem.prompt, *answering, self._help()]

    def still_parts(self) -> list[Part]:
        shown: list[Part] = [note(self.exercise.level), self.problem.prompt]
        for letter, part in self.problem.lettered():
            shown += [part_prompt(letter, part)] if letter else []
            shown += [html(choice_list(part.choices), "text")] if part.choices else []
            shown += [_listing(part.code.starter)] if part.code else []
        return [*shown, self._help()]
