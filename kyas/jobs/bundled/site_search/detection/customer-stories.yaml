description: A case study, a success story or testimonials, which tell how a customer fared with a product or service.
platforms:
  WordPress:
    classes: [single-case-study, single-case_study, single-case-studies, single-customer, single-testimonial]
    endpoints: [/wp/v2/case-study/, /wp/v2/case_study/, /wp/v2/case-studies/, /wp/v2/customer/, /wp/v2/testimonial/]
  Drupal: {classes: [page-node-type-case-study, page-node-type-customer-story]}
urls:
  - '(?i)/(?:customers|clients)/(?=[^/?])'
  - '(?i)\b(?:case[-_]?stud(?:y|ies)|studi-kasus|(?:customer|client|success)[-_]?(?:stor(?:y|ies)|success))\b(?=/[^/?]|-)'
  - '(?i)-(?:case-study|success-story)\b|\btestimonials\b'
schema_types: [Article, Review, Person, Organization]
sections: [customers, case studies, case study, customer stories, customer story, success stories]
titles: '(?i)\b(?:case study|(?:customer|client|success) story|testimonials|what our \w+ say)\b'
classes: [case-study, customer-story, success-story]
phrases: [case study, "challenge\n", "solution\n", "results\n", "impact\n", "industry\n", company size,
          turned to, partnered with, since switching, since implementing, since adopting, "\" says ",
          ” says, were able to, was able to, customer story, highly recommend]
