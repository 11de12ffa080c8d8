# Javanese.
common_words: [lan, ing, sing, kang, iku, iki, kuwi, saka, karo, kanggo, ora, ana, uga, yaiku,
  utawa, bisa, wis, dadi, yen, amarga, nanging, ning, akeh, kanthi, marang, ingkang, punika, saking,
  kaliyan, wonten, menika]
mistaken_for: [id]
magnitudes: {ewu: 3, èwu: 3, yuta: 6}
by: ['d[eé]ning', oleh]
