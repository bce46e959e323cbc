"""One process of the bridge as it is seen from outside: its stalls and its memory."""

import asyncio
import contextlib
import resource
import sys

from benchmarks.bots import peak_megabytes
from benchmarks.stress import probe

# Past this the process fails, and the machine does not.
MEMORY_CAP = 2**30


class Gauges:
    def __init__(self, process):
        self.process = process
        self.stall = self.megabytes = 0.0
        resource.prlimit(process.pid, resource.RLIMIT_DATA, (MEMORY_CAP, MEMORY_CAP))

    async def watch(self):
        """Returns when the process has ended."""
        command = (sys.executable, "-I", probe.__file__, str(self.process.port))
        prober = await asyncio.create_subprocess_exec(*command, stdout=asyncio.subprocess.PIPE)
        async for line in prober.stdout:
            self.stall = max(self.stall, float(line))
            self.read_memory()
        await prober.wait()

    def read_memory(self):
        with contextlib.suppress(ProcessLookupError):
            self.megabytes = max(self.megabytes, peak_megabytes(self.process.pid))
