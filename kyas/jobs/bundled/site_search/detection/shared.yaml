# What the rules of all domains share. Each domain's file lists its pages on each platform.
model: detection/text.npz

platforms:
  WordPress:
    generators: wordpress
    classes: [wp-block-group, wp-block-image, wp-site-blocks]
    paths: [/wp-content/, /wp-json/, rest_route=/]
    robots: /wp-admin
  Drupal:
    generators: drupal
    classes: [region-content, region-header]
    paths: /sites/default/files/
    robots: [/node/add, /filter/tips]
  Adobe Experience Manager:
    classes: aem-grid
    attributes: data-cmp-
    paths: [/content/dam/, /etc.clientlibs/]
  Salesforce Experience Cloud: {attributes: data-aura-, paths: /sfsites/}
  Ghost: {generators: ghost, robots: /ghost/}
  Blogger: {generators: blogger}
  HubSpot: {generators: hubspot, robots: /_hcms/}
  Squarespace: {paths: squarespace.com/, classes: sqs-block}
  Shopify:
    classes: shopify-section
    paths: [/cdn/shop/, cdn.shopify.com/]
    robots: /a/downloads/-/
  Magento: {classes: [catalog-product-view, catalog-category-view], robots: /catalogsearch/}
  Discourse: {generators: discourse, robots: /user-api-key}
  XenForo: {classes: [p-pagewrapper, p-body-pagecontent], robots: /find-new/}
  phpBB: {classes: phpbb}
  vBulletin: {generators: vbulletin}
  Invision Community: {classes: ipsapp}
  Zendesk: {paths: /hc/theming_assets/, robots: /hc/activity}
  Intercom: {paths: intercomassets.com/}
  Freshdesk: {robots: /support/tickets}
  Help Scout: {paths: helpscoutdocs.com/}
  Sphinx: {classes: [rst-content, sphinxsidebar], paths: _static/doctools.js}
  MkDocs: {generators: mkdocs}
  Docusaurus: {generators: docusaurus}
  Docsy: {classes: td-main}
  VitePress: {generators: [vitepress, vuepress]}
  Starlight: {generators: starlight}
  GitBook: {generators: gitbook}
  Mintlify: {generators: mintlify}
  API reference tools: {generators: [doxygen, javadoc, rustdoc, docbook, antora, exdoc]}
  Moodle: {paths: /theme/yui_combo.php}

subtypes:
  Article: [AdvertiserContentArticle, NewsArticle, Report, SatiricalArticle, ScholarlyArticle,
            SocialMediaPosting, TechArticle]
  NewsArticle: [AnalysisNewsArticle, AskPublicNewsArticle, BackgroundNewsArticle,
                OpinionNewsArticle, ReportageNewsArticle, ReviewNewsArticle]
  ScholarlyArticle: MedicalScholarlyArticle
  SocialMediaPosting: [BlogPosting, DiscussionForumPosting]
  BlogPosting: LiveBlogPosting
  TechArticle: APIReference
  Comment: [Answer, CorrectionComment, Question]
  Review: [ClaimReview, CriticReview, EmployerReview, Recommendation, UserReview]
  HowTo: Recipe
  LearningResource: [Course, Quiz, Syllabus]
  SoftwareApplication: [MobileApplication, VideoGame, WebApplication]
  Product: [DietarySupplement, IndividualProduct, ProductCollection, ProductGroup, ProductModel,
            SomeProducts, Vehicle]
  Vehicle: [BusOrCoach, Car, Motorcycle]
  Offer: [AggregateOffer, OfferForLease, OfferForPurchase]
  Service: [BroadcastService, CableOrSatelliteService, FinancialProduct, FoodService,
            GovernmentService, TaxiService, WebAPI]
  FinancialProduct: [BankAccount, InvestmentOrDeposit, LoanOrCredit, PaymentCard]
  Event: [BusinessEvent, ChildrensEvent, ComedyEvent, ConferenceEvent, CourseInstance, DanceEvent,
          EducationEvent, EventSeries, ExhibitionEvent, Festival, FoodEvent, Hackathon,
          LiteraryEvent, MusicEvent, SaleEvent, ScreeningEvent, SocialEvent, SportsEvent,
          TheaterEvent, VisualArtsEvent]
  Legislation: LegislationObject
  DigitalDocument: [NoteDigitalDocument, PresentationDigitalDocument, TextDigitalDocument]

weak_types: [Article, CollectionPage, Comment, FAQPage, ItemList, Offer, Question, Review,
             SoftwareApplication, VideoObject]
ignored_types: [Brand, Organization, Person]

none:
  description: >-
    An index of other pages, search results, a ranking or a table, or a page about the site itself,
    such as contact, jobs or sign-in.
  platforms:
    WordPress:
      classes: [blog, category, tag, author, search-results, error404]
      endpoints: [/wp/v2/categories/, /wp/v2/tags/, /wp/v2/users/]
    Drupal: {classes: [path-taxonomy, path-search]}
    Ghost: {classes: [home-template, tag-template, author-template]}
  urls:
    - '(?i)/(?:tags?|topics?|categor(?:y|ies)|authors?|sections?)/[^/?]+/?(?:\?|$)'
    - '(?i)/(?:blogs?|news|newsroom|articles|archives?|latest|events|search)/?(?:\?|$)'
    - '(?i)/(?:about(?:-us)?|contact(?:-us)?|team|careers|jobs|log-?in|sign-?(?:in|up))/?(?:\?|$)'
    - '(?i)/page/\d+'
  schema_types: [AboutPage, CollectionPage, ContactPage, ItemList, JobPosting, SearchResultsPage]
  titles: '(?i)^(?:about us|contact(?: us)?|careers|(?:sign|log) ?in|page not found|search results)$|\barchives?$|^list of\b|\blatest\b.*\bnews\b'
