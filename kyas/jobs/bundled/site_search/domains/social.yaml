# Discussions, posts and videos.
content_domain: social
pages: !include detection/social.yaml
search:
  index: social
  searchable: [text, transcript, name]
  ranking: [desc(uploadDate), desc(engagement)]
  facets: [platform, channel, sentiment]
name_from: name
relations: !include relations.yaml
properties:
  name: {required: true, document: title, layers: document}
  text: {aliases: [articleBody, description, 'og:description'], document: text, layers: [document, structured]}
  author: {type: list, of: entity, entity: person, document: author, layers: document}
  transcript: !include fields/transcript.yaml
  uploadDate: {type: date, document: published, layers: [structured, document]}
  channel:
    aliases: [articleSection, isPartOf.name, 'og:article:section', 'article:section']
    regexes: ['reddit\.com/(r/\w+)', '//[^/]+/(@[\w.-]+)']
    within: url
    document: section
    layers: [pattern, structured, document]
  platform: {document: host, layers: document}
  viewCount: !include fields/views.yaml
  commentCount:
    type: number
    aliases:
      - answerCount
      - interactionStatistic[CommentAction].userInteractionCount
      - interactionStatistic[ReplyAction].userInteractionCount
    layers: structured
  engagement:
    type: number
    aliases:
      - interactionStatistic[LikeAction].userInteractionCount
      - upvoteCount
    layers: structured
  sentiment:
    one_of: [negative, neutral, positive]
    layers: structured
    model: true
    description: How the author of the opening post feels about its subject
