"""Colours a sheet's text as HTML."""
import html
import re

KEYS_OF_SENTENCES = {"if", "else if", "then", "else"}
OPENS_BLOCK = re.compile(r"^(?P<indent>[ -]*)(?P<key>[^#]*?): [|>][+-]?\d?\s*(#.*)?$")
COMMON = r'(?P<text>"[^"]*")|(?P<comment>(?:^|(?<= ))#(?: .*)?$)|(?P<number>(?<![\w.#])\d+(?:\.\d+)?\b)'
IN_SENTENCES = re.compile(COMMON)
IN_YAML = re.compile(COMMON + r"|(?P<key>\b[A-Za-z][\w ]*(?=:(?: |$)))")


def coloured(text):
    lines = []
    block = None
    for line in text.splitlines():
        indent = len(line) - len(line.lstrip(" "))
        if block and (indent > len(block["indent"]) or not line.strip()):
            # Other blocks are levels, pixels and speech, in which a # starts no comment.
            marked = marked_up(line, IN_SENTENCES) if block["key"] in KEYS_OF_SENTENCES else html.escape(line)
        else:
            block = OPENS_BLOCK.match(line)
            marked = marked_up(line, IN_YAML)
        lines.append(marked)
    return "\n".join(lines)


def marked_up(line, tokens):
    pieces, end = [], 0
    for token in tokens.finditer(line):
        pieces += [html.escape(line[end:token.start()]), f'<span class="{token.lastgroup}">{html.escape(token[0])}</span>']
        end = token.end()
    return "".join(pieces) + html.escape(line[end:])
