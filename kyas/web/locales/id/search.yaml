Words: Kata kunci
Nothing was found.: Tidak ada yang ditemukan.
Nothing can be searched yet. Records and entries appear here as a crawl makes them.: Belum ada yang dapat dicari. Rekaman dan entri muncul di sini begitu dibuat oleh perayapan.
"Found: {number}": "Ditemukan: {number}"
None has all of the words.: Tidak ada yang memuat semua kata.
Remove this filter: Hapus saringan ini
Collection: Koleksi
Private: Privat
Why this ranked: Alasan peringkatnya
A word scores its field's weight, times how rare it is in all records, times how much of this field it makes up (BM25).: Skor sebuah kata adalah bobot bidangnya, dikali kelangkaannya di semua rekaman, dikali kepadatannya di bidang ini (BM25).
Word: Kata
Field: Bidang
Times: Kali
Weight: Bobot
Rarity: Kelangkaan
Density: Kepadatan
Score: Skor
For its {field}: Untuk {field}
Sum: Jumlah
"This search service gives no score. It sorts by these, one after another:": "Layanan pencarian ini tidak memberi skor. Urutannya mengikuti hal berikut, satu per satu:"
Without words, records come in the order that their job asks for, such as the newest first.: Tanpa kata kunci, rekaman diurutkan sesuai tugasnya, misalnya yang terbaru lebih dulu.
The stored document: Dokumen yang tersimpan

# Fields of the bundled jobs
title: judul
headline: judul
name: nama
text: teks
description: deskripsi
article body: isi artikel
article section: rubrik
keywords: kata kunci
category: kategori
province: provinsi
origin: asal
date published: tanggal terbit
date modified: tanggal ubah
language code: kode bahasa
year: tahun
language: bahasa
industry: industri
location: lokasi
event type: jenis acara
document type: jenis dokumen
jurisdiction: yurisdiksi
channel: kanal
educational level: jenjang
learning resource type: jenis materi
programming language: bahasa pemrograman
framework: kerangka kerja
content domain: domain isi
image: gambar
