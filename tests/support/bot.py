"""The real bot and scheduler on a thread of the test's own process, on the test's clock."""

import asyncio
import threading

from iris.bot.server import serve_until


class RunningBot:
    """Its clock stands at `home.now`, so `home.at` sets it."""

    def __init__(self, home):
        self._loop, self._stop = asyncio.new_event_loop(), asyncio.Event()
        serving = serve_until(self._stop, home.open(), home.file)
        self._thread = threading.Thread(target=self._loop.run_until_complete, args=[serving])
        self._thread.start()

    def stop(self):
        if not self._loop.is_closed():
            self._loop.call_soon_threadsafe(self._stop.set)
            self._thread.join()
            self._loop.close()
