"""The project that `parlour new` writes, with Magpie added as the guide says."""

import shutil
import tomllib
from pathlib import Path

from server import Server

PIG = '.with::<pig::Pig>("pig", include_str!("../boards/pig.js"))'
MAGPIE = '.with::<magpie::Magpie>("magpie", include_str!("../boards/magpie.js"))'


def write(server: Server, project: Path) -> Path:
    """Gives the source that the release was built from, which is where the project depends on it."""
    server.command("new", project)
    manifest = project / "Cargo.toml"
    source = Path(tomllib.loads(manifest.read_text())["dependencies"]["parlour"]["path"])

    examples = source / "examples/games"
    shutil.copytree(examples / "src/magpie", project / "src/magpie")
    for file in ["boards/magpie.js", "tests/magpie.rs"]:
        shutil.copyfile(examples / file, project / file)
    replace(project / "tests/magpie.rs", "parlour_examples::", "my_games::")
    replace(project / "src/lib.rs", "pub mod pig;", "pub mod magpie;\npub mod pig;")
    replace(project / "src/lib.rs", PIG, f"\n        {PIG}\n        {MAGPIE}")

    # Under its own name, Cargo would take the manifest for a package of this repository. The lock file is left out
    # because the check of the project uses the checkout's.
    replace(manifest, str(source), "{parlour}")
    manifest.rename(project / "Cargo.toml.in")
    (project / "Cargo.lock").unlink()
    return source


def replace(file: Path, old: str, new: str) -> None:
    text = file.read_text()
    if old not in text:
        raise RuntimeError(f"{file} no longer has {old}")
    file.write_text(text.replace(old, new))
