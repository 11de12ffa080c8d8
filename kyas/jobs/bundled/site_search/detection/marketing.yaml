description: A blog post, a news story, an announcement, an opinion or a review.
platforms:
  WordPress: {classes: single-post, endpoints: /wp/v2/posts/}
  Drupal: {classes: [page-node-type-article, page-node-type-blog, page-node-type-news]}
  Adobe Experience Manager: {urls: '/(?:newsroom|press-releases?|insights)/[^/?]'}
  Ghost: {classes: post-template}
  Blogger: {urls: '/\d{4}/\d\d/[^/?]'}
  HubSpot: {classes: hs-blog-post}
  Squarespace: {classes: blog-item-wrapper}
  Shopify: {urls: '/blogs/[^/]+/[^/?]'}
  Docusaurus: {urls: '/blog/[^/?]'}
  Docsy: {classes: td-blog}
urls:
  - '(?i)/(?:blogs?|news|newsroom|insights|press|press-releases?|opinion|magazine|berita|siaran-pers)/(?!(?:tags?|topics?|category|authors?|page)/)(?=[^/?])'
  - '(?i)/(?:articles?|stories)/(?=[^/?])(?<!/(?:hc|help|support|kb|solutions)[/.].*)'
  - '(?i)/posts?/(?=[^/?]*-)'
  - '(?i)//(?:blog|news)\.(?=[^/]+/[^/?])'
  - '/(?:19|20)\d\d[/-]\d\d?[/-](?=[^?]*[^\d/?])'
schema_types: [BlogPosting, NewsArticle, OpinionArticle, OpinionNewsArticle, Article,
               AnnouncementPage, SpecialAnnouncement, Report, ScholarlyArticle]
og_types: [article, blog]
sections: [blog, news, newsroom, articles, insights, press releases]
classes: [hentry, h-entry, post-content, blog-post]
traits: [byline, article]
