"""Splitting a message into words, the same for the learned heads and the grammar."""

import re

_WORD = re.compile(
    r"""(?P<literal>"[^"]*"|“[^“”]*”|\b\w{2,9}://\S+|www\.\S+)"""
    r"|[^\s,.;:?!]+(?:(?:[.:?!]+|(?<=\d),(?=\d))[^\s,.;:?!]+)*|[,.;:?!]+"
)


def split_words(text: str) -> list[re.Match[str]]:
    """A quotation or a link is one word, which has the group `literal`. So is a run of marks."""
    return list(_WORD.finditer(text))
