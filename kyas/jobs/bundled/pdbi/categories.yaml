# PDBI's 15 categories. `kinds` are the nouns that say what a thing is, in a name ("Tari ...") or a
# definition ("... adalah alat musik"). `referents` are those by which a text refers back to its
# subject ("tarian ini"). `cues` are words that texts of the category tend to use.
- id: 1
  name: Alat Musik
  kinds: [alat musik, instrumen musik, instrumen, alat tiup, alat pukul, waditra, gamelan, gendang, kendang, gandang,
    suling, seruling, serunai, gong, kecapi, kacapi, rebab, rebana, angklung, terompet, beduk, bedug, kentongan,
    musical instrument, instrument, instruments, muziekinstrumenten, drum, flute, zither, lute, xylophone, metallophone, muziekinstrument, piranti musik]
  referents: [alat musik, instrumen, alat, kesenian, musik, instrument, piranti, waditra]
  cues: [dipukul, ditabuh, ditiup, dipetik, digesek, memukul, meniup, memetik, menabuh, penabuh, pemukul, tabuhan, senar,
    dawai, nada, bunyi, berbunyi, dibunyikan, suara, resonator, resonansi, membran, perkusi, tiup, petik, gesek, laras,
    pelog, slendro, pentatonik, diatonis, melodi, ansambel, lubang nada, idiofon, strings, tuned, percussion, plucked,
    mallet, snaren, bespeeld, dithuthuk, ditakol]
- id: 2
  name: Cerita Rakyat
  narrative: true
  kinds: [cerita rakyat, legenda, dongeng, mitos, mite, fabel, kisah, cerita, asal usul, asal mula, asal muasal, sasakala,
    folklor, folk tale, folktale, folk tales, folktales, legends, legend, myth, fable, tale, volksverhaal, legende, sprookje, crita rakyat, carita rayat]
  referents: [cerita, cerita rakyat, kisah, legenda, dongeng, tale, legend, verhaal, crita]
  cues: [alkisah, pada zaman dahulu, zaman dahulu kala, dahulu kala, hiduplah, tinggallah, tersebutlah, suatu hari,
    suatu ketika, suatu malam, keesokan, tiba-tiba, akhirnya, sang, si, putri, puteri, pangeran, permaisuri, raksasa,
    bidadari, kutukan, dikutuk, menjelma, sakti, kesaktian, pemuda, janda, ibunya, ayahnya, istrinya, berkata, menangis,
    terkejut, marah, pesan moral, bernama, sejak saat itu, konon, dikisahkan, syahdan, raja, baginda, negeri, hulubalang, pengawal, dewa,
    naga, gaib, ajaib, bertapa, mengembara, meminang, dikaruniai, jelita, miskin, yatim, nenek, kakek, hutan, murka, menyesal, ia pun,
    mereka pun, berubah menjadi, aku, kau, once upon a time, long ago, one day, princess, prince,
    cursed, er was eens, prinses, ing sawijining dina, kacarita, jaman baheula]
- id: 3
  name: Makanan Minuman
  aliases: [Makanan dan Minuman, Kuliner]
  kinds: [makanan, minuman, masakan, hidangan, kuliner, kudapan, camilan, cemilan, jajanan, penganan, panganan, sajian,
    lauk, kue, nasi, sego, sega, bubur, sayur, sambal, sambel, soto, sate, gulai, gule, opor, pepes, pindang, lontong,
    ketupat, kupat, dodol, jenang, wajik, kolak, wedang, kerupuk, keripik, rujak, pecel, urap, lawar, dendeng, rendang,
    semur, bakso, mi, mie, laksa, tahu, tempe, serabi, tumpeng, es, sup, sop, dish, food, snack, dishes, foods, snacks, desserts, drinks, gerechten, cake, soup, stew, curry, dessert,
    porridge, drink, beverage, satay, gerecht, lekkernij, drank, kadaharan, dhaharan]
  referents: [makanan, minuman, masakan, hidangan, kuliner, kudapan, camilan, jajanan, penganan, panganan, sajian, olahan,
    kue, menu, cake, dessert, dish, snack, drink, gerecht, kadaharan]
  cues: [resep, bumbu, santan, bawang, cabai, cabe, garam, gula, tepung, beras, ketan, kelapa parut, daging, ayam, telur,
    kuah, gurih, pedas, lezat, rasa manis, cita rasa, adonan, goreng, digoreng, rebus, direbus, kukus, dikukus, tumis,
    haluskan, aduk, masak, dimasak, matang, sajikan, disantap, dimakan, sdm, sdt, siung, kecap, lengkuas, serai, sereh,
    kunyit, kemiri, ketumbar, terasi, daun salam, daun jeruk, daun pisang, recipe, ingredients, cuisine, rice, coconut, fried,
    steamed, boiled, grilled, cooked, sauce, spices, spicy, flour, sugar, served, meat, chicken, recept, rijst, kruiden]
- id: 4
  name: Motif Kain
  aliases: [Wastra]
  kinds: [motif kain, motif batik, motif tenun, motif, batik, bathik, tenun, tenunan, kain, songket, wastra, sulaman, sulam, sarung,
    tekstil, cloth, textile, fabric, textiles, fabrics, weaving, weefsel, doek]
  referents: [kain, wastra, cloth, textile, doek]
  cues: [benang, ditenun, menenun, penenun, membatik, pembatik, canting, lilin, pewarna, pewarnaan, dicelup, corak, pakan,
    lungsi, lungsin, sutra, sutera, kapas, mori, alat tenun, helai, soga, nila, isen, woven, dyed, dye, thread, loom, wax,
    weft, warp, pattern, geweven, patroon]
- id: 5
  name: Musik dan Lagu
  aliases: [Musik, Lagu Daerah]
  kinds: [lagu, lagu daerah, lagu rakyat, nyanyian, tembang, kidung, senandung, musik, seni musik, seni suara, seni vokal, orkes,
    gending, gendhing, kawih, pupuh, dendang, selawat, salawat, shalawat, sholawat, kasidah, qasidah, song, folk song, songs,
    music, lullaby, lied, volkslied, muziek]
  referents: [lagu, nyanyian, musik, kesenian, seni, tradisi, song, lied]
  cues: [lirik, syair, bait, dinyanyikan, menyanyikan, bernyanyi, penyanyi, dilantunkan, melantunkan, lantunan, didendangkan,
    dilagukan, vokal, irama, pencipta lagu, not angka, birama, refrein, pantun, cengkok, lyrics, sung, verse, singer, gezongen]
- id: 6
  name: Naskah Kuno dan Prasasti
  aliases: [Naskah Kuno, Prasasti]
  kinds: [naskah, naskah kuno, manuskrip, prasasti, serat, babad, kakawin, kitab, lontar, lontara, lontarak, pustaha, hikayat,
    suluk, wawacan, tambo, piagam, batu bertulis, aksara, karya sastra, manuscript, inscription, chronicle, handschrift, inscriptie]
  referents: [naskah, manuskrip, prasasti, karya, manuscript, inscription, handschrift]
  cues: [ditulis, tulisan, beraksara, huruf, berbahasa, pallawa, sanskerta, sansekerta, kawi, pegon, disalin, penyalin, salinan,
    halaman, lembar, baris, saka, berangka tahun, dipahatkan, daluang, filologi, epigrafi, transliterasi, alih aksara,
    kolofon, perpustakaan, pujangga, teks, script, inscribed, palm leaf, scribe]
- id: 7
  name: Ornamen
  kinds: [ornamen, ragam hias, ukiran, seni ukir, motif ukir, motif ukiran, ukir, hiasan, relief, patung, arca, pahatan, anyaman,
    kerajinan, gerabah, tato, lukisan, perhiasan, ornament, carving, woodcarving, statue, handicraft, houtsnijwerk]
  referents: [ornamen, ragam hias, ukiran, motif, kerajinan, ornament, carving]
  cues: [diukir, mengukir, pengukir, dipahat, pahat, menghiasi, dekoratif, dekorasi, sulur, geometris, stilasi, pilin, tumpal,
    dianyam, perajin, pengrajin, carved, decorative]
- id: 8
  name: Pakaian Tradisional
  aliases: [Pakaian Adat]
  kinds: [pakaian, pakaian adat, busana, baju, kebaya, kostum, celana, rok, rompi, jubah, selendang, penutup kepala, tutup kepala,
    ikat kepala, hiasan kepala, topi, mahkota, destar, kopiah, songkok, peci, sanggul, kalung, gelang, aksesori, aksesoris, tas,
    costume, attire, costumes, clothing, garment, dress, headdress, blouse, kleding, klederdracht, ageman, rasukan]
  referents: [pakaian, busana, costume, garment, kleding]
  cues: [dikenakan, mengenakan, dipakai, memakai, pemakai, pemakaian, berpakaian, lengan, berlengan, kerah, kancing, bawahan, atasan,
    pinggang, dililitkan, disulam, dijahit, jahitan, beludru, manik, pengantin, mempelai, setelan, kemeja, jas, anting, dada, lutut,
    worn, wear, sleeves, gedragen]
- id: 9
  name: Permainan Tradisional
  aliases: [Permainan]
  kinds: [permainan, permainan rakyat, permainan anak, mainan, dolanan, kaulinan, olahraga tradisional, olahraga rakyat, gasing,
    layang-layang, pacu, pacuan, karapan, game, toy, games, traditional sport, spel, kinderspel]
  referents: [permainan, mainan, dolanan, kaulinan, olahraga, tradisi, game, spel]
  cues: [pemain, bermain, cara bermain, aturan main, pemenang, menang, kalah, lawan, regu, giliran, anak-anak, hompimpa, suit, undian,
    poin, skor, lapangan, garis, kotak, melempar, melompat, berlari, penjaga, ketangkasan, sportivitas, diadu, players,
    opponent, winner, wins, children, spelers]
- id: 10
  name: Produk Arsitektur
  aliases: [Arsitektur, Rumah Adat]
  kinds: [rumah, rumah adat, bangunan, arsitektur, tempat tinggal, hunian, masjid, mesjid, surau, candi, pura, keraton, kraton, istana,
    benteng, gereja, kelenteng, klenteng, vihara, wihara, balai, bale, lumbung, menara, gapura, pendopo, makam, kampung adat, omah, imah,
    uma, house, longhouse, houses, temples, temple, mosque, palace, building, huis, tempel, moskee, paleis]
  referents: [rumah, bangunan, house, building, huis, omah]
  cues: [atap, beratap, tiang, bertiang, dinding, berdinding, lantai, pintu, jendela, tangga, ruang, ruangan, kamar, serambi, teras,
    kolong, rumah panggung, bertipe panggung, berbentuk panggung, pondasi, fondasi, dibangun, didirikan, pembangunan, dipugar, pemugaran, renovasi, konstruksi, denah,
    bubungan, ijuk, rumbia, sirap, kubah, mihrab, mimbar, dihuni, penghuni, kandang, roof, pillars, stilts, built, walls, dak, gebouwd]
- id: 11
  name: Ritual
  aliases: [Upacara Adat]
  sensitive: true
  kinds: [ritual, upacara, upacara adat, ritus, tradisi, prosesi, perayaan, pesta adat, pesta, selamatan, slametan, kenduri, sedekah,
    ruwatan, syukuran, adat istiadat, acara adat, kebiasaan, ceremony, rite, ceremonies, rituals, traditions, tradition, ritueel, ceremonie, traditie, upakara]
  referents: [ritual, upacara, tradisi, kegiatan, acara, ceremony, tradition, ritueel, ceremonie, tradhisi]
  cues: [sesaji, sesajen, sajen, doa, berdoa, mantra, leluhur, arwah, roh, syukur, tolak bala, keselamatan, memohon, persembahan,
    dilaksanakan, pelaksanaan, digelar, diadakan, diselenggarakan, pemangku, tetua, dukun, jenazah, kematian, pemakaman, kelahiran,
    kehamilan, pernikahan, perkawinan, panen, kurban, disembelih, diarak, penyucian, offerings, ancestors, funeral, priest,
    spirits, voorouders]
- id: 12
  name: Seni Pertunjukan
  kinds: [seni pertunjukan, pertunjukan, kesenian, teater, sandiwara, drama, dramatari, sendratari, wayang, topeng, opera, seni tutur,
    sastra lisan, tradisi lisan, teater rakyat, bela diri, beladiri, silat, pencak, atraksi, theatre, theater, puppet theatre,
    shadow play, performing art, martial art, poppenspel, schimmenspel, pagelaran]
  referents: [kesenian, seni, pertunjukan, seni pertunjukan, tradisi, art form, performance, kasenian]
  cues: [dalang, lakon, dipentaskan, pementasan, pentas, dipertunjukkan, pergelaran, penonton, adegan, babak, dialog, pemeran, peran,
    lawak, lawakan, tontonan, hiburan, seniman, sanggar, grup, sinden, kelir, jurus, kesurupan, puppets, puppeteer, audience, actors]
- id: 13
  name: Senjata dan Alat Perang
  aliases: [Senjata Tradisional, Senjata]
  kinds: [senjata, alat perang, keris, pedang, golok, parang, tombak, pisau, belati, badik, rencong, kapak, panah, busur, sumpit, perisai,
    tameng, celurit, clurit, kelewang, klewang, sabit, meriam, baju perang, baju zirah, weapon, dagger, weapons, sword, knife, spear, shield, kris,
    blowpipe, wapen, dolk, zwaard, gaman, pakarang]
  referents: [senjata, weapon, wapen]
  cues: [bilah, gagang, hulu, tajam, runcing, pamor, warangka, besi, baja, ditempa, pandai besi, empu, luk, berperang, perang, peperangan,
    berburu, musuh, menusuk, menikam, menebas, mengiris, pertempuran, sarungnya, racun, beracun, pertahanan diri, membela diri, diselipkan, pusaka, blade, hilt,
    sheath, forged, lemmet]
- id: 14
  name: Tarian
  aliases: [Tari]
  kinds: [tari, tarian, seni tari, tari-tarian, beksan, joged, joget, ibing, igel, dance, dances, dansen, dans]
  referents: [tari, tarian, kesenian, seni, dance, dans]
  cues: [penari, ditarikan, menari, menarikan, gerak, gerakan, koreografi, koreografer, pola lantai, gemulai, lincah, hentakan,
    berpasangan, diiringi, iringan, pengiring, dibawakan, penyambutan, menyambut tamu, pergaulan, dancer, danced, movements, dansers, danseressen]
- id: 15
  name: Pengobatan dan Kesehatan
  aliases: [Pengobatan Tradisional]
  kinds: [pengobatan, pengobatan tradisional, obat, obat tradisional, jamu, ramuan, tanaman obat, minuman herbal, pijat, urut, terapi, lulur, param,
    minyak gosok, minyak urut, usada, perawatan tubuh, medicine, remedy, herbal drink, massage, geneesmiddel, kruidengeneeskunde, tamba, ubar]
  referents: [pengobatan, ramuan, obat, minuman, terapi, remedy]
  cues: [khasiat, berkhasiat, mengobati, diobati, menyembuhkan, penyembuhan, sembuh, meredakan, penyakit, demam, batuk, nyeri, pegal, luka,
    masuk angin, kesehatan, stamina, daya tahan, herbal, rimpang, tabib, pasien, dioleskan, dibalurkan, diminum, diramu, diracik, nifas,
    healing, healer, cure, ailments, geneeskrachtig]
