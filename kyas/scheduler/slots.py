"""Shares the download slots among hosts, so that slow ones cannot take them all."""

from collections import Counter, deque
from collections.abc import Hashable
from dataclasses import dataclass
from enum import Enum, auto
from math import ceil

from scrapy.utils.datatypes import LocalCache

# Time is counted in ticks, so that a reactor that was blocked does not make hosts look slow.
TICK_SECONDS = 0.25
SLOW_TICKS = 8  # after which a download is slow, or without progress has stalled
HURRIED_TICKS = 2  # after which one has stalled, while most others like it turn out to hang
PROGRESS_BYTES = 64 * 1024  # less than this is a drip
REMEMBERED_HOSTS = 2000


class Speed(Enum):
    """What a host's latest download has shown."""

    UNTRIED = auto()
    FAST = auto()
    SLOW = auto()
    HANGING = auto()  # it was slow, and gave no response


@dataclass(slots=True)
class _Download:
    host: str
    speed: Speed  # of its host when it began
    age: int = 0
    quiet: int = 0  # ticks since its last progress
    received: int = 0  # bytes since its last progress
    answered: bool = False
    stalled: bool = False  # it goes on without a slot
    has_stalled: bool = False  # at any time


class Slots:
    """Holds `size` slots. Slow hosts get three quarters, and only fast ones the last eighth.

    A download that stalls gives up its slot, as up to `max_stalled` may. One from a slow host
    keeps it, because it is expected to bring a page.
    """

    def __init__(self, size: int, max_stalled: int) -> None:
        self.size = size
        self.stalled = 0
        reserve = ceil(size / 8)
        self._max_not_fast = max(1, size - reserve)
        self._max_slow = max(1, size - 2 * reserve)
        self._max_stalled = max_stalled if size > 1 else 0  # one slot means one at a time
        self._max_hanging = max(self._max_slow, self._max_stalled // 2)
        self._downloads: dict[Hashable, _Download] = {}
        self._speeds: LocalCache[str, Speed] = LocalCache(REMEMBERED_HOSTS)
        # Whether each of the latest downloads has hung, by the speed of its host.
        self._hung: dict[Speed, deque[bool]] = {speed: deque(maxlen=size) for speed in Speed}

    def speed_of(self, host: str) -> Speed:
        return self._speeds.get(host, Speed.UNTRIED)

    def admitted(self) -> set[Speed]:
        """Return the speeds of the hosts that may begin a download now."""
        holding = [d.speed for d in self._downloads.values() if not d.stalled]
        if len(holding) >= self.size:
            return set()
        if len(holding) - holding.count(Speed.FAST) >= self._max_not_fast:
            return {Speed.FAST}
        speeds = {Speed.FAST, Speed.UNTRIED}
        running = Counter(download.speed for download in self._downloads.values())
        if running[Speed.SLOW] < self._max_slow:
            speeds.add(Speed.SLOW)
        if max(running[Speed.HANGING], self.stalled) < self._max_hanging:
            speeds.add(Speed.HANGING)
        return speeds

    def hosts_with(self, speeds: set[Speed]) -> set[str]:
        """Return the hosts that are known to have one of these speeds."""
        return (
            {host for host, speed in self._speeds.items() if speed in speeds} if speeds else set()
        )

    def count_active(self, within_ticks: int) -> int:
        """Return how many downloads have begun or made progress lately, or have their response."""
        return sum(download.quiet < within_ticks for download in self._downloads.values())

    def has_stalled(self, request: Hashable) -> bool:
        return request in self._downloads and self._downloads[request].has_stalled

    def begin(self, request: Hashable, host: str) -> None:
        self._downloads[request] = _Download(host, self.speed_of(host))

    def record_bytes(self, request: Hashable, size: int) -> None:
        if download := self._downloads.get(request):
            download.received += size
            if download.received >= PROGRESS_BYTES:
                download.received = download.quiet = 0

    def record_response(self, request: Hashable) -> None:
        if download := self._downloads.get(request):
            download.answered = True
            download.quiet = 0
            self._set_stalled(download, False)

    def end(self, request: Hashable) -> None:
        """Free a download's slot. One that was postponed or refused says nothing of its host."""
        download = self._downloads.pop(request)
        self._set_stalled(download, False)
        if download.age >= SLOW_TICKS:
            self._remember(download.host, Speed.SLOW if download.answered else Speed.HANGING)
        elif download.answered:
            self._remember(download.host, Speed.FAST)
            self._hung[download.speed].append(False)

    def tick(self) -> None:
        """Age the downloads, and take the slots of those that have stalled."""
        hurried = {speed for speed, hung in self._hung.items() if sum(hung) > self.size / 2}
        for download in self._downloads.values():
            download.age += 1
            if download.answered:
                continue
            download.quiet += 1
            if download.quiet == SLOW_TICKS:
                self._hung[download.speed].append(True)
            patience = HURRIED_TICKS if download.speed in hurried else SLOW_TICKS
            if download.speed is not Speed.SLOW:
                self._set_stalled(download, download.quiet >= patience)

    def _set_stalled(self, download: _Download, stalled: bool) -> None:
        if stalled == download.stalled or (stalled and self.stalled >= self._max_stalled):
            return
        download.stalled = stalled
        download.has_stalled |= stalled
        self.stalled += 1 if stalled else -1
        if stalled and download.speed is Speed.FAST:
            self._remember(download.host, Speed.HANGING)  # until one of its downloads ends

    def _remember(self, host: str, speed: Speed) -> None:
        self._speeds[host] = speed
        self._speeds.move_to_end(host)
