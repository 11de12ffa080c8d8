description: A course, a lesson, a tutorial or a guide that teaches a subject.
platforms:
  WordPress:
    classes: [single-sfwd-courses, single-sfwd-lessons, single-course, single-courses, single-lesson]
    endpoints: [/wp/v2/sfwd-courses/, /wp/v2/sfwd-lessons/, /wp/v2/course/, /wp/v2/courses/, /wp/v2/lesson/]
  Drupal: {classes: [page-node-type-course, page-node-type-program]}
  Moodle:
urls:
  - '(?i)/(?:courses?|kursus|classes|learn|academy|tutorials?|lessons?|lectures?|training|teaching|certificates?|[\w-]*programs|programmes)/(?=[^/?])'
  - '(?i)//(?:academy|university|training|courses)\.(?=[^/]+/[^/?])'
  - '(?i)\bsyllabus\b'
schema_types: [Course, LearningResource, HowTo, Guide, VideoObject, EducationalOccupationalProgram]
sections: [courses, academy, tutorials, lessons, training, programs, academics]
titles: '(?i)\b(?:course|syllabus|tutorial|bootcamp|certificate|lesson \d|lecture \d|master of|bachelor of)\b'
phrases: [this course, syllabus, instructor, office hours, homework, lecture, prerequisite, textbook,
          you will learn, ll learn, learning objectives, learning outcomes, curriculum, enroll,
          tuition, this lesson, midterm, final exam, assignments, self-paced, semester]
