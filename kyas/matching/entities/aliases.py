"""Which names are one entity, worked out from the names and the merge log alone.

No merge is ever edited. The log is played again over the names that are left, so what a retracted
run licensed, blocked or gave a person to merge comes out as if the run had never been.
"""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Iterable
from math import inf

from kyas.extraction.entities.initials import is_initial, stands_for
from kyas.matching.db.merges import Action, EntityName, Request


class Aliases:
    def __init__(self, names: Iterable[EntityName], log: Iterable[Request]) -> None:
        self.names = {name.entity_id: name for name in sorted(names, key=lambda n: n.since)}
        self.merged: dict[str, tuple[str, Request]] = {}  # into which name, and at whose request
        self.initials: dict[str, EntityName] = {}
        self._full: defaultdict[str | None, list[EntityName]] = defaultdict(list)
        self._apart: defaultdict[str, set[str]] = defaultdict(set)
        self._taken_in: Counter[str] = Counter()
        for name in self.names.values():
            if name.block and is_initial(name.name):
                self.initials[name.entity_id] = name
            elif name.block:
                self._full[name.block].append(name)
        for request in log:
            self._apply(request)

    def root(self, entity_id: str) -> str:
        return self.path(entity_id)[-1]

    def path(self, entity_id: str) -> list[str]:
        path = [entity_id]
        while path[-1] in self.merged:
            path.append(self.merged[path[-1]][0])
        return path

    def candidates(self, initial: EntityName, clock: float = inf) -> list[EntityName]:
        """The people whom an initial could stand for. Names that a person merged count once."""
        people: dict[str, EntityName] = {}
        for name in self._full[initial.block]:
            if name.since <= clock:
                first = people.setdefault(root := self.root(name.entity_id), name)
                if not stands_for(initial.name, first.name):
                    people[root] = name
        return list(people.values())

    def is_open(self, initial: EntityName) -> bool:
        """The rule leaves alone a name that is merged, or that a person merged others into."""
        return initial.entity_id not in self.merged and not self._taken_in[initial.entity_id]

    def is_split(self, one: str, other: str) -> bool:
        return self.root(other) in map(self.root, self._apart[one])

    def licensed(self, initial: EntityName, clock: float = inf) -> EntityName | None:
        """The name that the rule merges this one into, if any."""
        if initial.since > clock or not self.is_open(initial):
            return None
        match self.candidates(initial, clock):
            case [only] if stands_for(initial.name, only.name):
                return None if self.is_split(initial.entity_id, only.entity_id) else only
        return None

    def rivals(self, entity_id: str) -> list[EntityName]:
        """The full names that put a merge by the rule in doubt."""
        if entity_id not in self.merged or self.merged[entity_id][1].action != Action.RULE:
            return []
        found = self.candidates(self.names[entity_id])
        return [name for name in found if self.root(name.entity_id) != self.root(entity_id)]

    def _apply(self, request: Request) -> None:
        one, other = request.entity_id, request.other_id
        if one is None or other is None:
            for initial in self.initials.values():
                if full := self.licensed(initial, request.clock):
                    self._point(initial.entity_id, full.entity_id, request)
        elif one not in self.names or other not in self.names:
            return  # until the name is asserted again
        elif request.action == Action.SPLIT:
            self._apart[one].add(other)
            self._apart[other].add(one)
            if self.root(one) == self.root(other):
                self._release(one)
        elif request.action == Action.MERGE:
            if one not in self.path(other):
                self._point(one, other, request)
        elif one in self.initials:
            full = self.licensed(self.initials[one], request.clock)
            # That there is one full name is not enough: the merge has to go to it.
            if full and self.root(full.entity_id) == self.root(other):
                self._point(one, full.entity_id, request)

    def _point(self, one: str, other: str, request: Request) -> None:
        self._release(one)
        self.merged[one] = (other, request)
        self._taken_in[other] += 1

    def _release(self, one: str) -> None:
        if one in self.merged:
            self._taken_in[self.merged.pop(one)[0]] -= 1
