# Japanese.
author: [著者, 執筆者, 投稿者]
