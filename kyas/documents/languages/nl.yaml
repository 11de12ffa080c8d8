# Dutch.
out_of: [van]
next_page: [volgende]
other_page: [vorige]
not_found: [niet gevonden, bestaat niet]
beside_not_found: [de, deze, pagina, fout, helaas]
not_found_sentence: ['pagina\b[^.]{0,50}(?:niet (?:worden )?gevonden|bestaat niet)']
explains_error: [\bbetekent\b]
