# The 38 provinces under PDBI's ids, which are not the government's codes. Id 8 is unused.
# `places` adds to the regencies and districts of divisions.csv: towns, islands, landmarks, old
# kingdoms and other spellings. A name may stand under several provinces.
- id: 21
  name: Aceh
  aliases: [Nanggroe Aceh Darussalam, NAD, Atjeh, Acheh, Acehnese, Atjehse, Serambi Mekkah]
  neighbours: [34]
  peoples: [Gayo, Alas, Kluet, Aneuk Jamee, Tamiang, Singkil, Devayan]
  places: [Samudera Pasai, Samudra Pasai, Pasai, Perlak, Peureulak, Takengon, Meulaboh, Sigli, Tapaktuan,
    Kutacane, Blangkejeren, Weh, Tanah Rencong, Laut Tawar, Kutaraja]
- id: 34
  name: Sumatera Utara
  aliases: [Sumatra Utara, Sumut, North Sumatra, North Sumatera, Noord-Sumatra]
  neighbours: [21, 26, 32]
  peoples: [Batak, Batak Toba, Batak Karo, Bataknese, Batakse, Mandailing, Angkola, Pakpak, Melayu Deli, Ono Niha]
  places: [Danau Toba, Lake Toba, Tapanuli, Deli, Serdang, Tarutung, Balige, Berastagi, Kabanjahe, Barus,
    Sipirok, Pematang Siantar, Siantar, Sidikalang, Dolok Sanggul, Tanah Karo, Sumatera Timur, Teluk Dalam]
- id: 32
  name: Sumatera Barat
  aliases: [Sumatra Barat, Sumbar, West Sumatra, West Sumatera, Sumatera Kulon]
  neighbours: [34, 26, 9, 4]
  peoples: [Minangkabau, Minang, Minangkabause, Mentawai]
  places: [Pagaruyung, Batusangkar, Maninjau, Singkarak, Siberut, Painan, Pandai Sikek, Silungkang,
    Limapuluh Kota, Koto Gadang, Ranah Minang, Bukit Tinggi]
- id: 26
  name: Riau
  aliases: [Riouw]
  neighbours: [34, 32, 9, 17]
  peoples: [Melayu Riau, Sakai, Talang Mamak, Petalangan, Akit]
  places: [Siak Sri Indrapura, Indragiri, Inderagiri, Rokan, Kuansing, Kuantan, Bagansiapiapi, Rengat,
    Tembilahan, Bangkinang, Muara Takus, Rupat]
- id: 17
  name: Kepulauan Riau
  aliases: [Kepri, Kep. Riau, Riau Islands, Riau Kepulauan]
  neighbours: [26, 9, 2, 13]
  peoples: [Orang Laut]
  places: [Riau, Penyengat, Riau-Lingga, Daik, Singkep, Tanjungpinang, Tarempa, Ranai]
- id: 9
  name: Jambi
  aliases: [Djambi]
  neighbours: [26, 32, 4, 33, 17]
  peoples: [Anak Dalam, Orang Rimba, Melayu Jambi]
  places: [Muara Jambi, Muara Bungo, Bangko, Kuala Tungkal, Tanjung Jabung, Batang Hari]
- id: 33
  name: Sumatera Selatan
  aliases: [Sumatra Selatan, Sumsel, South Sumatra, South Sumatera, Zuid-Sumatra]
  neighbours: [9, 4, 18, 2]
  peoples: [Komering, Besemah, Pasemah, Semende, Semendo, Ogan]
  places: [Sriwijaya, Srivijaya, Musi, Lubuklinggau, Pagaralam, Kayu Agung, Kayuagung, Baturaja, Sekayu]
- id: 2
  name: Kepulauan Bangka Belitung
  aliases: [Bangka Belitung, Babel, Kep. Bangka Belitung, Bangka Belitung Islands]
  neighbours: [33, 17, 13]
  peoples: [Sawang]
  places: [Pangkalpinang, Muntok, Mentok, Sungailiat, Tanjung Pandan, Tanjungpandan, Belitong, Billiton, Toboali]
- id: 4
  name: Bengkulu
  aliases: [Bencoolen, Benkoelen]
  neighbours: [32, 9, 33, 18]
  peoples: [Rejang, Serawai, Lembak, Pekal]
  places: [Enggano, Curup, Muko-Muko]
- id: 18
  name: Lampung
  aliases: [Lampong, Lampungese]
  neighbours: [33, 4, 3]
  peoples: [Pepadun, Saibatin, Abung]
  places: [Krui, Liwa, Kalianda, Menggala, Sekala Brak, Skala Brak, Tanjung Karang, Tulangbawang]
- id: 3
  name: Banten
  aliases: [Bantenese]
  neighbours: [6, 10, 18]
  peoples: [Baduy, Badui, Kanekes, Cina Benteng]
  places: [Rangkasbitung, Anyer, Ujung Kulon, Surosowan, Tangsel]
- id: 6
  name: DKI Jakarta
  aliases: [Jakarta, DKI, Daerah Khusus Ibukota Jakarta, Daerah Khusus Jakarta, Djakarta]
  neighbours: [3, 10]
  peoples: [Betawi]
  places: [Batavia, Jayakarta, Sunda Kelapa, Condet, Marunda, Setu Babakan, Tanah Abang, Kemayoran]
- id: 10
  name: Jawa Barat
  aliases: [Jabar, West Java, Jawa Kulon]
  neighbours: [3, 6, 11]
  peoples: [Sunda, Sundanese, Soendanese, Cirebonan]
  places: [Priangan, Parahyangan, Pasundan, Pajajaran, Padjadjaran, Galuh, Tarumanegara, Tarumanagara, Tasik,
    Tangkuban Perahu, Tangkuban Parahu, Kampung Naga, Ciptagelar, Kasepuhan, Trusmi, Pelabuhan Ratu, Cheribon, Preanger]
- id: 11
  name: Jawa Tengah
  aliases: [Jateng, Central Java, Midden-Java]
  neighbours: [10, 5, 12]
  peoples: [Banyumasan, Samin]
  places: [Solo, Soerakarta, Kasunanan, Mangkunegaran, Kartasura, Pajang, Dieng, Borobudur, Lasem, Purwokerto,
    Ambarawa, Karimunjawa, Kedu, Bagelen, Rawa Pening, Muria, Kalingga, Ungaran, Purwodadi]
- id: 5
  name: Daerah Istimewa Yogyakarta
  aliases: [Yogyakarta, DI Yogyakarta, D.I. Yogyakarta, DIY, Jogja, Yogya, Jogjakarta, Jogya, Djokjakarta,
    Ngayogyakarta, Ngayogya, Special Region of Yogyakarta]
  neighbours: [11]
  places: [Gunung Kidul, Kulonprogo, Kotagede, Imogiri, Pakualaman, Parangtritis, Malioboro, Mataram Islam]
- id: 12
  name: Jawa Timur
  aliases: [Jatim, East Java, Oost-Java, Jawa Wetan]
  neighbours: [11, 1]
  peoples: [Madurese, Osing, Tengger, Jawa Timuran]
  places: [Madura, Madoera, Majapahit, Singasari, Singhasari, Singosari, Blambangan, Jenggala, Kahuripan, Trowulan,
    Bromo, Semeru, Kelud, Bawean, Kangean, Soerabaja, Suroboyo, Malangan]
- id: 1
  name: Bali
  aliases: [Balinese, Balinees, Balische]
  neighbours: [12, 22]
  peoples: [Bali Aga]
  places: [Pulau Dewata, Ubud, Singaraja, Tenganan, Trunyan, Kintamani, Besakih, Nusa Penida, Uluwatu, Sanur, Batur, Gelgel]
- id: 22
  name: Nusa Tenggara Barat
  aliases: [NTB, West Nusa Tenggara]
  neighbours: [1, 23]
  peoples: [Sasak, Mbojo, Samawa, Donggo]
  places: [Lombok, Rinjani, Tambora, Selaparang, Praya, Selong]
- id: 23
  name: Nusa Tenggara Timur
  aliases: [NTT, East Nusa Tenggara]
  neighbours: [22, 19]
  peoples: [Atoni, Dawan, Lamaholot, Lio, Tetun, Abui, Helong]
  places: [Flores, Sumba, Soemba, Timor, Rote, Sabu, Savu, Solor, Adonara, Larantuka, Maumere, Ruteng, Bajawa,
    Labuan Bajo, Wae Rebo, Waerebo, Waingapu, Atambua, Lamalera, Kelimutu]
- id: 13
  name: Kalimantan Barat
  aliases: [Kalbar, West Kalimantan, West Borneo]
  neighbours: [14, 15, 16, 17, 2]
  peoples: [Kanayatn, Iban, Kendayan, Bidayuh, Melayu Sambas, Dayak Taman]
  places: [Putussibau, Tanjungpura, Ngabang, Sukadana]
- id: 15
  name: Kalimantan Tengah
  aliases: [Kalteng, Central Kalimantan]
  neighbours: [13, 14, 16]
  peoples: [Ngaju, Ot Danum, Maanyan, Ma'anyan, Lawangan]
  places: [Palangka Raya, Sampit, Pangkalan Bun, Kotawaringin, Kahayan, Muara Teweh]
- id: 14
  name: Kalimantan Selatan
  aliases: [Kalsel, South Kalimantan]
  neighbours: [15, 16]
  peoples: [Banjar, Banjarese, Bakumpai, Dayak Meratus]
  places: [Martapura, Amuntai, Kandangan, Barabai, Meratus, Hulu Sungai, Loksado, Negara Dipa, Bandjermasin]
- id: 16
  name: Kalimantan Timur
  aliases: [Kaltim, East Kalimantan]
  neighbours: [13, 14, 15, 35]
  peoples: [Kenyah, Benuaq, Tunjung, Bahau, Modang, Wehea]
  places: [Kutai, Tenggarong, Mahakam, Sangatta, Penajam, Kukar]
- id: 35
  name: Kalimantan Utara
  aliases: [Kaltara, North Kalimantan]
  neighbours: [16]
  peoples: [Tidung, Lundayeh, Kenyah]
  places: [Tanjung Selor, Krayan, Sebatik]
- id: 31
  name: Sulawesi Utara
  aliases: [Sulut, North Sulawesi, Noord-Sulawesi]
  neighbours: [7, 20]
  peoples: [Minahasan, Mongondow, Sangir, Tonsea, Tombulu, Tontemboan]
  places: [Menado, Tondano, Siau, Bunaken, Bolmong, Tahuna]
- id: 7
  name: Gorontalo
  aliases: [Hulontalo, Hulondalo]
  neighbours: [31, 29]
  places: [Limboto, Suwawa, Atinggola]
- id: 29
  name: Sulawesi Tengah
  aliases: [Sulteng, Central Sulawesi]
  neighbours: [7, 27, 28, 30]
  peoples: [Kaili, Pamona, Kulawi, Mori, Saluan, Balantak, Bungku, Lore]
  places: [Tolitoli, Luwuk, Tentena, Togean, Lembah Bada, Parigi, Lindu]
- id: 27
  name: Sulawesi Barat
  aliases: [Sulbar, West Sulawesi]
  neighbours: [28, 29]
  peoples: [Mandar]
  places: [Polewali, Polman, Balanipa, Kalumpang]
- id: 28
  name: Sulawesi Selatan
  aliases: [Sulsel, South Sulawesi, Zuid-Sulawesi, Zuid-Celebes]
  neighbours: [27, 29, 30]
  peoples: [Bugis, Buginese, Toraja, Torajan, Toradja, Makassarese, Kajang, Konjo]
  places: [Makasar, Ujung Pandang, Pangkep, Sidrap, Sengkang, Rantepao, Tallo, Watampone, Pare-Pare]
- id: 30
  name: Sulawesi Tenggara
  aliases: [Sultra, Southeast Sulawesi, South East Sulawesi]
  neighbours: [28, 29]
  peoples: [Tolaki, Moronene, Wolio, Mekongga, Cia-Cia]
  places: [Baubau, Kabaena, Wawonii, Kaledupa, Wangi-Wangi, Tomia, Binongko]
- id: 19
  name: Maluku
  aliases: [Moluccas, Moluccan, Molukken, Molukse]
  neighbours: [20, 23, 25, 38]
  peoples: [Ambonese, Alifuru, Nuaulu, Naulu, Huaulu, Alune, Wemale]
  places: [Seram, Banda Neira, Banda Naira, Kepulauan Banda, Pulau Banda, Saparua, Haruku, Kei, Leihitu, Hitu, Kisar, Amboina]
- id: 20
  name: Maluku Utara
  aliases: [Malut, North Maluku, Noord-Molukken, Moloku Kie Raha]
  neighbours: [19, 31, 38]
  peoples: [Tobelo, Galela, Togutil, Sahu, Tobaru]
  places: [Maluku, Halmahera, Tidore, Bacan, Jailolo, Makian, Sofifi, Gamalama]
- id: 24
  name: Papua
  aliases: [Irian Jaya, Irian, Papuan, Papoea]
  neighbours: [36, 39]
  peoples: [Sentani, Tobati]
  places: [Biak, Numfor, Serui, Mamberamo, Hollandia]
- id: 25
  name: Papua Barat
  aliases: [Irian Jaya Barat, West Papua]
  neighbours: [36, 38, 19]
  peoples: [Hatam, Sougb, Meyah]
  places: [Papua, Fakfak, Bintuni, Wondama, Wasior]
- id: 38
  name: Papua Barat Daya
  aliases: [Southwest Papua]
  neighbours: [25, 19, 20]
  peoples: [Moi, Tehit, Ayamaru]
  places: [Papua, Papua Barat, Misool, Waigeo, Salawati, Teminabuan]
- id: 36
  name: Papua Tengah
  aliases: [Central Papua]
  neighbours: [24, 25, 37, 39]
  peoples: [Kamoro, Amungme, Mee, Moni, Damal]
  places: [Papua, Timika, Enarotali]
- id: 39
  name: Papua Pegunungan
  aliases: [Highland Papua]
  neighbours: [24, 36, 37]
  peoples: [Dani, Lani, Yali, Hubula, Ngalum]
  places: [Papua, Wamena, Baliem]
- id: 37
  name: Papua Selatan
  aliases: [South Papua]
  neighbours: [36, 39]
  peoples: [Marind, Korowai, Muyu, Awyu]
  places: [Papua, Agats, Digoel, Kimaam]
