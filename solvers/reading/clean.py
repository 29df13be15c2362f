"""Undo what keyboards, chat apps and web pages do to text, without changing what it says."""

import html
import re
import unicodedata
from collections.abc import Iterable, Mapping, Sequence

from solvers.errors import TooLargeError, UnreadableError
from solvers.messages import Message

MAX_BYTES = 256 * 1024
MAX_DEPTH = 20
NOT_TEXT = Message(
    "That is binary data, not text. Send plain text, CSV, JSON or a photo of SET cards. Save a "
    "workbook as CSV, and copy the text out of a PDF."
)

_LOOKALIKES = {
    '"': "“”„‟«»″",
    "'": "‘’‚‛′´",
    "-": "‐‑‒–—―−",
    ",": "、",
    ". ": "。",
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

_CONTROL = re.compile(r"[\x00-\x08\x0e-\x19\x1b-\x1f]")
# Folding would turn 10⁹ into 109 and 1½ into 11⁄2, so these stay as they are, to be refused.
# A run is cut after some accents, since normalizing takes quadratic time on a pile of them.
_FOLDABLE = re.compile(r"[^²³¹¼-¾⁰-₉⅐-⅞]{1,500}[\u0300-\u036f]{0,4}")
_SUIT_SHORTCODE = re.compile(r":(heart|diamond|spade|club)(?:s|_suit)?:", re.IGNORECASE)
_ESCAPES = re.compile(r"(?:\\u[0-9a-fA-F]{4})+")
_ENTITY = re.compile(r"&#?\w{1,8};")
_BRACKET = re.compile(r"[\[\]{}()]")

_BLOCK_TAGS = "p|div|pre|li|ul|ol|tr|h[1-6]|table|thead|tbody|section|blockquote|html|head|body"
_INLINE_TAGS = "td|th|span|code|b|i|em|strong|a|var|tt|font|button|img|meta|sub|samp|kbd|title"
_ATTRIBUTES = r"(?:\s[^<>]{0,400})?"
_MARKUP = (
    ("<", r"(?m)<br>(?=[^\n]{0,400}\|$)", " "),  # within a row of a markdown table
    ("<", r"(?is)<(script|style)\b.*?(?:</\1>|$)", "\n"),
    ("<", r"(?i)</t[dh]>\s*+(?=<t[dh])", "\t"),
    ("<", rf"(?i)<br ?/?>\n?|</(?:{_BLOCK_TAGS})>(?!\n)", "\n"),
    ("<", rf"(?i)</?(?:{_BLOCK_TAGS}|{_INLINE_TAGS}){_ATTRIBUTES}>", " "),
    ("@#/", r"\A\s*<@[!&]?\d{1,20}>|<#\d{1,20}>|https?://[^\s\"<>]+", " "),
    ("@", r"<@[!&]?\d{1,20}>", " @someone "),  # who is named further on may own a card
    ("<", r"<a?(:\w{1,32}:)\d{1,20}>", r"\1"),
    (":", r":regional_indicator_([a-z]):|:keycap_(ten):", r" \1\2 "),
    (":", r":(one|two|three|four|five|six|seven|eight|nine):", r" \1 "),
    ("`", r"(?i)```(?:text|txt|json|csv|py|python|java|js|c|cs|cpp|md|ya?ml)\n", "\n"),
    ("`", r"(?<=[(=,]) ?`([^`]{1,400})`(?=[),;])", r' "\1"'),  # a string in source code
    ("|`*", r"\|\||`|\*\*(?!(?<=\d\*\*)\d|(?<= \*\*) )", " "),  # not 10**9, nor 9H ** 2C
    (".", r"(?i)\.(?:png|jpe?g|gif|svg|webp)\b", " "),
)
_LINE_MARKUP = (
    ("\\", r"(?:\\r)?\\n", "\n"),
    ("\\", r"\\t", "\t"),
    (">#-*+•[", r"(?m)^[ \t]{0,8}(?:(?:>{1,3}|-#|#{1,6}|[-*+•]|\[[ x]\](?= \w)) {1,8})+", ""),
)
_CAMEL_HUMP = re.compile(r"([A-Z](?<=[a-z]{2}.)[a-z]{2})")


def clean(text: str) -> str:
    """Plain text with `\\n` line ends. Refuses what is too long, too deep or not text at all."""
    check_size(len(text))
    if len(text) > MAX_BYTES // 4 and not text.isascii():
        # A file may be in any encoding, so it is measured in the one that suits it best.
        check_size(min(len(text.encode(name, "replace")) for name in ("utf-8", "utf-16-le")))
    text = _ESCAPES.sub(_unescape, text)
    if _CONTROL.search(text):
        raise UnreadableError(NOT_TEXT)
    text = _ENTITY.sub(lambda entity: html.unescape(entity[0]), text)
    text = text.replace("\r\n", "\n")
    if not (text.isascii() and text.isprintable()):
        text = text.translate(_PLAIN)
        text = _FOLDABLE.sub(lambda run: unicodedata.normalize("NFKC", run[0]), text)
    text = substitute(text, _MARKUP)
    check_depth(text)
    text = _SUIT_SHORTCODE.sub(lambda code: _SUIT_SHORTCODES[code[1].lower()], text)
    return _CAMEL_HUMP.sub(r" \1", text)


def plain_lines(text: str) -> str:
    """Remove bullets, and turn a typed "\\n" into a line break. Source code is spared this."""
    return substitute(text, _LINE_MARKUP)


def clean_fields(fields: Mapping[str, str | Sequence[str]]) -> dict[str, str | list[str]]:
    """Clean each text, and each item of a list, on its own."""

    def plain(text: str) -> str:
        return text if text.isascii() and text.isdigit() else plain_lines(clean(text))

    return {
        label: plain(cells) if isinstance(cells, str) else [plain(str(cell)) for cell in cells]
        for label, cells in fields.items()
    }


def substitute(text: str, rules: Iterable[tuple[str, str, str]]) -> str:
    """Apply rules of (characters, pattern, replacement), each if one of its characters occurs."""
    symbols = set(text)
    for signs, pattern, replacement in rules:
        if not symbols.isdisjoint(signs):
            text = re.sub(pattern, replacement, text)
    return text


def check_size(size: int) -> None:
    if size > MAX_BYTES:
        raise TooLargeError(
            Message("That is too long: the limit is {most} KiB of text.", most=MAX_BYTES // 1024)
        )


def _unescape(run: re.Match[str]) -> str:
    """JSON writes "♥" as \\u2665, and a card glyph as a pair of such."""
    return bytes.fromhex(run[0].replace("\\u", "")).decode("utf-16-be", "replace")


def check_depth(text: str) -> None:
    depth = 0
    for bracket in _BRACKET.findall(text):
        depth = depth + 1 if bracket in "[{(" else max(depth - 1, 0)
        if depth > MAX_DEPTH:
            raise TooLargeError(
                Message("The brackets are nested more than {most} deep.", most=MAX_DEPTH)
            )
