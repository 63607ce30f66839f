"""Lays out the Unity package: unity_package.py FOLDER LIBRARY..."""

import json
import shutil
import sys
import uuid
from pathlib import Path

SOURCE = Path(__file__).resolve().parent / "Lunge"
ROOT = SOURCE.parents[2]
# By a library's suffix: Unity's names for the editor's system and for the player's.
PLATFORMS = {".so": ("Linux", "Linux64"), ".dll": ("Windows", "Win64")}
IMPORTERS = {".cs": "MonoImporter", ".asmdef": "AssemblyDefinitionImporter", ".json": "PackageManifestImporter"}
PLUGIN = """PluginImporter:
  serializedVersion: 2
  platformData:
  - first:
      Any:
    second:
      enabled: 0
      settings: {{}}
  - first:
      Editor: Editor
    second:
      enabled: 1
      settings:
        CPU: x86_64
        DefaultValueInitialized: true
        OS: {0}
  - first:
      Standalone: {1}
    second:
      enabled: 1
      settings:
        CPU: x86_64
"""


def meta(path: Path, address: str) -> str:
    """Unity ignores a package's file if it has none. The GUID follows from the address, so upgrades keep it."""
    head = f"fileFormatVersion: 2\nguid: {uuid.uuid5(uuid.NAMESPACE_URL, address).hex}\n"
    if path.suffix in PLATFORMS:
        return head + PLUGIN.format(*PLATFORMS[path.suffix])
    folder = "folderAsset: yes\n" if path.is_dir() else ""
    return f"{head}{folder}{IMPORTERS.get(path.suffix, 'DefaultImporter')}:\n  externalObjects: {{}}\n"


def make(folder: Path, libraries: list[Path]) -> None:
    if folder.exists():
        shutil.rmtree(folder)
    shutil.copytree(SOURCE, folder, ignore=shutil.ignore_patterns("*.csproj", "*.meta"))
    shutil.copy(ROOT / "LICENSE", folder)
    licences = ROOT / "build/sources/licences"  # of what scripts/build put inside the libraries
    if licences.exists():
        shutil.copytree(licences, folder / "Licences")
    for library in libraries:
        plugins = folder / "Plugins" / PLATFORMS[library.suffix][0]
        plugins.mkdir(parents=True)
        shutil.copy(library, plugins / f"liblunge{library.suffix}")
    name = json.loads((folder / "package.json").read_text(encoding="utf-8"))["name"]
    for path in list(folder.rglob("*")):
        text = meta(path, f"{name}/{path.relative_to(folder).as_posix()}")
        path.with_name(path.name + ".meta").write_text(text, encoding="utf-8", newline="\n")


if __name__ == "__main__":
    if len(sys.argv) < 3:
        sys.exit(__doc__)
    make(Path(sys.argv[1]), [Path(each) for each in sys.argv[2:]])
