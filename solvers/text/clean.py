"""Undo what keyboards, chat apps and web pages do to text, without changing what it says."""

import html
import re
import unicodedata

from solvers.errors import TooLargeError
from solvers.text.decode import MAX_BYTES, check_is_text, check_size

MAX_DEPTH = 20

_LOOKALIKES = {
    '"': "“”„‟«»″",
    "'": "‘’‚‛′´",
    "-": "‐‑‒–—―−",
    ",": "、",
    "[": "【",
    "]": "】",
    "\n": "\r\v\f\x85\u2028\u2029",
    "♥": "♡❤",
    "♦": "♢◆◇",
    "♠": "♤",
    "♣": "♧",
    "10": "🔟",
    "A": "🅰",
    " ": "\u200b",
    "": "\u200c\u200d\u200e\u200f\u202a\u202b\u202c\u2060\ufeff\ufe0e\ufe0f\u20e3\xad\x1a",
}
_PLAIN = str.maketrans({odd: plain for plain, odds in _LOOKALIKES.items() for odd in odds})
_SUIT_SHORTCODES = {"heart": "♥", "diamond": "♦", "spade": "♠", "club": "♣"}

# Folding would turn 10⁹ into 109 and 1½ into 11⁄2, so these stay as they are, to be refused.
_FOLDABLE = re.compile(r"[^²³¹¼-¾⁰-₉⅐-⅞]+")
_SHORTCODE = re.compile(r":(heart|diamond|spade|club)(?:s|_suit)?:", re.IGNORECASE)
_ESCAPES = r"(?:\\u[0-9a-fA-F]{4})+"
_ENTITY = re.compile(r"&#?\w{1,8};")
_TABLE_ROW = r"(?m)^\|.*"
_MARKUP = (
    (re.compile(r"(?:\\r)?\\n"), "\n"),
    (re.compile(r"\\t"), "\t"),
    (re.compile(r"<br ?/?>|</(?:p|div|pre|li|tr)>", re.IGNORECASE), "\n"),
    (re.compile(r"</?(?:p|div|pre|li|ul|ol|tr|td|span|code|b|em|strong)>", re.IGNORECASE), " "),
    (re.compile(r"<(?:@[!&]?|#)\d{1,20}>|@[A-Za-z]{3,32}\b|https?://\S+"), " "),
    (re.compile(r"<a?(:\w{1,32}:)\d{1,20}>"), r"\1"),
    (re.compile(r":regional_indicator_([a-z]):|:keycap_(ten):"), r" \1\2 "),
    (re.compile(r"```(?:text|txt|json|csv|py|python|java|js|c|cs|cpp|md|ya?ml)\n"), "\n"),
    (re.compile(r"\|\||~~|`|\*\*(?<!\d\*\*)|\*\*(?!\d)"), " "),  # 10**9 is not bold
    (re.compile(r"\.(?:png|jpe?g|gif|svg|webp)\b", re.IGNORECASE), " "),
    (re.compile(r"([A-Z](?<=[a-z]{2}.)[a-z]{2})"), r" \1"),  # tableCard
    (
        re.compile(
            r"^[ \t]{0,8}(?:(?:>{1,3}|-#|#{1,6}|[-*+•]|\[[ x]\](?= \w)) {1,8})+", re.MULTILINE
        ),
        "",
    ),
)
_BRACKET = re.compile(r"[\[\]{}()]")


def clean(text: str) -> str:
    """Plain text with `\\n` line ends. Refuses what is too long, too deep or not text at all."""
    check_size(len(text))
    if len(text) > MAX_BYTES // 4 and not text.isascii():
        # A file may be in any encoding, so it is measured in the one that suits it best.
        check_size(min(len(text.encode(name, "replace")) for name in ("utf-8", "utf-16-le")))
    if "\\u" in text:
        text = re.sub(_ESCAPES, _unescape, text)
    check_is_text(text)
    text = _ENTITY.sub(lambda entity: html.unescape(entity[0]), text)
    text = text.replace("\r\n", "\n").translate(_PLAIN)
    if not text.isascii():
        text = _FOLDABLE.sub(lambda run: unicodedata.normalize("NFKC", run[0]), text)
    if "<br>" in text:
        text = re.sub(_TABLE_ROW, lambda row: row[0].replace("<br>", " "), text)
    for pattern, replacement in _MARKUP:
        text = pattern.sub(replacement, text)
    _check_depth(text)
    return _SHORTCODE.sub(lambda code: _SUIT_SHORTCODES[code[1].lower()], text)


def _unescape(run: re.Match[str]) -> str:
    """JSON writes "♥" as \\u2665, and a card glyph as a pair of such."""
    return bytes.fromhex(run[0].replace("\\u", "")).decode("utf-16-be", "replace")


def _check_depth(text: str) -> None:
    depth = 0
    for bracket in _BRACKET.findall(text):
        depth = depth + 1 if bracket in "[{(" else max(depth - 1, 0)
        if depth > MAX_DEPTH:
            raise TooLargeError(f"The brackets are nested more than {MAX_DEPTH} deep.")
