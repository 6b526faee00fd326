"""Why something from outside was refused, as a code that a page can word in any language."""

from __future__ import annotations


class Unreadable(ValueError):
    """A save, a file or a link that cannot be used. `detail` names the place or limit at fault."""

    def __init__(self, code: str, detail: str = "") -> None:
        super().__init__(f"{code}: {detail}" if detail else code)
        self.code = code
        self.detail = detail
