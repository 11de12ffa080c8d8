# Turkish.
common_words: [ve, bir, bu, için, ile, da, de, olarak, çok, daha, en, olan, gibi, sonra, her, kadar,
  ise]
magnitudes: {milyon: 6}
doubtful_magnitudes: [bin]
author: [yazar, yazan, muhabir]
editor: [editör]
published: [yayınlanma, yayınlandı]
changed: [güncelleme, güncellendi, güncellenme]
