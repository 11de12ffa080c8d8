# Korean.
magnitudes: {천: 3, 백만: 6, 만: 4, 억: 8}
author: [작성자, 글쓴이]
changed: [수정]
