schema_types: [DigitalDocument, Legislation, TermsOfService, PrivacyPolicy]
urls:
  - '(?i)/(?:legal|terms|privacy|policies)/[^/?]'
