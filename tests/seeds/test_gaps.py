from kyas.jobs import Job
from kyas.seeds.db.seeds import Cell, SeedBatch
from kyas.seeds.gaps import gaps
from kyas.seeds.yields import RECENT, is_due


def job(*templates):
    return Job(
        name="peru",
        categories=[{"id": 1, "name": "Dances", "kinds": "dance"}, {"id": 2, "name": "Food"}],
        provinces=[{"id": n, "name": name} for n, name in enumerate(["Cusco", "Puno", "Ica"])],
        seeding={"gaps": [*templates] or "{kind} {province}"},
    )


def batch(cell=(None, None), waiting=0, fetched=10, kept=0):
    return SeedBatch(1, Cell(*cell), 0.0, 10, waiting, fetched, kept)


def queries(*arguments):
    return [gap.query for gap in gaps(*arguments)]


def test_the_thinnest_cells_come_first_and_among_them_those_of_thin_rows():
    held = {Cell(1, 0): 9, Cell(1, 1): 2, Cell(2, 0): 1}

    found = queries(job(), held)

    assert found == [
        "Food Ica",
        "Food Puno",
        "dance Ica",
        "Food Cusco",
        "dance Puno",
        "dance Cusco",
    ]


def test_a_template_of_one_axis_stands_for_its_sum():
    held = {Cell(1, 0): 2, Cell(1, None): 1, Cell(2, 0): 2}

    assert [(g.query, g.held) for g in gaps(job("{category}"), held)] == [
        ("Food", 2),
        ("Dances", 3),
    ]


def test_past_yield_ranks_the_gaps_of_its_row():
    assert queries(job(), {}, [batch((1, 0), kept=10)])[:2] == ["dance Puno", "dance Ica"]
    assert queries(job(), {}, [batch((1, 0), kept=0)])[:2] == ["Food Puno", "Food Ica"]


def test_a_source_waits_for_its_yield_and_does_not_pile_up_seeds():
    unfetched = batch(waiting=10, fetched=0)

    assert is_due([batch(waiting=2)], 1.0, idle=False)
    assert not is_due([unfetched], 1.0, idle=False)
    assert is_due([unfetched], 1.0, idle=True)
    assert not is_due([unfetched] * RECENT, 1.0, idle=True)
