def test_each_item_has_its_own_facts_and_a_foreign_item_is_left_out(read):
    subjects = read(
        "3 Tarian Perang yang Mendunia",
        "<h2>1. Cakalele</h2>",
        "Tarian ini berasal dari Maluku.",
        "<h2>2. Haka</h2>",
        "Tarian ini berasal dari Selandia Baru.",
        "<h2>3. Kabasaran</h2>",
        "Tarian ini berasal dari Minahasa.",
    )
    assert [(s.province_id, [fact.claim for fact in s.facts]) for s in subjects] == [
        (19, ["Cakalele berasal dari Maluku."]),
        (31, ["Kabasaran berasal dari Minahasa."]),
    ]


def test_the_numbered_parts_of_one_subject_are_not_subjects(read):
    subjects = read(
        "2 Gerakan Tari Saman",
        "Tari Saman adalah tarian suku Gayo.",
        "<h2>1. Guncang</h2>",
        "Penari mengguncang bahu dengan cepat.",
        "<h2>2. Kirep</h2>",
        "Penari menepuk dada secara serempak.",
    )
    assert [subject.name for subject in subjects] == ["Tari Saman"]
