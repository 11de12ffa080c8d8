Skip to the content: Langsung ke isi
Pages: Halaman
Overview: Ringkasan
Decisions: Keputusan
Entries: Entri
Review: Tinjauan
Factory: Pabrik
Search: Cari
Entities: Entitas
Job: Tugas
Saved.: Tersimpan.
Your label is saved.: Label Anda tersimpan.
Saved. The change will show once it has been applied.: Tersimpan. Perubahan tampak setelah selesai diproses.
Pause updates: Jeda pembaruan
More: Berikutnya
To the start: Ke awal
Close: Tutup
Open: Buka
Save: Simpan
Undo: Urungkan
Cancel: Batal
Filter: Saring
Name: Nama
Category: Kategori
Province: Provinsi
No category: Tanpa kategori
No province: Tanpa provinsi
all: semua
until: sampai
That did not work: Tidak berhasil
"Updates have stopped: the server or its database does not answer. They resume by themselves.": "Pembaruan terhenti: server atau basis datanya tidak menjawab. Pembaruan akan berlanjut sendiri."
The database or another service does not answer. Try again shortly; if it lasts, show this to whoever runs the server.: Basis data atau layanan lain tidak menjawab. Coba lagi sebentar; jika berlanjut, tunjukkan ini kepada pengelola server.
Go back: Kembali
Sign in: Masuk
Token: Token
That is not this server's token.: Itu bukan token server ini.
