"""Where the policy file is, and the guard against running without one by mistake."""

import difflib
from dataclasses import dataclass
from pathlib import Path

from bridge import SetupError
from bridge.config.checks import SettingsError

_NAME = "bridge.toml"
_OTHER_FORMATS = ("bridge.txt", "bridge.yaml", "bridge.yml", "bridge.ini", "bridge.conf")
_FOR_DEFAULTS = f"To run with the default policy, create an empty {_NAME}."


@dataclass(frozen=True)
class PolicyFile:
    path: Path
    exists: bool

    def check_not_lost(self, last_used: str | None) -> None:
        """Refuse the default policy where a file was used before, or seems to be meant."""
        if self.exists:
            return
        if last_used:
            raise SetupError(
                f"{self.path} is missing, and this bridge last ran with the policy in {last_used}. "
                f"{_name_near_miss(self.path) or 'Put it back, or give its place with --config.'} "
                f"{_FOR_DEFAULTS}"
            )
        if hint := _name_near_miss(self.path):
            raise SetupError(f"{self.path} is missing. {hint} {_FOR_DEFAULTS}")


def find_policy_file(folder: Path, named: str) -> PolicyFile:
    path = folder / Path(named or _NAME).expanduser()
    file = PolicyFile(path, path.exists())
    if named and not file.exists:
        hint = _name_near_miss(path) or "Correct the path."
        raise SettingsError(f"--config or BRIDGE_CONFIG names {path}, which is missing. {hint}")
    return file


def _name_near_miss(path: Path) -> str:
    def is_near(name: str) -> bool:
        is_typo = difflib.SequenceMatcher(None, name, path.name.lower()).ratio() > 0.8
        return is_typo or path.name.lower() in name or name in _OTHER_FORMATS

    names = sorted(each.name for each in path.parent.glob("*") if each.is_file())
    # An example is meant to lie beside the real file, or in its place.
    near = [name for name in names if is_near(name.lower()) and "example" not in name.lower()]
    return f"Did you mean {near[0]}? Rename it to {path.name}." if near else ""
