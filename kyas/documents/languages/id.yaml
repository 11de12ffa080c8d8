# Indonesian. Any language's file may have these keys. Their words apply to every page, except that
# `by` and `months` are read by the page's language.
common_words: [yang, dan, di, dengan, dari, untuk, ini, itu, pada, adalah, dalam, tidak, juga, oleh,
  sebagai, akan, atau, karena, bisa, sudah, saat, merupakan, para, secara, sampai, hingga, lalu, yg,
  setelah, seperti, bahwa, yaitu]
mistaken_for: [ms, jv]  # by the detector, so common words decide among such languages
currency_signs: {Rp: IDR}
name_particles: [bin, binti]
not_people: [anonim, redaksi, pt]
query_stop_words: [adalah, apa, atau, bagaimana, dan, dari, dengan, di, ini, itu, ke, pada, untuk, yang]
# The powers of ten that words after a number stand for.
magnitudes: {ratus: 2, ribu: 3, ribuan: 3, rb: 3, rbu: 3, rban: 3, juta: 6, jutaan: 6, jt: 6,
  jtan: 6, miliar: 9, milyar: 9, miliaran: 9, milyaran: 9, triliun: 12, trilyun: 12}
# Spellings that dateparser lacks.
months: {djanuari: 1, pebruari: 2, peb: 2, febuari: 2, febr: 2, pebr: 2, mrt: 3, djuni: 6, djuli: 7,
  agt: 8, ags: 8, agst: 8, agus: 8, agust: 8, augustus: 8, nopember: 11, nofember: 11, nop: 11}
weekdays: [jum'at, jum’at, djumat, ahad]

# The rest are regular expressions.
short_thousand: [rb]
before_company: [pt, cv]
after_company: [tbk]
half: [setengah]
date_range: ['s\.?d\.?', s/d, sampai, hingga]
written: [ditulis, diposting, diposkan, dipost, dikirim, diterbitkan, dipublikasikan, diunggah,
  disusun, teks]
by: ['oleh(?![ -](?:oleh|karena|sebab))']
author: [penulis, pewarta, wartawan, jurnalis, kontributor, peliput]
editor: [penyunting, redaktur]
other_credit: [fotografer, foto, penerjemah,
  '(?:disunting|diedit|ditinjau|diterjemahkan|foto) oleh']
published: [diterbitkan, dipublikasikan, dipublikasi, diposting, diposkan, diunggah, ditulis,
  dibuat, tayang, terbit]
changed: ['diperba(?:ha)?rui', pembaruan, pembaharuan, dimutakhirkan, diubah, 'di-?update',
  update terakhir, 'di(?:sunting|edit)(?! oleh)', direvisi]
other_event: [bergabung, terdaftar, sejak, hingga, sampai, diakses, hari ini, lahir]
and: [dan]
honorifics: [drs, ir]
degrees: ['[SM]\.[A-Z]\w{0,3}']
before_other_amount: [hemat, ongkir, ongkos kirim, cicilan, belanja]
sold_out: [stok habis, stok kosong, habis terjual]
buy: [keranjang$, beli sekarang]
sku_label: [kode produk, kode barang]
page: [halaman, laman, hal, hlm]
out_of: [dari]
next_page: [selanjutnya, berikutnya, berikut, lanjut]
other_page: [sebelumnya, pertama, terakhir]
all_pages: ['(?:tampilkan|lihat|baca) semua', semua]
not_found: ['(?:tidak|tak) (?:dapat |bisa )?(?:ditemukan|dijumpai|ditemui)', '(?:halaman|laman) (?:tidak|tak) (?:ada|tersedia)']
beside_not_found: [halaman, laman, artikel, berita, konten, produk, ini, maaf, mohon, galat, kesalahan, ups, waduh]
not_found_sentence:
  - yang (?:sedang )?(?:anda|kamu) (?:cari|tuju|minta)
  - '(?:halaman|laman|artikel|berita)\b[^.]{0,40}(?:(?:tidak|tak) (?:dapat |bisa )?(?:ditemukan|dijumpai|tersedia)|(?:sudah|telah) dihapus)'
  - tidak (?:dapat|bisa) menemukan (?:halaman|laman|apa)
explains_error: [kode status, \bartinya\b, \bberarti\b, \badalah\b]
after_name: [pada, tanggal, dalam, terakhir]
