"""The keys that encrypt stored logins, and the move from an old key to a new one."""

import base64
import hashlib
from typing import Protocol

import structlog
from cryptography.fernet import Fernet, InvalidToken, MultiFernet

log = structlog.get_logger()


class SealedLogins(Protocol):
    async def read_all(self) -> list[str]: ...

    async def reseal(self, old: str, new: str) -> bool: ...


def cipher_of(key: str, old_key: str = "") -> MultiFernet:
    """Make a cipher that encrypts with `key`, and decrypts with either."""
    keys = [key, old_key] if old_key else [key]
    digests = (hashlib.sha256(each.encode()).digest() for each in keys)
    return MultiFernet([Fernet(base64.urlsafe_b64encode(digest)) for digest in digests])


def _opens(cipher: MultiFernet, sealed: str) -> bool:
    try:
        cipher.decrypt(sealed)
    except InvalidToken:
        return False
    return True


class KeyRotation:
    def __init__(self, logins: SealedLogins, key: str, old_key: str) -> None:
        self._logins = logins
        self._new, self._both = cipher_of(key), cipher_of(key, old_key)
        self._reported: tuple[int, int] | None = None

    async def reseal(self) -> None:
        """Move every login to the new key. Repeat it, as another replica may use the old one."""
        moved = left = unreadable = 0
        for sealed in await self._logins.read_all():
            if _opens(self._new, sealed):
                continue
            if not _opens(self._both, sealed):
                unreadable += 1
            elif await self._logins.reseal(sealed, self._both.rotate(sealed).decode()):
                moved += 1
            else:
                left += 1
        if moved or self._reported != (left, unreadable):
            self._reported = left, unreadable
            report = log.warning if unreadable else log.info
            report("key rotation", moved=moved, left=left, unreadable=unreadable)
