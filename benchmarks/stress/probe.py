"""Prints how long each answer of /healthz took, until the port closes.

It is a process of its own, so that a busy sandbox is not taken for a stalled bridge.
"""

import http.client
import sys
import time

PAUSE = 0.02


def main(port):
    connection = http.client.HTTPConnection("127.0.0.1", port)
    while True:
        started = time.monotonic()
        try:
            connection.request("GET", "/healthz")
            connection.getresponse().read()
        except (OSError, http.client.HTTPException):
            return
        finally:
            print(time.monotonic() - started, flush=True)
        time.sleep(PAUSE)


if __name__ == "__main__":
    main(int(sys.argv[1]))
