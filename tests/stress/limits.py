#!/usr/bin/env python3
"""Runs hostile pipelines and documents at the default limits, with a 512 KB stack and 1 GB of address space.

usage: limits.py build/tests/stress/sluice_small_stack [PART_OF_A_NAME...]

Each must end as it expects, within 2 seconds of CPU time.
"""

import os
import re
import resource
import subprocess
import sys
import tempfile

import deep_trials
import large_trials
import work_trials

SECONDS = 2
GIGABYTE = 1 << 30


def confine():
    resource.setrlimit(resource.RLIMIT_AS, (GIGABYTE, GIGABYTE))
    resource.setrlimit(resource.RLIMIT_CPU, (2 * SECONDS, 2 * SECONDS))
    resource.setrlimit(resource.RLIMIT_CORE, (0, 0))


def attempt(host, trial, options):
    """Returns what the host printed, or how it died, and its CPU time."""
    with tempfile.TemporaryFile("w+") as given:
        given.write("\n".join([trial.document, *trial.pipelines]))
        given.seek(0)
        process = subprocess.Popen(
            [host, *options], stdin=given, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, preexec_fn=confine
        )
        said = process.stdout.read().decode(errors="replace").strip()
        _, status, usage = os.wait4(process.pid, 0)
        process.returncode = os.waitstatus_to_exitcode(status)
    died = f"DIED ({process.returncode}) " if process.returncode else ""
    return died + said, usage.ru_utime + usage.ru_stime


def main():
    host, *wanted = sys.argv[1:]
    count = faults = 0
    for module, options in ((deep_trials, ["--everywhere"]), (large_trials, []), (work_trials, [])):
        for trial in module.trials():
            if wanted and not any(part in trial.name for part in wanted):
                continue
            said, seconds = attempt(host, trial, options)
            good = re.search(trial.expected, said) and not re.search("DIED|bad_alloc", said) and seconds <= SECONDS
            print(f"{'' if good else 'FAULT':5} {seconds:5.2f} s  {trial.name}: {said[:110]!r}", flush=True)
            count += 1
            faults += not good
    print(f"{count} trials, {faults} faults")
    return 1 if faults or not count else 0


if __name__ == "__main__":
    sys.exit(main())
