"""Runs trials on both sides, and traces each disagreement to the processor where it starts."""

import re
from collections import Counter
from dataclasses import dataclass, field, replace

from engines import Json, Program, RefusedError, Result, Server, Trial, processors_in, results
from rules import Disagreement, explain


def untyped(step: Result) -> str:
    """Without the reported types of failed processors: the server's trace, unlike its run, has no `conditional`."""
    return re.sub(r'"\w+ (t\d+) ', r'"\1 ', str(step))


def first_differing_step(trial: Trial, source: Json, theirs: Json, ours: Json) -> Disagreement | None:
    """Needs a tag on each processor."""
    pipelines = [trial.pipeline, trial.callee or {}]
    by_tag = {options.get("tag"): (kind, options) for each in pipelines for kind, options in processors_in(each)}
    for steps in zip(theirs["processor_results"], ours["processor_results"], strict=False):
        server, sluice = map(Result.read, steps)
        if server.tag != sluice.tag or server.tag not in by_tag:
            return None
        if untyped(server) != untyped(sluice):
            return Disagreement(*by_tag[server.tag], source, server, sluice)
        source = server.document or source
    return None


@dataclass
class Judge:
    server: Server
    program: Program
    shown: int
    compared: Counter[str] = field(default_factory=Counter)
    failing: Counter[str] = field(default_factory=Counter)
    explained: Counter[str] = field(default_factory=Counter)
    unexplained: Counter[str] = field(default_factory=Counter)

    def run(self, area: str, trial: Trial) -> None:
        """Each document is one comparison. So is a definition that either side refuses."""
        pairs = list(zip(trial.sources, results(self.server, trial), results(self.program, trial), strict=True))
        refused = [side.refused for side in pairs[0][1:]]
        if (
            refused == [True, False]
            and len(pairs) > 1
            and not results(self.server, replace(trial, sources=[{}]))[0].refused
        ):
            for source in trial.sources:  # one of them fails the server's whole request
                self.run(area, replace(trial, sources=[source]))
            return
        if any(refused):
            pairs = pairs[:1]
        elif trial.has_script:
            pairs = [self.settled(trial, *pair) for pair in pairs]
        self.compared[area] += len(pairs)
        self.failing[area] += sum(bool(server.causes) for _, server, _ in pairs)
        differing = [pair for pair in pairs if str(pair[1]) != str(pair[2])]
        if not differing or all(refused):
            return
        is_first = True
        for disagreement in self.trace(trial, differing):
            if rule := explain(disagreement):
                self.explained[rule] += 1
                continue
            self.unexplained[area] += 1
            if is_first and self.unexplained[area] <= self.shown:
                print(disagreement, flush=True)
            is_first = False

    def settled(self, trial: Trial, source: Json, server: Result, sluice: Result) -> tuple[Json, Result, Result]:
        """A script's operators remember the types that they have met, so the answer that counts is a new script's."""
        if str(server) != str(sluice):
            (server,) = results(self.server, trial.recompiled([source]))
        if str(server) != str(sluice):
            server.later = results(self.server, trial.recompiled([*trial.sources, source]))[-1]
        return source, server, sluice

    def trace(self, trial: Trial, differing: list[tuple[Json, Result, Result]]) -> list[Disagreement]:
        processors = list(processors_in(trial.pipeline))
        if "tag" not in processors[0][1]:
            return [Disagreement(*processors[0], *pair) for pair in differing]
        tracing = replace(trial, sources=[source for source, _, _ in differing])
        try:
            steps = zip(self.server.simulate(tracing, True), self.program.simulate(tracing, True), strict=True)
        except RefusedError:  # a condition that throws fails the whole of OpenSearch's verbose request
            if len(differing) > 1:
                return [self.trace(trial, [pair])[0] for pair in differing]
            return [Disagreement("whole pipeline", trial.pipeline, *differing[0])]
        return [
            first_differing_step(trial, pair[0], *each) or Disagreement("whole pipeline", trial.pipeline, *pair)
            for pair, each in zip(differing, steps, strict=True)
        ]

    def report(self) -> None:
        print(f"\n{'area':<12}{'compared':>10}{'failures':>10}{'unexplained':>13}")
        for area, count in self.compared.items():
            print(f"{area:<12}{count:>10}{self.failing[area]:>10}{self.unexplained[area]:>13}")
        print()
        for rule, count in self.explained.most_common():
            print(f"{count:>8}  {rule}")
        explained, unexplained = self.explained.total(), self.unexplained.total()
        total = self.compared.total()
        print(f"\n{total} compared: {total - explained - unexplained} equal, {explained} explained, {unexplained} not")
