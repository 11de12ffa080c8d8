schema_types: [TechArticle, FAQPage, QAPage, Question, Answer, HowTo]
urls:
  - '(?i)/(?:help|support|hc|faqs?|kb|troubleshooting|questions)/[^/?]'
  - '(?i)//(?:help|support)\.[^/]+/[^/?]'
