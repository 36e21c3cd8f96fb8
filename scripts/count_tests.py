"""Print "N passed, N failed" for a Meson testlog.json, counting cases rather than programs."""

import json
import re
import sys
from pathlib import Path


def count(result: str, tap: str) -> tuple[int, int]:
    """One program's passes and failures. A crash or a leak fails, though no case says so."""
    passed = len(re.findall(r"^ok \d+(?!.*# SKIP)", tap, re.MULTILINE))
    failed = len(re.findall(r"^not ok \d+", tap, re.MULTILINE))
    return passed, failed if result in ("OK", "SKIP") else max(failed, 1)


def main() -> None:
    programs = [json.loads(line) for line in Path(sys.argv[1]).read_text("utf-8").splitlines()]
    counts = [count(program["result"], program["stdout"]) for program in programs]
    print(f"{sum(each[0] for each in counts)} passed, {sum(each[1] for each in counts)} failed")


if __name__ == "__main__":
    main()
