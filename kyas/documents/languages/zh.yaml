# Chinese. A power of 0 marks a unit that only begins like a magnitude.
magnitudes: {百: 2, 千: 3, 万: 4, 萬: 4, 亿: 8, 億: 8, 千克: 0, 千米: 0, 千瓦: 0, 千卡: 0}
author: [作者, 记者, 記者]
editor: [责任编辑, 责编, 编辑, 編輯]
changed: [更新]
