#!/usr/bin/env python3
"""Kills `sluice replay` at random moments, and checks after each kill that no letter is lost."""

import argparse
import json
import random
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from delivery_files import whole_lines, write_pipeline

LETTERS = 30_000
STILL_FAILING = {"fail": {"if": "ctx.message.endsWith('7')", "message": "still wrong"}}


class Trial:
    """Fresh dead letters, of which one in ten fails again."""

    def __init__(self, program: str, folder: Path) -> None:
        self.program, self.letters, self.output = (
            program,
            folder / "letters",
            folder / "output",
        )
        self.folder = folder
        self.expected = {str(number) for number in range(LETTERS)}
        broken = write_pipeline(folder / "broken.json", {"fail": {"message": "wrong"}})
        command = [program, "run", "--pipeline", broken, "--dead-letters", self.letters]
        subprocess.run(
            command,
            input="\n".join(self.expected).encode(),
            stderr=subprocess.DEVNULL,
            check=False,
        )

    def start(self, *processors: dict) -> subprocess.Popen:
        pipeline = write_pipeline(self.folder / "pipeline.json", *processors)
        with self.output.open("ab") as output:
            command = [self.program, "replay", "--pipeline", pipeline, self.letters]
            return subprocess.Popen(command, stdout=output, stderr=subprocess.DEVNULL)

    def offset(self) -> int:
        saved = self.folder / "letters.offset"
        return json.loads(saved.read_text())["offset"] if saved.exists() and saved.stat().st_size else 0

    def delivered(self) -> list[str]:
        return [document["message"] for document in whole_lines(self.output.read_bytes())]

    def lost(self) -> set[str]:
        waiting = {letter["original"] for letter in whole_lines(self.letters.read_bytes()[self.offset() :])}
        return self.expected - waiting - set(self.delivered())


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("program")
    parser.add_argument("--kills", type=int, default=100)
    parser.add_argument("--seed", type=int, default=1)
    arguments = parser.parse_args()
    chance = random.Random(arguments.seed)

    with tempfile.TemporaryDirectory() as folder:
        trial = Trial(arguments.program, Path(folder))
        started = time.monotonic()
        trial.start(STILL_FAILING).wait()
        duration = time.monotonic() - started

    kills = midway = lost = repeated = 0
    while kills < arguments.kills:
        with tempfile.TemporaryDirectory() as folder:
            trial = Trial(arguments.program, Path(folder))
            size = trial.letters.stat().st_size
            while kills < arguments.kills and trial.offset() < size:
                replay = trial.start(STILL_FAILING)
                time.sleep(chance.uniform(0, duration / 2))
                replay.kill()
                kills += replay.wait() < 0
                midway += replay.returncode < 0 and 0 < trial.offset() < size
                lost += len(trial.lost())
            trial.start().wait()
            delivered = trial.delivered()
            lost += len(trial.expected - set(delivered))
            repeated += len(delivered) - len(set(delivered))
    print(f"{kills} kills, {midway} of them with part of the file committed: {lost} lost, {repeated} repeated")
    return 1 if lost else 0


if __name__ == "__main__":
    sys.exit(main())
