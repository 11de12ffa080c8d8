# Spanish.
page: ['p[aá]ginas?', pag]
out_of: [de]
next_page: [siguiente]
other_page: [anterior]
all_pages: [ver todo]
not_found: ['no encontrad[ao]', no existe, 'no se (?:ha encontrado|encontró|encuentra)']
beside_not_found: [la, esta, 'p[aá]gina', lo sentimos]
not_found_sentence: ['página que (?:usted )?(?:buscas?|estás? buscando)', 'página\b[^.]{0,40}no (?:existe|se (?:ha |pudo |puede )?enc)']
explains_error: [código de estado, \bsignifica\b]
common_words: [el, la, los, las, de, del, 'y', en, que, es, un, una, por, con, para, se, 'no', su,
  al, lo, como, más, pero, sus, este, está, a]
magnitudes: {millón: 6, millon: 6, millones: 6}
doubtful_magnitudes: [mil]
months: {setiembre: 9}
by: ['por(?! (?:qué|favor|ejemplo))']
written: [escrito, publicado, redactado, texto]
author: ['autor(?:a|es)?']
published: [publicado, publicada]
changed: ['actualizad[oa]', actualización, 'modificad[oa]']
other_event: [registrado, desde, hasta, consultado]
after_name: ['el(?= \d)']
