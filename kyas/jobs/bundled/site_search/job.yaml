# The articles of one site. Without a topic, every page is relevant.
name: site-search

shapes:
  article:
    content_domain: marketing
    pages:
      schema_types:
        - Article
        - BlogPosting
        - NewsArticle
        - OpinionNewsArticle
        - Report
        - ScholarlyArticle
        - TechArticle
      og_types: article
      urls:
        - '(?i)/(?:blogs?|news|articles?|posts?|stories|insights|press|case-studies)/[^/?]'
        - '(?i)/(?:docs?|documentation|guides?|tutorials?|manual|help|reference)/[^/?]'
        - '(?i)//(?:blog|news|docs|help)\.[^/]+/[^/?]'
        - '/(?:19|20)\d\d[/-]\d\d?[/-][^?]*[^\d/?]'
      css: article, .hentry, .h-entry
    name_from: headline
    properties:
      headline:
        required: true
        document: title
        layers: document
      articleBody:
        required: true
        document: text
        layers: document
      author:
        type: entity
        entity: person
        document: author
        layers: document
      datePublished:
        type: date
        document: published
        layers: document
