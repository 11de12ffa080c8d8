# Documentation of software and of its interfaces.
content_domain: technical
pages: !include detection/technical.yaml
search:
  index: technical
  searchable: [name, articleBody, programmingLanguage, codeSampleType]
  ranking: [desc(version), desc(view_count)]
  facets: [programmingLanguage, framework, version, apiEndpoint]
name_from: name
relations: !include relations.yaml
properties:
  name: {required: true, document: title, layers: document}
  articleBody: {required: true, document: text, layers: document}
  programmingLanguage:
    type: list
    lookup:
      Shell: [bash, sh, zsh, console, shell-session, shellsession, shellscript, terminal]
      Python: [py, python3, pycon, ipython, ipython3]
      JavaScript: [js, jsx, mjs, cjs]
      TypeScript: [ts, tsx]
      C: []
      C++: cpp
      C#: [csharp, cs]
      CSS: []
      Dockerfile: docker
      Go: golang
      GraphQL: []
      HTML: []
      Java: []
      JSON: [jsonc, json5]
      Kotlin: kt
      PHP: []
      PowerShell: []
      Ruby: rb
      Rust: rs
      SQL: []
      Swift: []
      TOML: []
      XML: []
      YAML: yml
    ignore: '^(?:text|txt|plain|plaintext|none|default|output|nohighlight|undefined|code|line|en|\d+)$'
    document: code_languages
    layers: [structured, document]
  version:
    aliases: [softwareVersion, assemblyVersion, 'docsearch:version', readthedocs-version-slug]
    regexes: ['/v?(\d{1,3}(?:\.(?:\d{1,3}|x)){1,2})/', '/v(\d{1,2})/']
    within: url
    ignore: '^\D*$'  # such as "latest", which does not sort
    layers: [structured, pattern]
  applicationCategory: {layers: structured}
  codeSampleType: {layers: structured}
  apiEndpoint:
    type: list
    regexes: '^((?:GET|POST|PUT|PATCH|DELETE) (?:https?://[\w.-]+)?/[\w/{}:.-]*)'
    within: text
    layers: [structured, pattern]
  framework:
    aliases: [runtimePlatform, targetPlatform]
    regexes: >-
      (?i)\b(angular|django|fastapi|flask|flutter|kubernetes|laravel|next\.?js|node\.?js|nuxt|pytorch|rails|react|spring|svelte|symfony|tensorflow|terraform|vue)(?:js)?\b
    within: [title, url]
    lookup:
      Angular: []
      Django: []
      FastAPI: []
      Flask: []
      Flutter: []
      Kubernetes: []
      Laravel: []
      Next.js: nextjs
      Node.js: nodejs
      Nuxt: []
      PyTorch: []
      Rails: []
      React: []
      Spring: []
      Svelte: []
      Symfony: []
      TensorFlow: []
      Terraform: []
      Vue: []
    layers: [structured, pattern]
  view_count: !include fields/views.yaml
