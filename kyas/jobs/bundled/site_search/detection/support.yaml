description: Help with a problem, such as a help-centre article, troubleshooting, an FAQ or a question with answers.
platforms:
  Zendesk: {urls: '/articles/'}
  Intercom: {urls: '/articles/'}
  Freshdesk: {urls: '/solutions/articles/'}
  Help Scout: {urls: '/article/'}
  Salesforce Experience Cloud: {urls: '/s/(?:article|question)/'}
urls:
  - '(?i)/(?:help|help-cent(?:er|re)|support|hc|kb|knowledge-?base|troubleshooting|questions|answers|(?:pusat-)?bantuan)/(?=[^/?])'
  - '(?i)/faqs?(?![^/.?])'
  - '(?i)//(?:help|support|kb|faq|answers)\.(?=[^/]+/[^/?])'
schema_types: [TechArticle, FAQPage, QAPage, Question, Answer, HowTo]
sections: [help, help center, help centre, support, knowledge base, troubleshooting, faq, faqs,
           all collections]
titles: '(?i)\b(?:faqs?|frequently asked questions|troubleshoot\w*|not working)\b|^(?:how (?:do|can) i|why (?:is|does|can.t|won.t) (?:my|i)|can i)\b'
phrases: [contact support, contact our support, this article helpful, submit a request, still need help,
          follow these steps, try the following, error message, if the problem, if the issue,
          workaround, try again, your account, go to settings, troubleshoot, if you still]
traits: questions
