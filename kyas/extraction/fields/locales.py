from kyas.documents.locales import Conventions as Conventions
from kyas.documents.locales import conventions as conventions
from kyas.documents.locales import conventions_of as conventions_of
from kyas.documents.locales import country_codes as country_codes
