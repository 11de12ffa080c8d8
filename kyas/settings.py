"""The project's Scrapy settings. The `KYAS_*` ones have their defaults in `kyas.config`."""

BOT_NAME = "kyas"
SPIDER_MODULES = ["kyas.spiders"]
COMMANDS_MODULE = "kyas.commands"
ADDONS = {"kyas.addon.Addon": 100}

ROBOTSTXT_OBEY = True
DOWNLOAD_DELAY = 1.0
DOWNLOAD_DELAY_JITTER = 0.0  # the delay is a minimum, and jitter can halve it
CONCURRENT_REQUESTS_PER_DOMAIN = 2
REACTOR_THREADPOOL_MAXSIZE = 300  # a look-up of a name that hangs keeps its thread
CONCURRENT_ITEMS = 1  # a response gives one page, and Scrapy starts this many tasks for each

DOWNLOAD_HANDLERS = {"data": None, "file": None, "ftp": None, "s3": None}
DOWNLOAD_VERIFY_CERTIFICATES = True
DOWNLOAD_MAXSIZE = 50 * 1024 * 1024  # also bounds a body once decompressed
DOWNLOAD_WARNSIZE = 0
DOWNLOAD_TIMEOUT = 60
REDIRECT_MAX_TIMES = 10
TELNETCONSOLE_ENABLED = False
REMOTE_CONTROL_ENABLED = False

# No Accept-Language: Scrapy's "en" would have sites answer in translation.
DEFAULT_REQUEST_HEADERS = {"Accept": "text/html,application/xhtml+xml,*/*;q=0.8"}
FEED_EXPORT_ENCODING = "utf-8"
FEED_EXPORTERS = {"csv": "kyas.exporters.CsvItemExporter", "xml": "kyas.exporters.XmlItemExporter"}
