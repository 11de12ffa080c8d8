# Courses, tutorials and teaching videos.
content_domain: education
pages: !include detection/education.yaml
search:
  index: education
  searchable: [name, description, articleBody, transcript]
  ranking: [desc(datePublished), desc(enrollment_count)]
  facets: [educationalLevel, learningResourceType, language, duration]
name_from: name
relations: !include relations.yaml
properties:
  name: {required: true, document: title, layers: document}
  description: !include fields/description.yaml
  articleBody: {document: text, layers: document}
  author: {type: list, of: entity, entity: person, document: author, layers: document}
  datePublished: {type: date, document: published, layers: document}
  learningResourceType:
    one_of: [course, tutorial, guide, lesson, video, workshop, quiz, exercise, presentation]
    lookup: {guide: [HowTo, how to, how-to], video: VideoObject, lesson: lecture}
    regexes: '(?i)\b(course|tutorial|guide|lesson|lecture|workshop|quiz|how[ -]to)s?\b'
    within: [title, url]
    aliases: ['@type']
    ignore: '^LearningResource$'
    layers: [structured, pattern]
  educationalLevel:
    lookup:
      Beginner: [beginners, basic, introductory]
      Intermediate: []
      Advanced: expert
    aliases: [proficiencyLevel]
    regexes:
      - '(?i)^(?:\w+ )?(?:level|difficulty):?\s(beginner|basic|introductory|intermediate|advanced|expert)\b'
      - '(?i)\bfor (?:absolute |complete )?(beginners)\b'
    within: [title, opening]
    layers: [structured, pattern]
  timeRequired:
    type: duration
    aliases: [totalTime, duration, hasCourseInstance.courseWorkload]
    regexes: '(?i)^(?:duration|length|(?:estimated )?time(?: required| to complete)?):?\s(\d.{2,30})$'
    within: opening
    layers: [structured, pattern]
  duration:
    derived_from: timeRequired
    bands: {under 15 minutes: 0, 15-60 minutes: 15, 1-5 hours: 60, over 5 hours: 300}
  hasCourseInstance:
    type: list
    of: object
    fields:
      courseMode: {layers: structured}
      startDate: {type: date, aliases: courseSchedule.startDate, layers: structured}
      endDate: {type: date, aliases: courseSchedule.endDate, layers: structured}
      location: {layers: structured}
      instructor: {layers: structured}
  transcript: !include fields/transcript.yaml
  language: {document: language, layers: document}
  enrollment_count: {type: number, aliases: totalHistoricalEnrollment, layers: structured}
