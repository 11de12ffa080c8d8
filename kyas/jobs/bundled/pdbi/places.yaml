# What the gazetteer needs besides provinces.yaml.
divisions: divisions.csv

# Indonesian, but wider than one province.
country: [Indonesia, Indonesian, Indonesians, Indonesische, Indonesisch, Indonesië, Nusantara, Tanah Air,
  Hindia Belanda, Dutch East Indies, Nederlands-Indië, Indische]
regions: [Jawa, Jawi, Java, Javanese, Javaanse, Javaans, Sumatera, Sumatra, Sumatran, Sumatraanse, Kalimantan,
  Borneo, Sulawesi, Celebes, Nusa Tenggara, Dayak, Dajak, Melayu, Bajo, Bajau, Mataram Kuno, Kerajaan Mataram,
  Kesultanan Mataram, Selat Sunda]
peoples: [Dayak, Dajak, Melayu, Bajo, Bajau]  # of those

# Also common words or people's names: they count in full only after a word such as "Kota" or "suku".
ambiguous: [Agam, Akit, Alas, Anak Dalam, Aru, Babel, Balangan, Banjar, Batang, Batu, Batu Bara, Batur, Biak, Bima,
  Bone, Bungo, Buru, Damal, Dani, Deli, DIY, Ende, Galuh, Gunung Mas, Hitu, Kajang, Kandangan, Karo, Kasepuhan, Kaur,
  Kedu, Kei, Kendal, Ketapang, Kuantan, Kudus, Kuningan, Kupang, Lahat, Landak, Lani, Lebak, Lingga, Lio, Lombok, Lore,
  Makian, Malaka, Malang, Mataram, Medan, Mee, Mentok, Meranti, Metro, Moi, Moni, Mori, Muna, Musi, NAD, Orang Laut,
  Padang, Pajang, Palu, Parigi, Pati, Pesisir Barat, Pesisir Selatan, Praya, Puncak, Rejang, Sabang, Sabu, Sahu,
  Sakai, Samawa, Samin, Sawang, Seram, Serang, Seribu, Sigi, Solo, Sorong, Sula, Tanah Datar, Tanah Laut, Tasik,
  Tebing Tinggi, Tegal, Tengger, Timor, Tunjung, Weh, Flores, Sriwijaya, Kalingga, Menggala, Ogan, Serdang]

markers: [Provinsi, Propinsi, Kabupaten, Kab., Kota, Kotamadya, Kutha, Pulau, Kepulauan, Suku, Etnis, Etnik, masyarakat,
  orang, urang, wong, Kerajaan, Kesultanan, Keraton, Kraton, daerah, wilayah, tanah, adat, khas, asal, berasal dari,
  bahasa, Danau, Gunung, Lembah, Dayak, Batak, from, city of, island of, uit, di, dari, saka]
district_markers: [Kecamatan, Kec., Distrik, Kapanewon, Kemantren]

foreign: [
  Afganistan, Afghanistan, Afghan, Afrika, Africa, African, Afrikaanse, Albania, Albanian, Algeria, Algerian, Aljazair,
  Amerika, America, American, Amerikaanse, United States, Angola, Arab, Arabia, Arabian, Arabic, Argentina, Argentine,
  Argentinian, Armenia, Armenian, Australia, Australian, Aborigin, Austria, Austrian, Azerbaijan, Azerbaijani, Aztec,
  Bangladesh, Bangladeshi, Bengali, Belanda, Netherlands, Dutch, Holland, Nederland, Nederlandse, Hollandse, Belarus,
  Belarusian, Belgia, Belgium, Belgian, Belgische, Bhutan, Bolivia, Bolivian, Bosnia, Bosnian, Brasil, Brazil, Brazilian,
  Britania, Britain, British, Inggris, England, English, Engelse, Brunei, Bruneian, Bulgaria, Bulgarian, Burma, Burmese,
  Myanmar, Cambodia, Cambodian, Kamboja, Khmer, Cameroon, Kamerun, Canada, Canadian, Kanada, Caribbean, Karibia, Ceko,
  Czech, Chilean, China, Chinese, Cina, Tiongkok, Hanzi, Mandarin, Cantonese, Sichuan, Colombia, Colombian, Kolombia, Congo, Kongo, Croatia,
  Croatian, Kroasia, Cuba, Cuban, Kuba, Cyprus, Denmark, Danish, Ecuador, Ekuador, Egypt, Egyptian, Mesir, Eropa, Europe,
  European, Estonia, Estonian, Ethiopia, Ethiopian, Etiopia, Fiji, Filipina, Philippines, Philippine, Filipino, Finland,
  Finlandia, Finnish, France, French, Prancis, Perancis, Franse, Frankrijk, Georgia, Georgian, German, Germany, Jerman,
  Duitse, Duitsland, Ghana, Ghanaian, Greece, Greek, Yunani, Griekse, Guatemala, Haiti, Haitian, Hawaii, Hawaiian,
  Hong Kong, Hongaria, Hungary, Hungarian, Iceland, Icelandic, Islandia, India, Indian, Indiase, Tamil, Punjab, Punjabi,
  Kerala, Inca, Inka, Irak, Iraq, Iraqi, Iran, Iranian, Persia, Persian, Ireland, Irish, Irlandia, Israel, Israeli, Italia,
  Italy, Italian, Italiaanse, Jamaica, Jamaican, Jamaika, Japan, Japanese, Japanse, Jepang, Jordanian, Yordania,
  Kazakhstan, Kazakh, Kenya, Kenyan, Korea, Korean, Koreaanse, Joseon, Kurdish, Kuwait, Lao, Laotian, Latvia, Latvian,
  Lebanon, Lebanese, Levantine, Libya, Lithuania, Lithuanian, Madagascar, Madagaskar, Malaysia, Malaysian, Maleisië,
  Sarawak, Sabah, Johor, Kelantan, Terengganu, Kedah, Pahang, Selangor, Penang, Negeri Sembilan, Maladewa, Malta, Maltese,
  Maori, Maroko, Morocco, Moroccan, Marokkaanse, Mediterranean, Meksiko, Mexico, Mexican, Mexicaanse, Middle East,
  Middle Eastern, Timur Tengah, Mongolia, Mongolian, Nepal, Nepalese, Nepali, New Zealand, Selandia Baru, Nigeria,
  Nigerian, Norway, Norwegia, Norwegian, Oman, Pakistan, Pakistani, Palestina, Palestine, Palestinian, Panama,
  Papua Nugini, Papua New Guinea, Paraguay, Peru, Peruvian, Poland, Polandia, Polish, Polinesia, Portugal, Portugis,
  Portuguese, Puerto Rican, Qatar, Romania, Romanian, Rumania, Romawi, Rusia, Russia, Russian, Samoa, Saudi, Scotland,
  Scottish, Skotlandia, Senegal, Serbia, Serbian, Singapore, Singaporean, Singapura, Skandinavia, Slovak, Slovenia,
  Somalia, Somali, Spain, Spanish, Spanyol, Spaanse, Sri Lanka, Sri Lankan, Sudan, Suriah, Syria, Syrian, Suriname,
  Surinaamse, Sweden, Swedish, Swedia, Swiss, Switzerland, Taiwan, Taiwanese, Tanzania, Thai, Thailand, Thaise, Tibet,
  Tibetan, Timor Leste, East Timor, Tunisia, Tunisian, Turki, Turkish, Turkse, Ottoman, Utsmaniyah, Uganda, Ukraina,
  Ukraine, Ukrainian, Uruguay, Uzbek, Uzbekistan, Venezuela, Venezuelan, Vietnam, Vietnamese, Wales, Welsh, Yaman, Yemen,
  Yemeni, Zimbabwe, Tokyo, Kyoto, Osaka, Seoul, Beijing, Shanghai, Bangkok, Kuala Lumpur, Manila, Hanoi, Delhi, Istanbul,
  Negeri Jiran, Negeri Sakura, Negeri Ginseng, Negeri Tirai Bambu, Negeri Gajah Putih, Negeri Paman Sam,
  Negeri Kincir Angin, Baghdad, Kairo, Paris, London, Berlin, Madrid, Moskow, New York, Texas, California]
