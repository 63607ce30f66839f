"""The tables of docs/blender.md, which the tests follow to the letter."""

from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]


def table(first_heading: str) -> list[list[str]]:
    """The rows of the table whose first column has this heading."""
    for block in (ROOT / "docs" / "blender.md").read_text(encoding="utf-8").split("\n\n"):
        if block.startswith(f"| {first_heading} |"):
            return [[cell.strip() for cell in line.split("|")[1:-1]] for line in block.splitlines()[2:]]
    raise LookupError(f"docs/blender.md has no table that begins with '{first_heading}'")
