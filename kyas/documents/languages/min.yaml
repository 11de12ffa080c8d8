# Minangkabau.
common_words: [nan, jo, dari, untuak, iko, itu, pado, adolah, dalam, indak, juo, dek, sabagai, atau,
  karano, bisa, alah, ado, urang, di, dan, ka, ko, banyak, awak, sarato, marupokan]
mistaken_for: [ace]
by: [oleh]
