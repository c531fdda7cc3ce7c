"""Marking a whole class, on every core, without doing any of it twice."""

import json
import os
from collections.abc import Callable, Mapping, Sequence
from concurrent.futures import Future, ThreadPoolExecutor, as_completed
from contextlib import suppress
from dataclasses import dataclass, field
from functools import cache
from hashlib import sha256
from pathlib import Path

from tqdm import tqdm

import cardlab
from cardlab_course.catalogue import Lesson
from cardlab_course.grading.marking import Marker, from_record
from cardlab_course.grading.submissions import Submission
from cardlab_course.verdicts import Status, Verdict


@dataclass
class Result:
    """One student's verdicts by lesson, and what else they or their teacher should know."""

    student: str
    lessons: dict[Lesson, list[Verdict]] = field(default_factory=dict)
    notes: list[str] = field(default_factory=list)


def points(verdicts: Sequence[Verdict]) -> int:
    """One point for each explicit pass."""
    return sum(verdict.status == Status.PASSED for verdict in verdicts)


@dataclass
class Outcome:
    """The results, with how many notebooks were run and how many the grader itself failed on."""

    results: list[Result]
    run: int
    faults: int


def grade(
    students: Mapping[str, Sequence[Submission]],
    marker: Marker,
    store: Path | None = None,
    jobs: int | None = None,
) -> Outcome:
    """Mark every submission. Verdicts are kept in `store` as they come, and reused from there."""
    work = {_key(s, marker): s for files in students.values() for s in files if not s.problem}
    marked = {key: found for key, s in work.items() if (found := _stored(store, key, s))}
    waiting = {key: submission for key, submission in work.items() if key not in marked}
    faults = 0
    for key, done in _mark_all(waiting, marker, store, jobs):
        if error := done.exception():
            faults += 1
            marked[key] = _not_run(work[key], f"The grader failed, not this work: {error}")
        else:
            marked[key] = done.result()
    results = [
        _result(student, files, lambda each: marked[_key(each, marker)])
        for student, files in students.items()
    ]
    return Outcome(results, len(waiting), faults)


def _mark_all(
    work: Mapping[str, Submission], marker: Marker, store: Path | None, jobs: int | None
) -> list[tuple[str, Future[list[Verdict]]]]:
    """Each key with its finished marking. An interruption ends every run at once."""

    def mark(key: str) -> list[Verdict]:
        lesson = work[key].lesson
        assert lesson
        verdicts = marker.mark(lesson, work[key].cells)
        if store and all(verdict.status != Status.NOT_RUN for verdict in verdicts):
            store.mkdir(parents=True, exist_ok=True)
            (store / f"{key}.json").write_text(json.dumps([v.record() for v in verdicts]))
        return verdicts

    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count()
    pool = ThreadPoolExecutor(jobs or cores)
    try:
        running = {pool.submit(mark, key): key for key in work}
        finishing = as_completed(running)
        bar = tqdm(
            finishing, "Grading", len(work), leave=False, unit=" notebooks", disable=not work
        )
        return [(running[done], done) for done in bar]
    finally:
        pool.shutdown(wait=False, cancel_futures=True)
        marker.stop()
        pool.shutdown()


def _result(
    student: str, files: Sequence[Submission], verdicts: Callable[[Submission], list[Verdict]]
) -> Result:
    """One student's marks. Of several copies of a lesson, the best counts."""
    result = Result(student)
    tries: dict[Lesson, list[tuple[Submission, list[Verdict]]]] = {}
    for each in files:
        if each.problem:
            result.notes.append(f"{each.file} was not graded: {each.problem}.")
        if each.lesson:
            found = _not_run(each, result.notes[-1]) if each.problem else verdicts(each)
            tries.setdefault(each.lesson, []).append((each, found))
    for lesson, copies in sorted(tries.items(), key=lambda each: each[0].number):
        best, result.lessons[lesson] = max(copies, key=lambda t: (points(t[1]), not t[0].problem))
        if len(copies) > 1:
            result.notes.append(
                f"Of {len(copies)} copies of lesson {lesson.number}, the best counts: {best.file}."
            )
    return result


def _not_run(submission: Submission, why: str) -> list[Verdict]:
    assert submission.lesson
    return [Verdict(exercise.id, Status.NOT_RUN, why) for exercise in submission.lesson.exercises]


@cache
def _course_version() -> str:
    """A digest of all the code that a verdict could depend on."""
    digest = sha256()
    for path in sorted(Path(cardlab.__file__).parents[1].glob("cardlab*/**/*.py")):
        digest.update(path.read_bytes())
    return digest.hexdigest()


def _key(submission: Submission, marker: Marker) -> str:
    assert submission.lesson
    settings = _course_version(), marker.seconds, marker.memory, bool(marker.sandbox.bubblewrap)
    return sha256(
        ascii((settings, submission.lesson.number, submission.cells)).encode()
    ).hexdigest()


def _stored(store: Path | None, key: str, submission: Submission) -> list[Verdict]:
    """Earlier verdicts on the same code. A file that was cut short is as good as none."""
    if store and submission.lesson:
        with suppress(OSError, ValueError, LookupError, TypeError):
            records = json.loads((store / f"{key}.json").read_text())
            return [from_record(*e) for e in zip(submission.lesson.exercises, records, strict=True)]
    return []
