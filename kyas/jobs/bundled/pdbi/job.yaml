name: pdbi
language: id
topic:
  description: >-
    Items of Indonesia's cultural heritage: dances, music and instruments, food, textiles, dress,
    houses, weapons, games, medicine, manuscripts, ornaments, folk tales and rituals
  keywords: [budaya, tradisional, adat, khas, tradisi, warisan, tari, tarian, alat musik, lagu daerah,
    cerita rakyat, legenda, kuliner, batik, tenun, pakaian adat, rumah adat, senjata, permainan, jamu,
    naskah, prasasti, ornamen, upacara, ritual, kesenian, wayang]
  model: gate.npz
seeds:
  - https://id.wikipedia.org/wiki/Budaya_Indonesia
  - https://id.wikipedia.org/wiki/Warisan_Budaya_Takbenda_Indonesia
  - https://id.wikipedia.org/wiki/Tarian_Indonesia
  - https://id.wikipedia.org/wiki/Masakan_Indonesia
  - https://id.wikipedia.org/wiki/Batik
  - https://id.wikipedia.org/wiki/Gamelan
seeding: !include seeding.yaml
wikipedia:
  references_only: true
  mirrors: [p2k.stekom.ac.id, wiki.edunitas.com, profilbaru.com, profilpelajar.com]
  attributions:
    - Dari Wikipedia bahasa Indonesia
    - Dari Wikipedia, ensiklopedia bebas
    - Artikel ini menggunakan materi dari Wikipedia
    - Artikel ini diambil dari Wikipedia
    - Saka Wikipédia Jawa
    - Ti Wikipédia Sunda
    - Uit Wikipedia, de vrije encyclopedie
  source_words: [sumber, sumber artikel, dikutip dari, disalin dari, bron]
crawl:
  recrawl: never
  pdfs: true
subheadings: [abstrak, abstract, intisari, introduction, metode, metodologi, methods, tinjauan pustaka, kajian pustaka,
  kajian teori, landasan teori, rumusan masalah, gambaran umum, hasil, pembahasan, results, discussion, simpulan, saran,
  ucapan terima kasih, acknowledgements, lampiran, daftar isi, daftar gambar, daftar tabel]
categories: !include categories.yaml
provinces: !include provinces.yaml
shapes:
  heritage:
    subject: !include subject.yaml
    properties: !include properties.yaml
    relations:
      people: {entity: people, property: self.people, topic_from: self.category}
      place: {entity: place, property: self.place, topic_from: self.category}
      province: {entity: place, property: self.province, topic_from: self.category}
matching: !include matching.yaml
entries: !include entries.yaml
images:
  licenses: [CC0, Public domain, CC BY, CC BY-SA]
  credit: "Gambar:"
columns: !include columns.yaml
mirror: !include mirror.yaml
static_site: !include static_site.yaml
