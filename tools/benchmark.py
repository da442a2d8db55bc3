"""Time battlemap against its targets and its peers: `python tools/benchmark.py [SECTION ...]`."""

import argparse
import ast
import importlib
import sys
from pathlib import Path

TOOLS = Path(__file__).resolve().parent


def sections() -> list[str]:
    """The modules in `benchmarks/` that define `run()`, found without importing them."""
    return [
        path.stem
        for path in sorted((TOOLS / "benchmarks").glob("*.py"))
        if any(
            isinstance(node, ast.FunctionDef) and node.name == "run"
            for node in ast.parse(path.read_text(encoding="utf-8")).body
        )
    ]


def main() -> None:
    known = sections()
    parser = argparse.ArgumentParser(description="Time battlemap against its targets and its peers.")
    parser.add_argument("sections", nargs="*", metavar="SECTION", help=f"{', '.join(known)} (default: all)")
    chosen = parser.parse_args().sections or known
    for name in chosen:
        if name not in known:
            parser.error(f"there is no section {name!r}; choose from {', '.join(known)}")
    sys.path.insert(0, str(TOOLS.parent))
    for name in chosen:
        print(f"## {name.replace('_', ' ').capitalize()}\n", flush=True)
        importlib.import_module(f"tools.benchmarks.{name}").run()
        print()


if __name__ == "__main__":
    main()
