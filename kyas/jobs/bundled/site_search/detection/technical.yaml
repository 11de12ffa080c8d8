description: Documentation of software, such as a manual, a reference, a specification or an API.
platforms:
  Sphinx:
  MkDocs:
  VitePress:
  Starlight:
  GitBook:
  Mintlify:
  API reference tools:
  Docusaurus: {classes: theme-doc-markdown}
  Docsy: {urls: '/docs/'}
urls:
  - '(?i)/(?:docs?|documentation|dokumentasi|manual|man|reference|api|api-reference|sdk|developers?)/(?=[^/?])'
  - '(?i)//(?:docs?|developers?|api)\.|\.readthedocs\.'
schema_types: [TechArticle, APIReference, SoftwareSourceCode, SoftwareApplication, WebAPI]
sections: [docs, documentation, reference, api, api reference, developers]
titles: '(?i)\b(?:documentation|api reference|reference manual)\b'
traits: [code, contents]
