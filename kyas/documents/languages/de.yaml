# German.
page: ['seiten?']
out_of: [von]
next_page: [nächste, weiter]
other_page: [vorherige, zurück]
all_pages: ['auf einer seite(?: lesen)?', alle seiten, komplettansicht]
not_found: [nicht gefunden, existiert nicht]
beside_not_found: [die, diese, seite, wurde, leider, fehler]
not_found_sentence: ['seite\b[^.]{0,50}(?:nicht gefunden|existiert (?:leider )?nicht|nicht (?:mehr )?verfügbar)']
explains_error: [statuscode, \bbedeutet\b]
common_words: [der, die, das, und, ist, nicht, mit, von, zu, den, dem, ein, eine, für, auf, sich,
  auch, im, in, werden, wird, sind, bei, aus, oder, wir, sie, es, an, des]
magnitudes: {tausend: 3, tsd: 3, millionen: 6, milliarde: 9, milliarden: 9, mrd: 9}
months: {jänner: 1, jän: 1, feber: 2, maerz: 3, mrz: 3}
by: [von]
written: [geschrieben, verfasst, veröffentlicht, erstellt, gepostet, beitrag, artikel]
author: ['autor(?:in|en)?', 'verfasser(?:in)?']
other_credit: ['fotos?', bearbeitet von, übersetzung]
published: [veröffentlicht, erstellt, erschienen, publiziert]
changed: [aktualisiert, aktualisierung, geändert, änderung, bearbeitet]
other_event: [registriert, seit, abgerufen]
after_name: [am, vom, um]
