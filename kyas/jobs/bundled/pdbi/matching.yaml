# How pages about one subject are brought together, and how far they are believed.
names:
  # Applied in order to each word, in lower case. The result is only compared, never shown.
  spelling:
    oe: u # the spelling before 1972: Djoged, Tjakalele, Sjair, Wajang
    dj: j
    tj: c
    y: j
    sj: s
    ch|q: k
    (?<=[bdgjkst])h: "" # Bedhaya, Bathik
    "[fv]": p
    z: j
    o: a # Javanese: Bedoyo, Bedaya
    (?<=[bgkpst])e(?=[lr][aeiu]): "" # Serimpi, Srimpi
    (.)\1: \1
  # Words before a name that only say what the category says.
  leading: [tari, tarian, seni, kesenian, pertunjukan, teater, sendratari, alat musik, musik, lagu, upacara, ritual, tradisi,
    prosesi, rumah, imah, omah, pakaian, busana, baju, kain, motif, senjata, permainan, naskah, ornamen, ragam hias, resep,
    cerita, kisah, legenda, dongeng, asal usul, asal mula, asal muasal, terjadinya, nama, kota, adat, tradisional, rakyat,
    daerah, suku, khas, the]
  ignored: [adat, tradisional, khas, suku, asli, dan, si, sang, dari, dance, dans]

# Categories under which one subject may be filed.
kindred:
  - [14, 12, 11] # a dance, a performance or a rite
  - [1, 5, 12] # an instrument, its music or its ensemble
  - [14, 5]
  - [4, 7, 8] # cloth, ornament and dress
  - [2, 6]
  - [3, 15] # a drink or a tonic
  - [9, 11, 12]

lists: [ingredients, motifs]
sequences: steps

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
  numerals: {seorang: 1, satu: 1, dua: 2, tiga: 3, empat: 4, lima: 5, enam: 6, tujuh: 7, delapan: 8, sembilan: 9, sepuluh: 10,
    sebelas: 11, dua belas: 12, tiga belas: 13, empat belas: 14, lima belas: 15, enam belas: 16, tujuh belas: 17, dua puluh: 20}
  negations: [tidak, tak, bukan, tanpa, kurang]

# Words that say nothing about which subject a text is about, or what it states.
stop_words: [ada, adalah, adanya, agar, akan, antara, atas, atau, bagi, bahwa, banyak, baik, beberapa, berbagai, berupa, biasa,
  biasanya, bisa, dalam, dan, dapat, dari, dengan, dikenal, disebut, hal, hanya, hingga, ialah, ini, itu, jenis, juga, karena,
  kemudian, kepada, ketika, lain, lainnya, lalu, lebih, maka, masih, maupun, memiliki, mempunyai, menjadi, mereka, merupakan, namun,
  oleh, pada, para, pula, pun, saat, saja, salah, sampai, sangat, satu, sebagai, sebuah, secara, sedangkan, sehingga, sejak, sejenis,
  selain, sendiri, seperti, sering, serta, setelah, setiap, suatu, sudah, telah, terdapat, terhadap, tersebut, tetapi, umumnya,
  untuk, yaitu, yakni, yang,
  adat, asal, berasal, budaya, daerah, indonesia, kabupaten, kesenian, khas, kota, masyarakat, provinsi, seni, suku, tari, tarian,
  tradisi, tradisional,
  air, bahan, batang, besar, biji, btg, btr, buah, bumbu, bungkus, butir, cincang, ekor, garam, gelas, geprek, gram, halus, haluskan,
  ikat, iris, kecil, lbr, lembar, liter, memarkan, minyak, pelengkap, potong, ruas, sdm, sdt, secukupnya, sedikit, selera, sendok,
  sesuai, siung,
  and, are, for, from, its, that, the, this, was, which, with]
