# Vietnamese.
common_words: [và, của, là, có, được, trong, cho, không, các, với, một, những, này, để, người, đã]
magnitudes: {nghìn: 3, ngàn: 3, triệu: 6, tỷ: 9, tỉ: 9}
doubtful_magnitudes: [tr]
author: [tác giả]
changed: [cập nhật]
