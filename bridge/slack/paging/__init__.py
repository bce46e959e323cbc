"""Cuts an answer into pages. `pages` is the way in, and the other modules serve it.

One rule shapes them all: a native stream can only be appended to, so whether a character goes on
a page is decided before it is first shown, and nothing that arrives later may change the decision.

- `unfinished` withholds the end of a growing text until its meaning is certain.
- `outline` asks markdown-it what each line is.
- `draft` adds up one page and knows when it is full.
- `cuts` finds a place to break a line that does not fit.
- `fill` feeds lines to a draft, and works out how the next page must begin.
"""
