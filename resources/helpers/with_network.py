"""Usage: with_network.py COMMAND... build ARGUMENT...

Runs a Bazel build with the user's proxy and certificate authorities, which would reach neither Bazel's Java
nor the programs that its actions start. What it writes for them goes into the folder above its own.
"""

from __future__ import annotations

import base64
import binascii
import contextlib
import hashlib
import os
import re
import shlex
import signal
import struct
import sys
from pathlib import Path

# A store of public certificates holds no secret, but its format wants a password.
PASSWORD = "changeit"
FOR_ACTIONS = re.compile(r"(?i:(https?|all|no)_proxy)|SSL_CERT_FILE|GIT_SSL_\w+|GIT_CONFIG_\w+")


def certificates_in(bundle: Path) -> list[bytes]:
    found = []
    for body in re.findall(rb"-----BEGIN CERTIFICATE-----([^-]*)-----END", bundle.read_bytes()):
        with contextlib.suppress(binascii.Error):
            found.append(base64.b64decode(body))
    return list(dict.fromkeys(found))


def java_text(text: str) -> bytes:
    return struct.pack(">H", len(text)) + text.encode()


def java_key_store(certificates: list[bytes]) -> bytes:
    """In the JKS format. keytool would take a minute, at one certificate a call."""
    version, trusted_entry, date = 2, 2, 0
    store = struct.pack(">III", 0xFEEDFEED, version, len(certificates))
    for number, certificate in enumerate(certificates):
        store += struct.pack(">I", trusted_entry) + java_text(str(number)) + struct.pack(">Q", date)
        store += java_text("X.509") + struct.pack(">I", len(certificate)) + certificate
    return store + hashlib.sha1(PASSWORD.encode("utf-16-be") + b"Mighty Aphrodite" + store).digest()


def user_names_a_trust_store() -> bool:
    for file in (Path("/etc/bazel.bazelrc"), Path.home() / ".bazelrc"):
        with contextlib.suppress(OSError):
            if re.search(rb"(?m)^[^#\n]*javax\.net\.ssl\.trustStore=", file.read_bytes()):
                return True
    return False


def java_properties(folder: Path) -> list[str]:
    properties = []
    if "@" in os.environ.get("https_proxy", ""):  # noqa: SIM112
        # Otherwise Java never tells a proxy its password.
        properties.append("jdk.http.auth.tunneling.disabledSchemes=")
    bundle = os.environ.get("TFBUILD_AUTHORITIES")
    if bundle and not user_names_a_trust_store():
        store = folder / "authorities.jks"
        store.write_bytes(java_key_store(certificates_in(Path(bundle))))
        properties += [f"javax.net.ssl.trustStore={store}", f"javax.net.ssl.trustStorePassword={PASSWORD}"]
    return properties


def settings_for_actions() -> str:
    """A file for BASH_ENV. As flags, the values would be in every action's key, and in the log."""
    lines = [
        f"export {name}={shlex.quote(value)}\n"
        for name, value in sorted(os.environ.items())
        if FOR_ACTIONS.fullmatch(name)
    ]
    # git finds its own settings through HOME, which actions lack and nothing else in them should get.
    config = Path.home() / ".gitconfig"
    if not config.exists():
        config = Path(os.environ.get("XDG_CONFIG_HOME", Path.home() / ".config"), "git", "config")
    if config.exists() and "GIT_CONFIG_GLOBAL" not in os.environ:
        lines.append(f"export GIT_CONFIG_GLOBAL={shlex.quote(str(config))}\n")
    return "".join(lines)


def main() -> None:
    command = sys.argv[1:]
    folder = Path(__file__).parent.parent
    settings = folder / "action-settings.sh"
    if f"--action_env=BASH_ENV={settings}" in command:
        settings.touch(mode=0o600)
        settings.write_bytes(os.fsencode(settings_for_actions()))
    verb = command.index("build")
    command[verb:verb] = [f"--host_jvm_args=-D{setting}" for setting in java_properties(folder)]
    # Python ignores these, and Bazel's actions would inherit that.
    for number in (signal.SIGPIPE, signal.SIGXFSZ):
        signal.signal(number, signal.SIG_DFL)
    os.execvp(command[0], command)


if __name__ == "__main__":
    main()
