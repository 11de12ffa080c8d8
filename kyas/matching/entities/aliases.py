"""Works out which names are one entity, from the names and the merge log alone.

No merge is ever edited. The log is replayed over the remaining names, so the result is as if a
retracted run had never been."""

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
        self._alias_counts: Counter[str] = Counter()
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
        """Return the people whom an initial could stand for. Merged names count once."""
        people: dict[str, EntityName] = {}
        for name in self._full[initial.block]:
            if name.since <= clock:
                root = self.root(name.entity_id)
                first = people.setdefault(root, name)
                if not stands_for(initial.name, first.name):
                    people[root] = name
        return list(people.values())

    def is_unmerged(self, initial: EntityName) -> bool:
        """Return whether a name is on neither side of a merge, so that the rule may merge it."""
        return initial.entity_id not in self.merged and not self._alias_counts[initial.entity_id]

    def is_split(self, one: str, other: str) -> bool:
        return self.root(other) in map(self.root, self._apart[one])

    def rule_target(self, initial: EntityName, clock: float = inf) -> EntityName | None:
        """Return the name that the rule merges this one into, if any."""
        if initial.since > clock or not self.is_unmerged(initial):
            return None
        match self.candidates(initial, clock):
            case [only] if stands_for(initial.name, only.name):
                return None if self.is_split(initial.entity_id, only.entity_id) else only
        return None

    def rivals(self, entity_id: str) -> list[EntityName]:
        """Return the full names that put a merge by the rule in doubt."""
        if entity_id not in self.merged or self.merged[entity_id][1].action != Action.RULE:
            return []
        found = self.candidates(self.names[entity_id])
        return [name for name in found if self.root(name.entity_id) != self.root(entity_id)]

    def _apply(self, request: Request) -> None:
        one, other = request.entity_id, request.other_id
        if one is None or other is None:
            for initial in self.initials.values():
                if full := self.rule_target(initial, request.clock):
                    self._merge(initial.entity_id, full.entity_id, request)
        elif one not in self.names or other not in self.names:
            return  # until the name is asserted again
        elif request.action == Action.SPLIT:
            self._apart[one].add(other)
            self._apart[other].add(one)
            if self.root(one) == self.root(other):
                self._unmerge(one)
        elif request.action == Action.MERGE:
            if one not in self.path(other):
                self._merge(one, other, request)
        elif one in self.initials:
            full = self.rule_target(self.initials[one], request.clock)
            # That there is one full name is not enough: the merge has to go to it.
            if full and self.root(full.entity_id) == self.root(other):
                self._merge(one, full.entity_id, request)

    def _merge(self, one: str, other: str, request: Request) -> None:
        self._unmerge(one)
        self.merged[one] = (other, request)
        self._alias_counts[other] += 1

    def _unmerge(self, one: str) -> None:
        if one in self.merged:
            self._alias_counts[self.merged.pop(one)[0]] -= 1
