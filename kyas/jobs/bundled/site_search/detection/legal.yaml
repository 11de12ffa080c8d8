description: Terms, a privacy or cookie policy, a licence, an agreement or a law.
platforms:
  WordPress: {classes: privacy-policy}
  Shopify: {urls: '/policies/[^/?]'}
urls:
  - '(?i)/(?:legal|terms|tos|eula|dpa|privacy|cookies|polic(?:y|ies)|imprint|impressum|disclaimer|(?:kebijakan-)?privasi|syarat-(?:dan-)?ketentuan)(?![^/.?])'
  - '(?i)(?:terms[-_]?(?:of|and|conditions)|(?:privacy|cookies?|use|refund)[-_]?(?:policy|notice|statement))'
schema_types: [DigitalDocument, Legislation, TermsOfService, PrivacyPolicy]
sections: [legal, policies, terms]
titles: '(?i)\b(?:terms (?:of|and|&) \w+|(?:privacy|cookies?|use|usage|refund) (?:polic(?:y|ies)|notice|statement)|(?:user|services?|licen[cs]e|processing|subscription) (?:agreement|addendum))\b|^(?:terms|privacy|imprint|legal notice)$'
phrases: [these terms, this agreement, this privacy, this policy, you agree, personal data, hereby,
          personal information, applicable law, governing law, reserve the right, shall not,
          pursuant to, third parties, legally binding, effective date, sole discretion]
