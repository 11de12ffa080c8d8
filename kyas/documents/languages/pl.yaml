# Polish.
common_words: [i, w, z, na, się, nie, do, że, to, jest, o, jak, po, od, przez, dla, oraz, są, ale,
  czy, za]
magnitudes: {tys: 3, tysięcy: 3, milionów: 6}
by: [przez]
written: [napisane, opublikowane]
author: [autorka]
published: [opublikowano, dodano]
changed: [aktualizacja, zaktualizowano]
