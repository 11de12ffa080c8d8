import random
from collections import defaultdict
from functools import cache
from itertools import combinations

import pytest

from benchmarks.companies import Directory
from kyas.jobs import load_job
from kyas.matching.linkage.linker import Linker

COLUMNS = ["name", "street", "city", "postal_code", "phone", "site"]


@cache
def linker():
    return Linker(load_job("directory"))


def listing(line):
    return linker().reader.read(dict(zip(COLUMNS, line.split("|"), strict=False)))


def firsts(listings):
    links = linker().link(listings)
    return [links[n].first if n in links else n for n in range(len(listings))]


def clusters(*lines):
    return firsts(list(map(listing, lines)))


@pytest.mark.parametrize(
    ("text", "parts"),
    [
        ("12-14 North Elm Street, Suite 3", ("12", "n", ("elm",), "3")),
        ("Unit 4, 12 N. Elm St.", ("12", "n", ("elm",), "4")),
        ("12 Elm St, 2nd floor, Austin, TX 78701", ("12", "", ("elm",), "2")),
        ("Mill House, 797 Third Ave. near 49th St.", ("797", "", ("3",), "")),
        ("Hafenstraße 5", ("5", "", ("hafen",), "")),
        ("12, rue des Lilas", ("12", "", ("lilas",), "")),
        ("Jl. Merdeka No. 10", ("10", "", ("merdeka",), "")),
        ("400 North Avenue", ("400", "n", ("n",), "")),
    ],
)
def test_a_street_is_taken_apart(text, parts):
    assert listing(f"A|{text}").street == parts


@pytest.mark.parametrize(
    "pair",
    [
        ("Halden Pumps, Inc.|410 Mill Race Road", "THE HALDEN PUMP CO|410 Mill Race Rd."),
        ("Bäckerei Lindwurm|Ankerstraße 5", "Backerei Lindwrum GmbH|Ankerstr. 5"),
        ("N.W. Glass & Mirror|8 Oak St", "Northern Window Glass and Mirror|8 Oak Street"),
        ("Sunny Day Care|8 Oak St", "Sunny Daycare Centre|8 Oak"),
        ("Halden||||+1 512 555 0142", "Halden Pumps|410 Mill Race Rd|||(512) 555-0142"),
        ("Halden|||||https://www.halden.example/about", "Halden Ltd|||||halden.example"),
        ("Vey Trust Halden Park|8 Oak St|||555-0142", "Orrin Halden Park|8 Oak St|||555-0199"),
        ("Halden|410 Mill Rd|||555-0142", "Orrin Works|410 Mill Road|||512.555.0142"),
    ],
)
def test_two_listings_of_one_company_are_linked(pair):
    assert clusters(*pair) == [0, 0]


@pytest.mark.parametrize(
    "pair",
    [
        ("Smith Dental|8 Oak St", "Jones Dental|8 Oak St"),
        ("Grand Orrin Bar|8 Oak St", "Grand Orrin Spa|8 Oak St"),
        ("Orrin Bar|8 Oak St|||555-0142", "Orrin Spa|8 Oak St|||555-0142"),
        (
            "Vey Grill|8 Oak St|||555-0142|orrin.example",
            "Lantern|8 Oak St|||555-0142|orrin.example",
        ),
        ("Halden Pumps|8 Oak St|Austin", "Halden Pumps|8 Elm St|Dayton"),
        ("Halden|8 Oak St|Austin||555-0142", "Halden|77 Elm St|Austin||555-0143"),
        ("Halden|8 Oak St||78701|555-0142", "Halden|77 Elm St||78745|555-0142"),
        ("Halden Pumps|1 High St|Leeds", "Halden Pumps|1 High St|York"),
        ("North Star Holdings I|7 Elm St", "North Star Holdings II|7 Elm St"),
        ("The Bakery|8 Oak St|Austin", "Bakery|77 Elm St|Austin"),
        ("Halden||||555-0142", "Orrin||||555-0142"),
        ("Halden|8 Oak St|||000-0000", "Orrin|8 Oak St|||000-0000"),
        ("Halden|8 Oak St||||facebook.com/halden", "Orrin|8 Oak St||||facebook.com/orrin"),
        ("|||", "|||"),
    ],
)
def test_neighbours_branches_and_namesakes_stay_apart(pair):
    assert clusters(*pair) == [0, 1]


def test_a_phone_and_a_site_that_many_branches_share_prove_little():
    streets = ["8 Oak St", "77 Elm St", "310 Ash Rd", "5 Fir Way", "8 Oak Street"]
    lines = [f"Halden|{street}|Austin||800-555-0142|halden.example" for street in streets]
    assert clusters(*lines) == [0, 1, 2, 3, 0]


def test_the_tenants_of_a_building_may_share_its_switchboard():
    names = ["Alder", "Brack", "Culvert", "Dunmore", "Eastgate", "Fenwick", "Gorse", "Halden"]
    lines = [f"{name}|1 Tower Plaza|||555-0100" for name in (*names, "Ibsen", "Juniper")]
    assert clusters(*lines) == list(range(10))


def test_a_common_word_counts_for_less_than_a_rare_one():
    pair = ["Orrin Community Workshop|8 Oak St", "Pellam Community Workshop|8 Oak St"]
    others = [f"N{n} Community Workshop|{n}0 Road{'abcdefghij'[n]} St" for n in range(1, 10)]
    assert clusters(*pair)[:2] == [0, 0]
    assert clusters(*pair, *others)[:2] == [0, 1]


def test_a_listing_that_fits_two_unrelated_ones_does_not_chain_them():
    found = clusters(
        "Halden Pumps|8 Oak St|Austin||555-0142",
        "Halden Pumps||Austin||555-0142; 555-0777",
        "Halden Pumps Direct|77 Elm St|Austin||555-0777",
    )
    assert found[0] != found[2]
    assert found[1] in (found[0], found[2])


def test_a_link_names_its_evidence():
    lines = ["Halden Pumps|410 Mill Rd|||555-0142", "Halden|410 Mill Road|||555-0142"]
    [link] = linker().link(list(map(listing, lines))).values()
    assert link.evidence == "one name within the other, same address, same phone"


def test_an_invented_directory_is_resolved_in_any_order():
    rows = [(company, linker().reader.read(row)) for company, row in Directory(1500, 3).rows()]

    def pairs(labelled):
        groups = defaultdict(list)
        for number, label in sorted(labelled):
            groups[label].append(number)
        return {pair for group in groups.values() for pair in combinations(group, 2)}

    def found(order):
        return pairs(list(zip(order, firsts([rows[n][1] for n in order]), strict=True)))

    order = list(range(len(rows)))
    truth, first = pairs([(n, rows[n][0]) for n in order]), found(order)
    assert len(first & truth) / len(first) > 0.98
    assert len(first & truth) / len(truth) > 0.94
    random.Random(1).shuffle(order)
    assert found(order) == first
