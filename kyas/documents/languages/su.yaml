# Sundanese.
common_words: [jeung, anu, nu, ka, ti, dina, ieu, eta, teu, aya, oge, pikeun, atawa, bisa, geus, ku,
  teh, mah, kana, sareng, nyaeta, nyaéta, éta, ogé, téh, urang, tina, sok, hiji, mangrupa, di]
mistaken_for: [ace]
magnitudes: {rebu: 3, rébu: 3}
by: [ku, oleh]
