"""Builds a ROMFS image, from which MicroPython imports twice as fast as from ordinary files."""

_IMAGE, _DATA, _FOLDER, _FILE = 0x14A6B1, 2, 4, 5


def _number(value: int, last: bool = True) -> bytes:
    """Encodes `value` seven bits to a byte, highest first. All but the last set their top bit."""
    higher = _number(value >> 7, last=False) if value >> 7 else b""
    return higher + bytes([value & 127 | (0 if last else 128)])


def _record(kind: int, content: bytes, name: str = "") -> bytes:
    content = (_number(len(name)) + name.encode() if name else b"") + content
    return _number(kind) + _number(len(content)) + content


def _entries(files: dict[str, bytes]) -> bytes:
    folders: dict[str, dict[str, bytes]] = {}
    records = []
    for path, content in files.items():
        name, _, rest = path.partition("/")
        if rest:
            folders.setdefault(name, {})[rest] = content
        else:
            records.append(_record(_FILE, _record(_DATA, content), name))
    records += [_record(_FOLDER, _entries(inside), name) for name, inside in folders.items()]
    return b"".join(records)


def image(files: dict[str, bytes]) -> bytes:
    return _record(_IMAGE, _entries(files))
