description: A discussion in a forum, a post on a social network, or a video on a video platform.
platforms:
  Discourse: {urls: '/t/'}
  XenForo: {urls: 'threads/'}
  phpBB: {urls: 'viewtopic'}
  vBulletin:
  Invision Community: {urls: '/topic/'}
  WordPress: {classes: single-topic, endpoints: /wp/v2/topic/}
urls:
  - '(?i)/(?:forums?|threads?|discussions?|comments|status)/(?=[^/?])'
  - '(?i)//(?:forums?|community|discuss\w*|boards?|bbs)\.(?=[^/]+/[^/?])'
  - '(?i)\b(?:view|show)(?:topic|thread)\b|/t/[^/]+/\d+|/watch\?|/(?:profile|users?|u)/[^/?]'
schema_types: [VideoObject, Comment, Conversation, SocialMediaPosting, DiscussionForumPosting]
og_types: [video, video.other]
twitter_cards: player
sections: [forum, forums, community, discussions, board index]
classes: [postbody, topic-body, message-body, postbit, forum-post, bbp-reply-content]
