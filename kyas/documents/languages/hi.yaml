# Hindi.
magnitudes: {हज़ार: 3, हजार: 3, लाख: 5, करोड़: 7}
author: [लेखक]
