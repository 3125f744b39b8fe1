"""Measures the judge beside its floors and peers, and prints the ratios as a Markdown table."""

from __future__ import annotations

import argparse
import tempfile
from pathlib import Path

import editing
import running
from rig import Rig

WORKLOADS = {
    "tiny": running.tiny_cases,
    "interpreted": running.interpreted,
    "output": running.large_output,
    "edit": editing.edit_to_verdict,
    "driver": editing.driver,
    "cache": running.unchanged_suite,
    "stress": running.stress,
}


def main() -> None:
    parser = argparse.ArgumentParser(prog="scripts/bench", description=__doc__)
    parser.add_argument("--judge", type=Path, required=True, help=argparse.SUPPRESS)
    parser.add_argument("--oj", type=Path, help="the path of online-judge-tools' oj, to measure beside")
    parser.add_argument("--repeats", type=int, default=5, help="runs of each command; the median counts")
    parser.add_argument("--only", nargs="+", choices=WORKLOADS, default=list(WORKLOADS))
    arguments = parser.parse_args()
    print("| Work | judge | Beside | Ratio | Target | Met |\n|---|---|---|---|---|---|")
    with tempfile.TemporaryDirectory(prefix="judge-bench-") as folder:
        rig = Rig(
            Path(folder),
            arguments.judge.resolve(),
            arguments.oj and arguments.oj.absolute(),
            max(arguments.repeats, 1),
        )
        for name in arguments.only:
            for row in WORKLOADS[name](rig):
                met = {True: "yes", False: "no", None: ""}[row.met]
                print(
                    "|",
                    " | ".join([row.work, row.judge, row.beside, row.ratio, row.target, met]),
                    "|",
                    flush=True,
                )


if __name__ == "__main__":
    main()
