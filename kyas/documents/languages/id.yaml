# Indonesian. Any language's file may have these keys, and their words apply to every page.
common_words: [yang, dan, di, dengan, dari, untuk, ini, itu, pada, adalah, dalam, tidak, juga, oleh,
  sebagai, akan, atau, karena, bisa, sudah, saat, merupakan, para, secara, sampai, hingga, lalu, yg,
  setelah, seperti, bahwa, yaitu]
currency_signs: {Rp: IDR}
name_particles: [bin, binti]
not_people: [anonim, redaksi, pt]
query_stop_words: [adalah, apa, atau, bagaimana, dan, dari, dengan, di, ini, itu, ke, pada, untuk, yang]

# The rest are regular expressions.
multipliers: [ratus, ribu, rb, juta, jt]
short_thousand: [rb]
before_company: [pt, cv]
after_company: [tbk]
half: [setengah]
date_range: ['s\.?d\.?', s/d, sampai, hingga]
written: [ditulis]
by: [oleh]
author: [penulis]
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
