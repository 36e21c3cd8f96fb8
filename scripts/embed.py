#!/usr/bin/env python3
"""Write a C table of files, so that the game is one binary: embed.py OUTPUT NAME FILE ..."""

import sys
from pathlib import Path

BYTES_PER_LINE = 32


def array(index: int, data: bytes) -> str:
    """The bytes, and a zero after them so that text can be used as it is."""
    data += b"\0"
    lines = (data[start:start + BYTES_PER_LINE] for start in range(0, len(data), BYTES_PER_LINE))
    body = ",\n".join(",".join(map(str, line)) for line in lines)
    return f"static const unsigned char FILE_{index}[] = {{\n{body}}};\n"


def main() -> None:
    output, *arguments = sys.argv[1:]
    names, paths = arguments[::2], arguments[1::2]
    arrays = "".join(array(i, Path(path).read_bytes()) for i, path in enumerate(paths))
    rows = "".join(f'{{"{name}", FILE_{i}, sizeof FILE_{i} - 1}},\n'
                   for i, name in enumerate(names))
    Path(output).write_text(
        f'#include "core/asset.h"\n{arrays}const Asset ASSETS[] = {{\n{rows}{{0}}}};\n')


if __name__ == "__main__":
    main()
