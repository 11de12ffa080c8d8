schema_types: [VideoObject, Comment, Conversation, SocialMediaPosting, DiscussionForumPosting]
urls:
  - '(?i)/(?:forums?|threads?|community|discussions?)/[^/?]'
