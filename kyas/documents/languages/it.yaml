# Italian.
common_words: [il, la, le, lo, gli, di, del, della, dei, e, è, che, un, una, per, con, non, in, si,
  da, al, sono, nel, alla, più, anche, a]
magnitudes: {mila: 3, milione: 6, milioni: 6, miliardo: 9, miliardi: 9, mld: 9}
by: [di, da]
written: [scritto, pubblicato, testo]
author: [autore]
published: [pubblicato]
changed: ['aggiornat[oa]', aggiornamento, ultima modifica]
after_name: ['il(?= \d)']
