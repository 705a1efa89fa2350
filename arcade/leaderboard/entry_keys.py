"""The key that lets a running score follow its game to another device, and stay one entry."""

import hashlib
import hmac


def hashed(secret: str) -> bytes:
    """A secret is long and random, so a fast hash with no salt is enough."""
    return hashlib.sha256(secret.encode()).digest()


def entry_key(device: bytes, entry_id: str) -> str:
    """The device and the server can each work it out from the hashed secret. It opens this one entry and no other."""
    return hmac.new(device, entry_id.encode(), "sha256").hexdigest()
