type: number
aliases:
  - interactionStatistic[WatchAction].userInteractionCount
  - interactionStatistic[ViewAction].userInteractionCount
  - interactionStatistic[ReadAction].userInteractionCount
layers: structured
