"""Reads what the installed packages say of themselves, and finds what TensorFlow needs and does not have."""

from __future__ import annotations

import importlib
import importlib.metadata
import os
import re
from dataclasses import dataclass
from typing import Any

# Of the packages that hold the module "tensorflow". On Arm, some of them only name another.
TENSORFLOW = re.compile(r"(intel-|nvidia-)?(tensorflow|tf-nightly)(-(cpu|gpu|rocm|aarch64|cpu-aws|avx512))?")


def normal(name: str) -> str:
    return re.sub(r"[-_.]+", "-", name).lower()


def requirement_class() -> Any:
    """TensorFlow needs "packaging", and pip has a copy. With neither, no requirement can be judged."""
    for module in ("packaging.requirements", "pip._vendor.packaging.requirements"):
        try:
            return importlib.import_module(module).Requirement
        except Exception:  # It may be what is broken.
            continue
    return None


@dataclass
class Package:
    name: str
    version: str
    folder: str
    requires: list[str]
    distribution: importlib.metadata.Distribution

    @property
    def is_from_conda(self) -> bool:
        return (self.distribution.read_text("INSTALLER") or "").strip() == "conda"

    def files(self) -> list[str]:
        lines = (self.distribution.read_text("RECORD") or "").splitlines()
        return [line.rsplit(",", 2)[0] for line in lines]

    def holds_tensorflow(self) -> bool:
        return bool(TENSORFLOW.fullmatch(self.name)) and "tensorflow/__init__.py" in (
            self.files() or ["tensorflow/__init__.py"]
        )

    def to_json(self) -> dict[str, Any]:
        return {
            "name": self.name,
            "version": self.version,
            "folder": self.folder,
            "conda": self.is_from_conda,
        }


class Packages:
    def __init__(self) -> None:
        self.parse = requirement_class()
        # In the order of the path, so the first of a name is the one that is imported.
        self.copies: dict[str, list[Package]] = {}
        for distribution in importlib.metadata.distributions():
            try:
                about = distribution.metadata
                package = Package(
                    name=normal(about["Name"]),
                    version=about["Version"],
                    folder=str(distribution.locate_file("")),
                    requires=about.get_all("Requires-Dist") or [],
                    distribution=distribution,
                )
            except Exception:  # An interrupted pip leaves records with nothing in them.
                continue
            self.copies.setdefault(package.name, []).append(package)
        self.used = {name: copies[0] for name, copies in self.copies.items()}
        holders = [package for package in self.used.values() if package.holds_tensorflow()]
        # One in a later folder is hidden whole, and does no harm.
        self.tensorflows = [package for package in holders if package.folder == holders[0].folder]
        self.needed = list(self.tensorflows)

    def parsed(self, texts: list[str]) -> list[Any]:
        """Those that hold here, without any extra."""
        requirements = []
        for text in texts if self.parse else []:
            try:
                requirement = self.parse(text)
                if not requirement.marker or requirement.marker.evaluate({"extra": ""}):
                    requirements.append(requirement)
            except ValueError:  # Old packages have some that are no longer valid.
                continue
        return requirements

    def demands(self, limits: list[str]) -> dict[str, list[tuple[Package | None, Any]]]:
        """By name, all that TensorFlow, the packages that it needs, and the app's limits ask for."""
        demands: dict[str, list[tuple[Package | None, Any]]] = {}
        for package in self.needed:  # It grows meanwhile.
            for requirement in self.parsed(package.requires):
                name = normal(requirement.name)
                if name not in demands and name in self.used:
                    self.needed.append(self.used[name])
                demands.setdefault(name, []).append((package, requirement.specifier))
        for limit in self.parsed(limits):
            demands.get(normal(limit.name), []).append((None, limit.specifier))
        return demands

    def conflict(self, name: str, demands: list[tuple[Package | None, Any]]) -> dict[str, Any] | None:
        def unmet_by(package: Package | None) -> list[tuple[Package | None, Any]]:
            return [demand for demand in demands if package is None or not fits(package.version, demand[1])]

        unmet = unmet_by(self.used.get(name))
        if not unmet:
            return None
        asker, specifier = unmet[0]
        hidden = [copy for copy in self.copies.get(name, [])[1:] if not unmet_by(copy)]
        return {
            "name": name,
            "asker": asker.name if asker else "",
            "asked": str(specifier),
            "fitting": tightest([str(part) for _, parts in demands for part in parts]),
            "hidden_copy": hidden[0].to_json() if hidden else None,
        }

    def describe(self, limits_by_series: dict[str, list[str]]) -> dict[str, Any]:
        series = ".".join(self.tensorflows[0].version.split(".")[:2]) if self.tensorflows else ""
        demands = self.demands(limits_by_series.get(series, []))
        conflicts = [self.conflict(name, asked) for name, asked in demands.items()]
        companions = [
            {"name": package.name, "asked": str(requirement.specifier)}
            for package in self.used.values()
            if self.tensorflows and any(text.startswith("tensorflow") for text in package.requires)
            for requirement in self.parsed(package.requires)
            if TENSORFLOW.fullmatch(normal(requirement.name))
            and not fits(self.tensorflows[0].version, requirement.specifier)
        ]
        return {
            "packages": [package.to_json() for package in self.used.values()],
            "tensorflows": [package.name for package in self.tensorflows],
            "judged_requirements": self.parse is not None,
            "conflicts": list(filter(None, conflicts)),
            "companions": companions,
        }

    def owners_of(self, paths: list[str]) -> list[str]:
        """The package of each file that has one, in their order."""
        folders = {package.folder for package in self.used.values()}
        inside = [
            os.path.relpath(path, folder) for path in paths for folder in folders if path.startswith(folder)
        ]
        if not inside:
            return []
        owners = {file: package.name for package in self.used.values() for file in package.files()}
        return [owners[path] for path in inside if path in owners]

    def damaged(self) -> dict[str, str]:
        """For each needed package that has lost code, one of the lost files."""
        lost = {}
        for package in self.needed:
            for file in [] if package.is_from_conda else package.files():
                is_code = file.endswith(".py") or ".so" in file
                if is_code and not file.startswith("..") and not os.path.exists(f"{package.folder}/{file}"):
                    lost[package.name] = file
                    break
        return lost


def fits(version: str, specifier: Any) -> bool:
    try:
        return bool(specifier.contains(version, prereleases=True))
    except ValueError:  # A version that nobody can compare is given the benefit of the doubt.
        return True


def tightest(clauses: list[str]) -> str:
    """As one specifier, without the bounds that others make needless."""

    def numbers(clause: str) -> list[int]:
        return [int(number) for number in re.findall(r"\d+", clause)]

    lower = sorted((clause for clause in clauses if re.fullmatch(r">=[\d.]+", clause)), key=numbers)
    upper = sorted((clause for clause in clauses if re.fullmatch(r"<[\d.]+", clause)), key=numbers)
    return ",".join([*lower[-1:], *upper[:1], *sorted(set(clauses) - {*lower, *upper})])
