Enter a site. The factory finds its pages, sorts them into groups, and says what each group holds. You check that, and it makes the crawler.: Masukkan sebuah situs. Pabrik mencari halamannya, mengelompokkannya, dan menyebutkan isi tiap kelompok. Anda memeriksanya, lalu perayapnya dibuat.
The site's address: Alamat situs
Look at this site: Periksa situs ini
Crawlers: Perayap
Sites looked at: Situs yang telah diperiksa
unfinished: belum selesai
crawler made: perayap dibuat
needs review: perlu ditinjau
paused: dijeda
archived: diarsipkan

Find the pages: Temukan halaman
Reading the site, at a polite pace. You may leave this page; the work goes on.: Situs sedang dibaca dengan laju yang sopan. Anda boleh meninggalkan halaman ini; pekerjaan tetap berjalan.
It stopped before the end. Nothing is lost.: Berhenti sebelum selesai. Tidak ada yang hilang.
Resume: Lanjutkan
Try again: Coba lagi
Pages found: Halaman ditemukan
Sitemaps and feeds: Peta situs dan umpan
Pages read: Halaman dibaca
What happened: Apa yang terjadi

Check the groups: Periksa kelompok
Green groups are taken as they were detected. The pages of the others are judged one by one, unless you choose for them.: Kelompok hijau dipakai sesuai hasil deteksi. Halaman kelompok lain dinilai satu per satu, kecuali Anda memilihkannya.
All other pages: Semua halaman lain
sure: yakin
likely: cukup yakin
unsure: ragu
"Samples read: {number}": "Sampel dibaca: {number}"
Crawl it as: Rayapi sebagai
Crawl it as (your choice): Rayapi sebagai (pilihan Anda)
whatever each page is: sesuai tiap halaman
links only, no records: hanya tautan, tanpa rekaman
leave it out: lewati
The evidence and the samples: Bukti dan sampel
an index page: halaman indeks
only index pages: hanya halaman indeks
only redirects: hanya pengalihan
not sampled: tanpa sampel
Read more samples: Baca lebih banyak sampel
Its HTML, as text: HTML-nya, sebagai teks
the platform: platform
the address: alamat
date and author: tanggal dan penulis
title and layout: judul dan tata letak
the wording: pilihan kata
its folder: foldernya
a language model: model bahasa

Try it: Uji coba
See what a crawl would make of some pages. Nothing is stored.: Lihat hasil perayapan untuk beberapa halaman. Tidak ada yang disimpan.
Try the stored samples: Uji sampel tersimpan
Try live pages: Uji halaman langsung
Pages are being fetched.: Halaman sedang diambil.
Live pages: Halaman langsung
Stored samples: Sampel tersimpan
with a record: menghasilkan rekaman
passed over: dilewati
of no content domain: tanpa domain isi

Crawl: Perayapan
This site's crawler was made with other choices than those above.: Perayap situs ini dibuat dengan pilihan yang berbeda dari yang di atas.
Update the crawler, and crawl: Perbarui perayap, lalu rayapi
Create the crawler, and crawl: Buat perayap, lalu rayapi
The crawl is finished.: Perayapan selesai.
Search the records: Cari di rekaman
Crawl again: Rayapi lagi
Pause: Jeda
Archive: Arsipkan
Blueprints: Cetak biru
Searched in: Dicari di
Ranked by: Diurutkan menurut
Filtered by: Disaring menurut
Agent: Agen
The site config, for programmers: Konfigurasi situs, untuk pemrogram

# The bundled content domains
marketing: pemasaran
support: bantuan
education: pendidikan
technical: teknis
customer-stories: kisah pelanggan
product-catalog: katalog produk
events: acara
legal: hukum
social: sosial
