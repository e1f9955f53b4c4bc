#!/usr/bin/env python3
"""Compares sluice with an OpenSearch server on generated pipelines and documents.

Results, and the types and messages of root causes, must be equal unless a rule of rules.py explains why not.
It stores one pipeline on the server while it runs. The server must allow any rate of script compilations.
"""

import argparse
import sys
from contextlib import closing
from random import Random

import dates
import pipelines
import templates
from engines import Program, Server
from judge import Judge

import grok
import painless
import processors

# Each area's endless source of trials, and its percentage of the comparisons.
AREAS = {
    "processors": (processors.trials, 30),
    "pipelines": (pipelines.trials, 12),
    "templates": (templates.trials, 8),
    "dates": (dates.trials, 15),
    "painless": (painless.trials, 20),
    "grok": (grok.trials, 15),
    "geoip": (processors.geoip_trials, 1),
}


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("url", help="the server, such as http://127.0.0.1:9200")
    parser.add_argument("--sluice", default="build/sluice", help="the program to compare")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--count", type=int, default=200_000, help="the least number of comparisons")
    parser.add_argument("--area", action="append", choices=AREAS, help="only this area; may be repeated")
    parser.add_argument("--geoip", metavar="DIR", help="the server's .mmdb files; without them geoip is left out")
    parser.add_argument("--show", type=int, default=100, help="how many of an area's disagreements to print from")
    arguments = parser.parse_args()

    sys.stdout.reconfigure(errors="backslashreplace")  # Java's strings may hold half of a surrogate pair
    areas = arguments.area or [area for area in AREAS if arguments.geoip or area != "geoip"]
    shares = sum(AREAS[area][1] for area in areas)
    with closing(Server(arguments.url)) as server:
        judge = Judge(server, Program(arguments.sluice, arguments.geoip), arguments.show)
        for area in areas:
            generate, share = AREAS[area]
            trials = generate(Random(f"{area} {arguments.seed}"), server)
            while judge.compared[area] * shares < arguments.count * share:
                judge.run(area, next(trials))
    judge.report()
    return 1 if judge.unexplained else 0


if __name__ == "__main__":
    sys.exit(main())
