from dataclasses import asdict, replace

from sqlalchemy import select

from benchmarks.neighbours import Invention
from kyas.matching.db import index
from kyas.store import Store
from kyas.store.tables.library import subjects
from tests.support.library import ACEH, CENTRAL_JAVA, DANCE, THEATRE, YOGYAKARTA, encoder, page


def fill(store, profiles):
    new = [(str(n), encoder().encode(p), asdict(p)) for n, p in enumerate(profiles)]
    return store.write(lambda db: index.add(db, "pdbi", new))


def search(store, profile):
    with store.read() as db:
        hits = index.search(db, encoder().query(profile, encoder().encode(profile)))
    return [hit.subject_id for hit in hits]


def profile(name, category=DANCE, province=CENTRAL_JAVA):
    return encoder().profile(page("a", name=name, category=category, province=province))


def test_both_databases_give_the_same_neighbours_in_the_same_order(tmp_path, postgres):
    invention = Invention(encoder().job, vocabulary=300)
    known = [invention.profile() for _ in range(500)]
    asked = list(map(invention.disguise, known[:40]))
    answers = []
    for url in (None, postgres.new_database()):
        with Store(tmp_path, url) as store:
            ids = fill(store, known)
            answers.append([search(store, query) for query in asked])
    assert answers[0] == answers[1]
    assert all(wanted in found for wanted, found in zip(ids, answers[0], strict=False))
    assert max(map(len, answers[0])) == index.NEIGHBOURS


def test_a_vector_is_read_back_as_it_was_stored(store):
    fill(store, [profile("Lengkir")])
    with store.read() as db:
        stored = db.scalar(select(subjects.c.content))
    assert stored.tobytes() == encoder().encode(profile("Lengkir")).content.tobytes()


def test_a_duplicate_is_found_under_a_related_or_unknown_category_or_province(store):
    [stored] = fill(store, [profile("Tari Lengkir")])
    for category, province in [(None, None), (THEATRE, CENTRAL_JAVA), (DANCE, YOGYAKARTA)]:
        assert search(store, profile("Lengkir Jaranan", category, province)) == [stored]
    assert search(store, profile("Lengkir", DANCE, ACEH)) == [stored]
    assert search(store, profile("Lengkir Jaranan", DANCE, ACEH)) == []


def test_a_changed_subject_is_found_as_it_is_now(store):
    old = profile("Lengkir")
    new, [stored] = replace(old, names=["Gambuh"]), fill(store, [old])
    store.write(lambda db: index.change(db, stored, (encoder().encode(new), asdict(new))))
    assert (search(store, old), search(store, new)) == ([], [stored])
