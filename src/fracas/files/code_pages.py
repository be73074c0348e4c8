"""Which code page a file is in, when all there is to go on may be one name.

Statistical detectors need sentences. Here each reading is judged by whether its words could be words.
"""

import locale
import re

WESTERN = "cp1252"
MOST_SAMPLES = 300
PUNCTUATION = "\xa0•·\u2018\u2019“”„«»\u2013—…\xd7°½¿¡©®™€\u3000、。・"
WEST = ["àâæçéèêëîïôœùûüÿ", "äöüßé", "áéíñóúü", "áàâãçéêíóôõú", "àèéìòù", "æøåäöé", "áðéíóúýÞæö"]
CENTRAL = ["ąćęłńóśźż", "áčďéěíňóřšťúůýžäľô", "áéíóöőúüű", "ăâîşţ", "čćđšž"]
# The usual letters of each language that a page serves. Of equally good readings the first wins.
LATIN = {WESTERN: WEST, "cp1254": ["çğ\u0131İöşüâ"], "cp1250": CENTRAL, "cp1257": ["ąčęėįšųūžāēģīķļņ"]}
LATIN_OFF_WINDOWS = {"mac_roman": WEST, "cp850": WEST}
OTHER_ALPHABETS = {
    "cp1251": "[\u0430-\u044f\u0451\u0454\u0456\u0457]",
    "cp1253": "[\u03ac-\u03af\u03b1-\u03c9\u03cc-\u03ce]",
    "cp1255": "[\u05d0-\u05ea]",
    "cp1256": "[\u0621-\u064a]",
}
# The first bytes of the characters in everyday use.
DOUBLE_BYTE = {
    "cp932": rb"\x81\x5b|[\x82\x83\x88-\x98].",
    "cp949": rb"[\xb0-\xc8][\xa1-\xfe]",
    "gbk": rb"[\xb0-\xd7][\xa1-\xfe]",
    "cp950": rb"[\xa4-\xc6].",
}
PAGES = [*LATIN, "cp1251", "cp1253", "cp932", "cp949", "cp1255", "cp1256", "gbk", "cp950", *LATIN_OFF_WINDOWS]
# Marks that cannot be right: a final form inside a word, or a Greek word with no accent or with two.
MISSPELLINGS = {
    "cp1251": re.compile("^[\u044a\u044b\u044c]|^[^\u0430\u0435\u0438\u043e\u0443\u044b\u044d-\u0457]{3,}$"),
    "cp1253": re.compile("\u03c2.|^[\u03b1-\u03c9]{3,}$|[^\u03b1-\u03c9].*[^\u03b1-\u03c9]"),
    "cp1255": re.compile("[\u05da\u05dd\u05df\u05e3\u05e5].|[\u05db\u05de\u05e0\u05e6]$"),
}


def guess(data: bytes) -> tuple[str, bool]:
    """The likeliest page, and whether it is beyond doubt."""
    lines = [line for line in data.splitlines() if not line.isascii()][:MOST_SAMPLES]
    sample = b"\n".join(line[:2000].rpartition(b" ")[0] if len(line) > 2000 else line for line in lines)
    readings = {}
    for page in sorted(PAGES, key=lambda page: page != locale.getencoding()):
        try:
            data.decode(page)
            text = sample.decode(page)
        except UnicodeError:
            continue
        readings[page] = (_soundness(text, page), text)
    best = max(readings, key=lambda page: readings[page][0])
    rivals = {text for score, text in readings.values() if score == readings[best][0]}
    return best, readings[best][0] == 1 and len(rivals) == 1


def _soundness(text: str, page: str) -> float:
    # An apostrophe may stand inside a word, but other punctuation only at its edge.
    runs = re.findall(r"[A-Za-z\x80-\U0010ffff]+", re.sub("[\xa0\u2019\u2013—]", " ", text))
    words = [word for run in runs if not (word := run.strip(PUNCTUATION)).isascii()][:MOST_SAMPLES]
    # Hebrew and Arabic, which have no capitals, look like lower-case Cyrillic or Greek. Names have capitals.
    uncapitalised = page in OTHER_ALPHABETS and all(word.islower() for word in words)
    return sum(_could_be_a_word(word, page) for word in words) / (len(words) + uncapitalised) if words else 1


def _could_be_a_word(word: str, page: str) -> bool:
    if page in DOUBLE_BYTE:
        return all(re.fullmatch(DOUBLE_BYTE[page], letter.encode(page, "replace")) for letter in word)
    if page in OTHER_ALPHABETS:
        cased = word.lower() == word.upper() or word.istitle() or word.islower()
        misspelt = page in MISSPELLINGS and MISSPELLINGS[page].search(word.lower())
        return cased and not misspelt and bool(re.fullmatch(f"{OTHER_ALPHABETS[page]}+", word.lower()))
    accented = [letter for letter in word if not letter.isascii()]
    stray_capital = re.search("[a-z]", word) and any(each.isupper() for each in word[1:] if each in accented)
    if len(accented) == len(word) > 1 or stray_capital:
        return False
    return any(set(accented) <= {*letters, *letters.upper()} for letters in (LATIN | LATIN_OFF_WINDOWS)[page])
