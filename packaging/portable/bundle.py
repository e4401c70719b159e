"""Gathers the programs and all that they load into two folders, "headless" and "window", which work wherever
they are put on a machine with glibc 2.28. The second is laid over the first.
"""

from __future__ import annotations

import argparse
import json
import os
import re
import shutil
import subprocess
import sys
from dataclasses import dataclass, field
from pathlib import Path

OLDEST_GLIBC = (2, 28)
# Not lib/ itself, where the libraries would clash with those of a conda environment.
PRIVATE = Path("lib/tfbuild")
PARTS_OF_GLIBC = re.compile(r"(ld(64|-linux[\w-]*)|lib(c|m|dl|rt|pthread|resolv|util))\.so")
PLUGINS = [
    "iconengines/libqsvgicon.so",
    "imageformats/libqsvg.so",
    "platforminputcontexts/libcomposeplatforminputcontextplugin.so",
    "platforminputcontexts/libibusplatforminputcontextplugin.so",
    "platforms/libqoffscreen.so",
    "platforms/libqxcb.so",
    "platformthemes/libqxdgdesktopportal.so",
]
FONTS = ["DejaVuSans.ttf", "DejaVuSans-Bold.ttf", "DejaVuSansMono.ttf", "DejaVuSansMono-Bold.ttf"]
HERE = Path(__file__).parent


def output_of(*command: str | Path) -> str:
    return subprocess.run(command, check=True, stdout=subprocess.PIPE, text=True).stdout


def with_system_paths(content: bytes, prefix: Path) -> bytes:
    """conda writes its own folder into libraries that read settings, such as those of fonts and keyboards."""
    old = os.fsencode(prefix)

    def corrected(text: re.Match[bytes]) -> bytes:
        new = text[0].replace(old + b"/etc", b"/etc").replace(old + b"/var", b"/var").replace(old, b"/usr")
        return new.ljust(len(text[0]), b"\0")

    return re.sub(re.escape(old) + rb"[^\0]*", corrected, content)


def require_old_glibc(binary: Path) -> None:
    wanted = re.findall(rb"\0GLIBC_(\d+)\.(\d+)", binary.read_bytes())
    if any((int(major), int(minor)) > OLDEST_GLIBC for major, minor in wanted):
        sys.exit(f"{binary} needs a glibc newer than 2.28. Delete the toolchain, and run this again.")


@dataclass
class Bundle:
    folder: Path
    toolchain: Path
    libraries: set[str]  # its own, and those of the bundle below it
    origins: list[Path] = field(default_factory=list)

    @property
    def private(self) -> Path:
        return self.folder / PRIVATE

    def add_file(self, origin: Path, name: str) -> Path:
        target = self.private / name
        target.parent.mkdir(parents=True, exist_ok=True)
        shutil.copyfile(origin, target)
        self.origins.append(origin.resolve())
        return target

    def add_binary(self, origin: Path, name: str) -> None:
        target = self.add_file(origin, name)
        target.chmod(0o755)
        output_of(next((self.toolchain / "bin").glob("*-conda-linux-gnu-strip")), "--strip-unneeded", target)
        search_path = "$ORIGIN" + "/.." * name.count("/")
        output_of("patchelf", "--force-rpath", "--set-rpath", search_path, target)
        target.write_bytes(with_system_paths(target.read_bytes(), self.toolchain))
        require_old_glibc(target)
        for library in output_of("patchelf", "--print-needed", target).split():
            if library not in self.libraries and not PARTS_OF_GLIBC.match(library):
                self.libraries.add(library)
                self.add_binary(self.toolchain / "lib" / library, library)

    def add_component(self, build: Path, component: str, program: str) -> None:
        output_of("cmake", "--install", build, "--component", component, "--prefix", self.folder)
        installed = self.folder / "bin" / program
        self.add_binary(installed, program)
        installed.unlink()
        installed.symlink_to(".." / PRIVATE / program)

    def add_licences(self, environments: list[Path], package_name: str) -> None:
        folder = self.folder / "share/doc" / package_name / "licences"
        lines = ["These come from conda-forge, whose feedstock of each package names its source code.\n\n"]
        for environment in environments:
            for record in sorted(environment.glob("conda-meta/*.json")):
                package = json.loads(record.read_text())
                if {environment / file for file in package["files"]}.isdisjoint(self.origins):
                    continue
                lines.append(
                    f"{package['name']} {package['version']} {package['build']}: {package['license']}\n"
                )
                texts = Path(package["link"]["source"], "info/licenses")
                if texts.is_dir():
                    shutil.copytree(texts, folder / package["name"])
        (folder / "README").write_text("".join(lines))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--build", type=Path, required=True)
    parser.add_argument("--toolchain", type=Path, required=True, help="the conda environment that built it")
    parser.add_argument("--fonts", type=Path, required=True, help="a conda environment with DejaVu")
    parser.add_argument("--to", type=Path, required=True)
    args = parser.parse_args()
    toolchain = args.toolchain.resolve()
    environments = [toolchain, args.fonts.resolve()]

    headless = Bundle(args.to / "headless", toolchain, set())
    headless.add_component(args.build, "headless", "tfbuild")
    headless.add_file(toolchain / "share/qt6/translations/qtbase_pt_BR.qm", "translations/qtbase_pt_BR.qm")
    (headless.private / "qt.conf").write_text(
        "[Paths]\nPrefix = .\nPlugins = plugins\nTranslations = translations\n"
    )
    headless.add_licences(environments, "tfbuild")

    window = Bundle(args.to / "window", toolchain, set(headless.libraries))
    window.add_component(args.build, "window", "tfbuild-gui")
    for plugin in PLUGINS:
        window.add_binary(toolchain / "lib/qt6/plugins" / plugin, f"plugins/{plugin}")
    for font in FONTS:
        window.add_file(args.fonts / "fonts" / font, f"fonts/{font}")
    window.add_file(HERE / "fonts.conf", "fonts/fonts.conf")
    window.add_licences(environments, "tfbuild-gui")


if __name__ == "__main__":
    main()
