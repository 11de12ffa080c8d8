# Portuguese.
next_page: ['próxim[ao]', seguinte]
not_found: ['não (?:foi )?encontrad[ao]', não existe]
beside_not_found: [a, esta, página, erro, desculpe]
not_found_sentence: ['página que (?:você )?(?:procura|está procurando)', 'página\b[^.]{0,40}não (?:existe|foi encontrada)']
explains_error: [código de status]
common_words: [o, a, os, as, de, do, da, dos, das, e, em, que, é, um, uma, para, com, não, 'no', na,
  por, se, mais, ao, como, foi, são]
magnitudes: {milhão: 6, milhões: 6, bilhão: 9, bilhões: 9}
doubtful_magnitudes: [mi, bi]
by: ['por(?! (?:que|favor|exemplo))']
written: [postado]
published: [postado]
changed: ['atualizad[oa]', atualização]
after_name: [em]
