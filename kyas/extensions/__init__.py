"""Extensions that report on a crawl, or work beside it."""
