"""The functions that a lesson's cells call."""

import sys
from collections.abc import Mapping
from itertools import takewhile
from typing import Any

from IPython.display import display

from cardlab.progress import under_nbval
from cardlab_course.catalogue import find_lesson, find_task
from cardlab_course.exercises import Exercise, Prediction
from cardlab_course.exercises.calling import silence
from cardlab_course.exercises.values import quote
from cardlab_course.verdicts import LOOKS, Note, Status, Verdict, as_html, box


class NotPassed(AssertionError):
    """Fails a cell under nbval, with the check's message in place of a traceback."""

    def _render_traceback_(self) -> list[str]:
        return [str(self)]


def check(id: str) -> None:
    """Say whether an exercise is passed, not answered yet, or what is wrong with it."""
    try:
        verdict = examine(find_task(id, Exercise), _notebook())  # type: ignore[type-abstract]
    except ValueError as error:
        verdict = Verdict(quote(id).strip("'"), Status.NOT_RUN, str(error))
    display(verdict)
    if verdict.status != Status.PASSED and under_nbval():  # which passes what raises nothing
        raise NotPassed(repr(verdict))


def examine(exercise: Exercise, namespace: Mapping[str, Any]) -> Verdict:
    """The verdict on an answer. Nothing that the answer does makes this raise."""
    verdict = _own_verdict(exercise, namespace)
    if verdict.status not in (Status.WRONG, Status.ERROR):
        return verdict
    for used in _answers_used(exercise, namespace):  # a fault there would be misnamed here
        status = _own_verdict(used, namespace).status
        if status == Status.UNANSWERED:
            advice = f"It uses `{used.variable}`, which is not answered yet. Do that one first."
            return Verdict(exercise.id, verdict.status, advice)
        if status in (Status.WRONG, Status.ERROR, Status.TIMEOUT):
            advice = f"It uses `{used.variable}`, which does not pass yet. Mend that one first."
            return Verdict(exercise.id, verdict.status, advice)
    return verdict


def _own_verdict(exercise: Exercise, namespace: Mapping[str, Any]) -> Verdict:
    try:
        with silence():
            return exercise.verdict(namespace)
    except KeyboardInterrupt:
        advice = "Does every loop in your answer come to an end?"
        return Verdict(exercise.id, Status.TIMEOUT, advice)
    except Exception as error:
        cause = f"The check itself failed, with {type(error).__name__}: {error}"
        return Verdict(exercise.id, Status.NOT_RUN, cause[:300])


def _answers_used(exercise: Exercise, namespace: Mapping[str, Any]) -> list[Exercise]:
    """The lesson's earlier exercises whose answers this answer's code names."""
    code = getattr(namespace[exercise.variable], "__code__", None)
    inner = [part for part in getattr(code, "co_consts", ()) if hasattr(part, "co_names")]
    names = {name for part in (code, *inner) for name in getattr(part, "co_names", ())}
    exercises = find_lesson(exercise.id[:2]).exercises
    earlier = takewhile(lambda other: other.id != exercise.id, exercises)
    return [other for other in earlier if other.variable in names]


def hint(id: str, number: int = 1) -> None:
    """Show a nudge for an exercise, or with `hint(id, 2)` nearly the answer."""
    hints = find_task(id, Exercise).hints  # type: ignore[type-abstract]
    if number not in (1, 2):
        raise ValueError(f"There are hints 1 and 2, not {number!r}. Next is solution({id!r}).")
    more = f'`hint("{id}", 2)` says more.' if number == 1 else f'`solution("{id}")` shows it all.'
    text = f"{hints[number - 1]}\n{more}"
    display(Note(f"Hint {number}. {text}", box(f"Hint {number}.", as_html(text))))


def solution(id: str) -> None:
    """Show a worked solution. Your own answer stays as it is."""
    exercise = find_task(id, Exercise)  # type: ignore[type-abstract]
    display(Note(f"**A solution**\n\n```python\n{exercise.code}\n```\n\n{exercise.why}"))


def predict(id: str) -> None:
    """Take note of a prediction. It is never graded."""
    guess = _guess(prediction := find_task(id, Prediction), _notebook())
    text = f"You predict {guess}. We will come back to it."
    if not guess:
        text = f"Replace the `...` in `{prediction.variable}` with your guess. It is not graded."
    display(Note(text, box("Prediction.", as_html(text))))


def reveal(id: str) -> None:
    """Show the truth beside the prediction. Without a prediction it spoils nothing."""
    guess = _guess(prediction := find_task(id, Prediction), _notebook())
    text = f"You predicted {guess}. {prediction.truth}"
    if not guess:
        text = f"Make your guess in `{prediction.variable}` above, then run this cell again."
    display(Note(text, box("Prediction.", as_html(text))))


def _guess(prediction: Prediction, namespace: Mapping[str, Any]) -> str:
    if not prediction.answered(namespace):
        return ""
    guess = namespace[prediction.variable]
    return f"“{guess[:120]}”" if isinstance(guess, str) else quote(guess) + prediction.unit


def score(lesson: str) -> None:
    """Check all of a lesson's exercises again, and show what a grader would find."""
    namespace = _notebook()
    verdicts = [examine(exercise, namespace) for exercise in find_lesson(lesson).exercises]
    passed = sum(verdict.status == Status.PASSED for verdict in verdicts)
    heading = f"Lesson {find_lesson(lesson).number}: {passed} of {len(verdicts)} passed."
    lines = [
        f"{LOOKS[verdict.status][0]}: exercise {number}, `{verdict.exercise}`"
        for number, verdict in enumerate(verdicts, 1)
    ]
    colour = LOOKS[Status.PASSED if passed == len(verdicts) else Status.UNANSWERED][1]
    body = "".join(f"<br>{as_html(line)}" for line in lines)
    display(Note("\n".join([heading, *lines]), box(heading, body, colour)))


def _notebook() -> dict[str, Any]:
    """The variables of whoever called the function that calls this."""
    return sys._getframe(2).f_globals
