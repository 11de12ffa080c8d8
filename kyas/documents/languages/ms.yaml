# Malay.
common_words: [yang, dan, di, dengan, dari, untuk, ini, itu, pada, adalah, dalam, tidak, juga, oleh,
  sebagai, akan, atau, kerana, sudah, merupakan, para, secara, sampai, hingga, lalu, setelah,
  seperti, iaitu, sahaja, bahawa, berbeza, muzik, mahu, wang]
mistaken_for: [id]
magnitudes: {bilion: 9, trilion: 12}
by: ['oleh(?! (?:itu|kerana|sebab))']
published: [disiarkan]
changed: ['(?:di)?kemas ?kini']
