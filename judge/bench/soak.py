"""Judges misbehaving programs on more jobs than cores, and kills the judge at random in builds and `add`.

Fails on a wrong verdict, a stray process, a leaked file, half a case or a damaged cache.
"""

import argparse
import ctypes
import json
import os
import random
import shutil
import signal
import subprocess
import sys
import tempfile
import time
from collections import Counter
from contextlib import suppress
from pathlib import Path
from typing import Any

HERE = Path(__file__).resolve().parent
# For each behaviour, its verdict and its weight in the mix. The slow ones are rare.
BEHAVIOURS = {"pass": ("AC", 36), "wrong": ("WA", 20), "crash": ("RE", 12), "fork": ("AC", 12),
              "flood": ("OLE", 8), "hog": ("MLE", 7), "spin": ("TLE", 3), "fork-spin": ("TLE", 1),
              "sleep": ("TLE", 1)}
# For each extension, the program and how a comment starts in it.
PROGRAMS = {"c": ("misbehave.c", "//"), "cpp": ("misbehave.c", "//"), "py": ("misbehave.py", "#")}
LIMITS = "time_limit = 0.3\nmemory_limit = 48\noutput_limit = 1\n"
CASES_PER_ROUND = 50
KILLS_PER_ROUND = 3
PR_SET_CHILD_SUBREAPER = 36


class Failure(Exception):
    pass


def adopt_orphans() -> None:
    """Whatever outlives a judge becomes this process's child, however it hides."""
    if ctypes.CDLL(None).prctl(PR_SET_CHILD_SUBREAPER, 1, 0, 0, 0) != 0:
        raise Failure("cannot become a subreaper, so strays would go unseen")


def living_children() -> dict[int, str]:
    with suppress(ChildProcessError):
        while os.waitpid(-1, os.WNOHANG)[0] != 0:
            pass
    children = {}
    for status in Path("/proc").glob("[0-9]*/stat"):
        with suppress(OSError):
            start, _, rest = status.read_text(errors="replace").rpartition(")")
            if int(rest.split()[1]) == os.getpid():
                children[int(status.parent.name)] = start.partition("(")[2]
    return children


def require_no_strays(patience: float) -> None:
    deadline = time.monotonic() + patience
    while (strays := living_children()) and time.monotonic() < deadline:
        time.sleep(0.01)
    if strays:
        raise Failure(f"stray processes: {strays}")


def end_children() -> None:
    while children := living_children():
        for child in children:
            os.kill(child, signal.SIGKILL)


class Soak:
    def __init__(self, judge: Path, base: Path, jobs: int, seed: int) -> None:
        self.judge = judge
        self.base = base
        self.root = base / "workspace"
        self.test = ["test", "--json", "-j", str(jobs)]
        self.random = random.Random(seed)
        self.env = {**os.environ, "XDG_CACHE_HOME": str(base / "cache"), "TMPDIR": str(base / "tmp")}
        self.expected: dict[tuple[str, str], str] = {}
        self.verdicts: Counter[str] = Counter()
        self.kills: Counter[str] = Counter()
        (base / "tmp").mkdir()

    def start(self, arguments: list[str]) -> "subprocess.Popen[bytes]":
        # Files, not pipes: a stray that held a pipe open would hang the soak instead of failing it.
        with open(self.base / "stdout", "wb") as output, open(self.base / "stderr", "wb") as errors:
            return subprocess.Popen([str(self.judge), *arguments], cwd=self.root, env=self.env,
                                    stdin=subprocess.DEVNULL, stdout=output, stderr=errors,
                                    start_new_session=True)

    def finish(self, process: "subprocess.Popen[bytes]", codes: set[int], patience: float = 600) -> None:
        try:
            code = process.wait(patience)
        except subprocess.TimeoutExpired as error:
            raise Failure(f"the judge hangs: {error}") from error
        if code not in codes:
            said = (self.base / "stderr").read_text(errors="replace")
            raise Failure(f"{process.args!r} ended with {code}: {said}")
        # A killed judge cannot wait for its launchers, which end on their own.
        require_no_strays(patience=5 if code < 0 else 0)

    def kill_within(self, seconds: float, arguments: list[str]) -> bool:
        """False if the judge finished first."""
        process = self.start(arguments)
        time.sleep(self.random.uniform(0, seconds))
        chosen = self.random.choice([signal.SIGKILL, signal.SIGKILL, signal.SIGTERM, signal.SIGINT])
        self.random.choice([os.kill, os.killpg])(process.pid, chosen)
        self.finish(process, {0, 1, 130, -chosen}, patience=30)
        killed = process.returncode not in (0, 1)
        self.kills[arguments[0]] += killed
        return killed

    def write_problem(self, problem: str, behaviours: list[str], salt: int) -> None:
        folder = self.root / "testcases" / problem
        folder.mkdir(parents=True)
        (folder / "problem.toml").write_text(LIMITS)
        for index, behaviour in enumerate(behaviours):
            name, number = f"{index}-{behaviour}", self.random.randrange(1, 10**9)
            (folder / f"{name}.in").write_text(f"{behaviour} {number}\n")
            (folder / f"{name}.out").write_text(f"{number}\n")
            for extension in PROGRAMS:
                self.expected[f"solutions/{problem}.{extension}", name] = BEHAVIOURS[behaviour][0]
        for extension, (program, comment) in PROGRAMS.items():
            text = f"{(HERE / program).read_text()}{comment} {salt}: a new text needs a new build\n"
            (self.root / f"solutions/{problem}.{extension}").write_text(text)

    def write_workspace(self, cases: int) -> None:
        shutil.rmtree(self.root, ignore_errors=True)
        (self.root / "solutions").mkdir(parents=True)
        self.expected.clear()
        weights = [weight for _, weight in BEHAVIOURS.values()]
        mix = self.random.choices(list(BEHAVIOURS), weights, k=cases)
        if not self.verdicts:
            mix[:len(BEHAVIOURS)] = BEHAVIOURS
        self.write_problem("mixed", mix, self.random.getrandbits(64))
        self.write_problem("passing", ["pass"], self.random.getrandbits(64))

    def judge_and_check(self, *targets: str) -> None:
        before = set(self.root.rglob("*"))
        self.finish(self.start([*self.test, *targets]), {0, 1, 2})
        document: dict[str, Any] = json.loads((self.base / "stdout").read_text())
        due = {key: verdict for key, verdict in self.expected.items() if all(t in key[0] for t in targets)}
        for result in document["results"]:
            if not result["cases"]:
                raise Failure(f"{result['solution']} got {result['verdict']}: {result['message']}")
            for case in result["cases"]:
                wanted = due.pop((result["solution"], case["name"]), "no result")
                if case["verdict"] != wanted:
                    raise Failure(f"{result['solution']} should get {wanted}: {json.dumps(case)[:1000]}")
                self.verdicts[wanted] += not result["cached"]
        if due:
            raise Failure(f"{len(due)} cases were not judged: {document.get('error', min(due))}")
        leaked = set(self.root.rglob("*")) - before
        if not targets:  # a run that builds or starts anything also sweeps up after killed judges
            leaked.update((self.base / "cache/judge/tmp").iterdir(), (self.base / "tmp").iterdir())
        if leaked:
            raise Failure(f"leaked files: {sorted(map(str, leaked))}")

    def kill_adds(self) -> None:
        folder = self.root / "testcases/passing"
        texts = {".in": b"1 2\n" * 500_000, ".out": b"3\n" * 500_000}
        for suffix, text in texts.items():
            (self.base / f"big{suffix}").write_bytes(text)
        add = ["add", "passing", "--input", str(self.base / "big.in"), "--output", str(self.base / "big.out")]
        before = set(folder.iterdir())
        started = time.monotonic()
        self.finish(self.start(add), {0})
        duration = time.monotonic() - started
        for _ in range(2 * KILLS_PER_ROUND):
            if not self.kill_within(duration, add):
                duration /= 2
        added = set(folder.iterdir()) - before
        if not added:
            raise Failure("add wrote nothing")
        for file in added:
            if file.suffix not in texts:
                raise Failure(f"add leaked {file}")
            for suffix, text in texts.items():
                if file.with_suffix(suffix) not in added or file.with_suffix(suffix).read_bytes() != text:
                    raise Failure(f"add left half a case: {file}")

    def round(self, cases: int) -> None:
        self.write_workspace(cases)
        for attempt in range(KILLS_PER_ROUND):
            self.kill_within(0.3 * 2**attempt, self.test)
        # These build on whatever the killed judges left in the cache: first programs, then results.
        self.judge_and_check()
        self.judge_and_check("passing")
        self.kill_adds()

    def tally(self) -> str:
        verdicts = ", ".join(f"{count} {verdict}" for verdict, count in sorted(self.verdicts.items()))
        return (f"{self.verdicts.total()} verdicts ({verdicts}); "
                f"killed {self.kills['test']} times in test, {self.kills['add']} in add")


def positive(text: str) -> int:
    if int(text) < 1:
        raise ValueError(text)
    return int(text)


def parse_options() -> argparse.Namespace:
    parser = argparse.ArgumentParser(prog="scripts/soak", description=__doc__)
    parser.add_argument("--verdicts", type=positive, default=10_000, help="at least so many (default: 10000)")
    parser.add_argument("--jobs", type=positive, default=3 * len(os.sched_getaffinity(0)),
                        help="workers (default: three for each core)")
    parser.add_argument("--seed", type=int, default=random.randrange(10**6), help="repeats a run's choices")
    parser.add_argument("--judge", type=Path, default=HERE.parents[1] / "build/bin/judge", help="the program")
    options = parser.parse_args()
    if not options.judge.is_file():
        parser.error(f"{options.judge}: no such program. Build it with scripts/judge, or give --judge.")
    return options


def main() -> int:
    options = parse_options()
    base = Path(tempfile.mkdtemp(prefix="judge-soak-"))
    soak = Soak(options.judge.resolve(), base, options.jobs, options.seed)
    print(f"seed {options.seed}, {options.jobs} jobs", flush=True)
    started = time.monotonic()
    try:
        adopt_orphans()
        while (left := options.verdicts - soak.verdicts.total()) > 0:
            soak.round(min(CASES_PER_ROUND, left // len(PROGRAMS) + 1))
            print(f"{time.monotonic() - started:5.0f} s  {soak.tally()}", flush=True)
    except Failure as failure:
        print(f"FAILED: {failure}\nThe workspace and the cache are kept in {base}", file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        end_children()
        shutil.rmtree(base)
        return 130
    finally:
        end_children()
    shutil.rmtree(base)
    print("No wrong verdict, stray process, leaked file or damaged cache.")
    return 0


if __name__ == "__main__":
    sys.exit(main())
