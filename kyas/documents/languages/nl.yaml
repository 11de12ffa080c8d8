# Dutch.
out_of: [van]
next_page: [volgende]
other_page: [vorige]
not_found: [niet gevonden, bestaat niet]
beside_not_found: [de, deze, pagina, fout, helaas]
not_found_sentence: ['pagina\b[^.]{0,50}(?:niet (?:worden )?gevonden|bestaat niet)']
explains_error: [\bbetekent\b]
common_words: [de, het, een, en, van, is, dat, op, te, in, voor, met, zijn, niet, aan, ook, er, als,
  bij, naar, om, je, wordt, die]
magnitudes: {duizend: 3, miljoen: 6, miljard: 9}
by: [door]
written: [geschreven, geplaatst, gepubliceerd, tekst]
published: [gepubliceerd, geplaatst]
changed: [bijgewerkt, gewijzigd, aangepast]
after_name: ['op(?= \d)']
