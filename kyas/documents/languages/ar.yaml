# Arabic.
magnitudes: {ألف: 3, آلاف: 3, مليون: 6, مليار: 9}
by: [بقلم]
author: [الكاتب]
changed: [تحديث]
