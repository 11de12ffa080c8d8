# Thai.
magnitudes: {พัน: 3, หมื่น: 4, แสน: 5, ล้าน: 6}
by: [โดย]
author: [ผู้เขียน]
