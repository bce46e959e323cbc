from functools import lru_cache
from urllib.request import getproxies, proxy_bypass

from yarl import URL


@lru_cache
def proxy_for(address: str) -> str | None:
    """By HTTPS_PROXY and NO_PROXY. aiohttp's own look-up takes two threads for every request."""
    url = URL(address)
    # Plain HTTP is only ever loopback, and a proxy would get to read its tokens.
    if url.scheme != "https" or proxy_bypass(url.host or ""):
        return None
    return getproxies().get("https")
