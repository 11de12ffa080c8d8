# How pages about one subject are brought together, and how far they are believed.
names:
  # Applied in order to each word, in lower case. The result is only compared, never shown.
  spelling:
    oe: u # the spelling before 1972: Djoged, Tjakalele, Sjair, Wajang
    dj: j
    tj: c
    (?<=[aeiou])y$: i
    y: j
    sj: s
    ch|q: k
    (?<=[bdgjkst])h: "" # Bedhaya, Bathik
    "[fv]": p
    z: j
    # Javanese: Bedoyo and Bedaya, Nogosari and Nagasari. A lone o inside a word stays: Lopis is not Lapis.
    "o$|o(?=[^aeiou]{1,3}o)|(?<=o[^aeiou])o|(?<=o[^aeiou]{2})o": a
    (?<=[bgkpst])e(?=[lr][aeiu]): "" # Serimpi, Srimpi
    (.)\1: \1
  # Words before a name that only say what the category says.
  leading: [tari, tarian, seni, kesenian, pertunjukan, teater, sendratari, alat musik, musik, lagu, upacara, ritual, tradisi,
    prosesi, rumah, imah, omah, pakaian, busana, baju, kain, motif, senjata, permainan, naskah, ornamen, ragam hias, resep,
    cerita, kisah, legenda, dongeng, asal usul, asal mula, asal muasal, terjadinya, nama, kota, adat, tradisional, rakyat,
    daerah, suku, khas, the]
  ignored: [adat, tradisional, khas, suku, asli, dan, si, sang, dari, dance, dans]
  # At the end of a dish's name these tell one cook's version from another's, not one dish from another.
  varieties: [ayam, bebek, itik, entok, sapi, kerbau, kambing, domba, daging, iga, tulang, tetelan, jeroan, ati, ampela, ceker, sayap,
    telur, tahu, tempe, udang, cumi, ikan, lele, patin, nila, gurame, bandeng, tongkol, tuna, kakap, tenggiri, kampung, pedas]

# Categories under which one subject may be filed.
kindred_categories:
  - [14, 12, 11] # a dance, a performance or a rite
  - [1, 5, 12] # an instrument, its music or its ensemble
  - [4, 7, 8] # cloth, ornament and dress
  - [2, 6]
  - [3, 15] # a drink or a tonic
  - [9, 11, 12]

# Things that are called by these nouns of different categories are never one, though a dance often
# has the name of its song, its weapon or its tale.
exclusive_kinds: [tari, tarian, lagu, nyanyian, tembang, alat musik, cerita rakyat, legenda, dongeng, makanan, masakan, minuman,
  senjata, rumah adat]

# Provinces that were one until 2012 or later, so that sources name either.
kindred_provinces:
  - [24, 25, 36, 37, 38, 39]
  - [16, 35]

weights:
  # Indonesian narrows a name with words after it. Words before it are mostly a title or a class.
  words_before: 4.6

lists: [ingredients, motifs]
sequences: steps
slots: {occasion: occasion, actors: dancers}

credibility:
  domains:
    go.id: 0.85
    ac.id: 0.85
    unesco.org: 0.9
    indonesiakaya.com: 0.75
    blogspot.com: 0.5
    wordpress.com: 0.5
    kompasiana.com: 0.5
    # Anyone may post here, and posts are seldom sourced.
    brainly.co.id: 0.2
    facebook.com: 0.2
    pinterest.com: 0.2
    quora.com: 0.35
    scribd.com: 0.35

disputes:
  origin: Daerah asal
  figures: Angka
  denials: Benar atau tidak
  other: Pernyataan
  numbers:
    Jumlah penari: '(?:oleh|terdiri (?:dari|atas)) # (?:orang )?penari\b(?! (?:pria|wanita|laki|perempuan|putr[ai]) (?:dan|serta))'
    Jumlah senar: '(?:memiliki|mempunyai|terdiri (?:dari|atas)) # (?:buah |helai )?(?:senar|dawai)\b'
    Tahun dibangun: '\b(?:dibangun|didirikan) (?:pada |sekitar )*tahun #(?! ?(?:H|Hijri\w+|Saka)\b)'
    Tahun diciptakan: '\bdiciptakan (?:pada |sekitar )*tahun #(?! ?(?:H|Hijri\w+|Saka)\b)'
  contrasts:
    Kuah:
      of: [kuah, kuahnya, berkuah]
      sides:
        bening: [bening, jernih]
        keruh: [keruh, kental, bersantan, santan]
  numerals: {dua: 2, tiga: 3, empat: 4, lima: 5, enam: 6, tujuh: 7, delapan: 8, sembilan: 9, sepuluh: 10,
    sebelas: 11, dua belas: 12, tiga belas: 13, empat belas: 14, lima belas: 15, enam belas: 16, tujuh belas: 17, dua puluh: 20}
  range_words: [sampai, hingga, atau, sampai dengan]
  negations: [tidak, tak, bukan, tanpa, kurang]
  not_negations: [tidak hanya, tak hanya, bukan hanya, tidak saja, bukan saja, tidak sekadar, bukan sekadar, tidak jarang, tak jarang,
    tidak lain, tak lain, kurang lebih, lebih kurang]

sentences:
  # Words that say nothing about which subject a text is about, or what it states.
  stop_words: [ada, adalah, adanya, agar, akan, antara, atas, atau, bagi, bahwa, banyak, baik, beberapa, berbagai, berupa, biasa,
    biasanya, bisa, dalam, dan, dapat, dari, dengan, dikenal, disebut, hal, hanya, hingga, ialah, ini, itu, jenis, juga, karena,
    kemudian, kepada, ketika, lain, lainnya, lalu, lebih, maka, masih, maupun, memiliki, mempunyai, mengenai, menjadi, mereka,
    merupakan, namun, oleh, pada, para, pula, pun, saat, saja, salah, sama, sampai, sangat, satu, sebagai, sebuah, secara,
    sedangkan, sehingga, sejak, sejenis, selain, sendiri, seperti, sering, serta, setelah, setiap, suatu, sudah, telah, tentang,
    terdapat, terhadap, tersebut, tetapi, umumnya, untuk, waktu, yaitu, yakni, yang,
    adat, asal, berasal, budaya, daerah, indonesia, kabupaten, kesenian, khas, kota, masyarakat, provinsi, seni, suku, tari, tarian,
    tradisi, tradisional,
    air, bahan, batang, besar, biji, btg, btr, buah, bumbu, bungkus, butir, cincang, dihaluskan, ekor, garam, gelas, geprek, gram,
    halus, haluskan, ikat, iris, kecil, lbr, lembar, liter, memarkan, minyak, pelengkap, potong, ruas, sdm, sdt, secukupnya, sedikit,
    selera, sendok, sesuai, siung,
    and, are, for, from, its, that, the, this, was, which, with]
  synonyms:
    perempuan: [wanita]
    laki: [pria, lelaki]
    ditarikan: [dibawakan, dimainkan, ditampilkan, dipentaskan, dipertunjukkan]
    digunakan: [dipakai, dipergunakan, dikenakan, memakai, mengenakan]
    pakaian: [busana, kostum]
    lambang: [simbol, menyimbolkan, disimbolkan]
    arti: [makna, bermakna, dimaknai]
    dahulu: [dulu, dulunya]
    cabai: [cabe, lombok]
    serai: [sereh]
    lengkuas: [laos]
    merica: [lada]
  # Rough, but the same for both sentences: melambangkan, perlambang and lambangnya meet.
  stemming:
    (?<=....)(nya|lah)$: ""
    ^(?:me|pe)ny(?=...): s
    ^(?:me|pe)n(?=[aeiou]..): t
    ^(?:me|pe)m(?=[aeiou]..): p
    ^(?:di|ber|ter|per|se|ke|(?:me|pe)(?:ng|m|n)?)(?=....): ""
    (?<=....)(kan|an|i)$: ""
