"""The language a text is written in, which is often not the one its template declares."""

from __future__ import annotations

import re
from collections import Counter

_COMMON_WORDS = {
    "id": "yang dan di dengan dari untuk ini itu pada adalah dalam tidak juga oleh sebagai akan "
    "atau karena bisa sudah saat merupakan para secara sampai hingga lalu yg setelah seperti "
    "bahwa yaitu",
    "ms": "yang dan di dengan dari untuk ini itu pada adalah dalam tidak juga oleh sebagai akan "
    "atau kerana sudah merupakan para secara sampai hingga lalu setelah seperti iaitu "
    "sahaja bahawa berbeza muzik mahu wang",
    "jv": "lan ing sing kang iku iki kuwi saka karo kanggo ora ana uga yaiku utawa bisa wis dadi "
    "yen amarga nanging ning akeh kanthi marang ingkang punika saking kaliyan wonten menika",
    "su": "jeung anu nu ka ti dina ieu eta teu aya oge pikeun atawa bisa geus ku teh mah kana "
    "sareng nyaeta nyaéta éta ogé téh urang tina sok hiji mangrupa di",
    "min": "nan jo dari untuak iko itu pado adolah dalam indak juo dek sabagai atau karano bisa "
    "alah ado urang di dan ka ko banyak awak sarato marupokan",
    "en": "the and of to in is that with for are as was it by from this on or be an which has its",
    "nl": "de het een en van in is dat op met voor zijn die te wordt aan ook uit door als bij naar",
    "de": "der die das und ist von mit den ein eine zu im für auf nicht wird sich auch dem aus in",
    "fr": "le la les et de des du un une est dans pour que qui sur avec au par en sont pas",
    "es": "el la los las y de del un una es en que para con por se su al como más",
    "pt": "o os as e de do da dos um uma é em que para com por se no na não",
    "it": "il la le gli e di del della un una è in che per con da si sono non nel",
}
_LANGUAGES_OF: dict[str, list[str]] = {}
for _language, _words in _COMMON_WORDS.items():
    for _word in _words.split():
        _LANGUAGES_OF.setdefault(_word, []).append(_language)

_WORD = re.compile(r"\w+")
_SAMPLE = 2000


def detect_language(text: str, declared: str | None = None) -> str | None:
    """An ISO 639 code. The declared language decides where the text says too little."""
    words = _WORD.findall(text[:_SAMPLE].lower())
    votes = Counter(language for word in words for language in _LANGUAGES_OF.get(word, ()))
    # Of two languages with the same words, the one listed first has more writers.
    best = max(_COMMON_WORDS, key=lambda language: (votes[language], language == declared))
    if declared in _COMMON_WORDS:
        return best if votes[best] >= max(2, votes[declared] * 1.1) else declared
    enough = max(2, len(words) * (0.15 if declared else 0.04))
    return best if votes[best] >= enough else declared
