# Decisions
Verdict: Putusan
Decided by: Diputuskan oleh
Run: Proses
An id, or a page's URL: ID atau URL halaman
since replaced: sudah diganti
No decision yet. New ones appear here as they are made.: Belum ada keputusan. Keputusan baru langsung muncul di sini.
This job makes no decisions. Its records are under Search.: Tugas ini tidak membuat keputusan. Rekamannya ada di halaman Cari.
No decision fits these filters.: Tidak ada keputusan yang cocok dengan saringan ini.
not published: belum terbit
Confidence: Keyakinan
Open its entry: Buka entrinya
"Override: accept it": "Ubah putusan: terima"
The candidate: Kandidat
Where each value came from: Asal setiap nilai
Its neighbours: Subjek yang mirip
the same subject: subjek yang sama
another subject: subjek lain
"{share} likely the same": "kemungkinan sama {share}"
Evidence: Bukti
It was compared with no other subject.: Tidak dibandingkan dengan subjek lain.
Independent sources: Sumber independen
"{number} pages count as one source": "{number} halaman dihitung sebagai satu sumber"
An imported entry: Entri hasil impor
Disputed: Diperselisihkan
All decisions on this candidate: Semua keputusan atas kandidat ini
The trace: Jejak keputusan
Shown: Yang diperlihatkan
Turns: Percakapan
Answer: Jawaban
Least confidence: Keyakinan minimum
Its trace is not in this store.: Jejaknya tidak ada di penyimpanan ini.

# Entries
Find an entry: Cari entri
"Sources: {number}": "Sumber: {number}"
This job writes no entries. Its records are under Search.: Tugas ini tidak menulis entri. Rekamannya ada di halaman Cari.
No entry yet. One is written when a candidate is accepted.: Belum ada entri. Entri ditulis ketika kandidat diterima.
"No quote has the sentence's own words. This is all that the source gave:": "Tidak ada kutipan dengan kata-kata yang sama. Inilah semua yang diambil dari sumber itu:"
This entry was merged into another.: Entri ini sudah digabung ke entri lain.
This entry is withdrawn. This is its last version.: Entri ini sudah ditarik. Yang tampil adalah versi terakhirnya.
Restore: Pulihkan
It is right after all: Ternyata benar
"This job's file cannot be read here, so its entries can be read but not changed.": "Berkas tugas ini tidak terbaca di sini, sehingga entrinya dapat dibaca tetapi tidak dapat diubah."
Image: Gambar
Label: Label
Why it is here: Mengapa entri ini ada
Approve: Setujui
Approve and publish: Setujui dan terbitkan
Retract: Tarik
Correct: Koreksi
Facts: Fakta
It should read: Seharusnya
Leave it out: Hilangkan
Corrections: Koreksi yang dibuat
Retract {title}?: Tarik {title}?
"What its pages said of it is taken back, and stays out of later crawls. Pages: {pages}. Facts: {facts}. You can restore it.": "Semua keterangan dari halaman sumbernya ditarik, dan tidak akan masuk lagi pada penjelajahan berikutnya. Halaman: {pages}. Fakta: {facts}. Anda dapat memulihkannya."
Withdrawn: Ditarik
Rewritten: Ditulis ulang
Reason (optional): Alasan (boleh kosong)

# Review
Queue: Antrean
Audit sample: Sampel audit
Merge proposals: Usulan penggabungan
That was the last one.: Itu yang terakhir.
Back to those that you passed: Kembali ke yang Anda lewati
No entry waits for a label. Only a share of them is drawn for the audit sample.: Tidak ada entri yang menunggu label. Hanya sebagian entri yang diambil sebagai sampel audit.
Look at the deferred candidates: Lihat kandidat yang ditunda
No candidate waits. One comes here when it is too doubtful or sensitive to be decided without you.: Tidak ada kandidat yang menunggu. Kandidat masuk ke sini jika terlalu meragukan atau sensitif untuk diputuskan tanpa Anda.
Same as {subject}: Sama dengan {subject}
About another subject: Tentang subjek lain
Pass: Lewati
Compare with: Bandingkan dengan
Look at it again: Lihat lagi
First choose the source that is about another subject.: Pilih dahulu sumber yang membahas subjek lain.
The fault lies in: Kesalahan ada pada
the whole entry: seluruh entri
Error rate: Tingkat kesalahan
"95% interval: {low} to {high}": "Selang 95%: {low} sampai {high}"
"{wrong} wrong of {labelled} labelled, each weighted by its chance to be drawn.": "{wrong} salah dari {labelled} yang berlabel, masing-masing dibobot menurut peluang terpilihnya."
It appears once a sampled entry has a label.: Angkanya muncul setelah satu entri sampel diberi label.
"Sampled entries without a label: {number}": "Entri sampel tanpa label: {number}"
