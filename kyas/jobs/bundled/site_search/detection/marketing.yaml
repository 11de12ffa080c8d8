schema_types: [BlogPosting, NewsArticle, OpinionArticle, OpinionNewsArticle, Article, AnnouncementPage, SpecialAnnouncement, Report, ScholarlyArticle]
urls:
  - '(?i)/(?:blogs?|news|articles?|posts?|stories|insights|press)/[^/?]'
  - '(?i)//(?:blog|news)\.[^/]+/[^/?]'
  - '/(?:19|20)\d\d[/-]\d\d?[/-][^?]*[^\d/?]'
og_types: article
css: article, .hentry, .h-entry
