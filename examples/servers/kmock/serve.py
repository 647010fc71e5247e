"""kmock's Kubernetes emulator, with the resources that come with it. See double.js."""

import asyncio
import sys

import kmock


async def main() -> None:
    line = await asyncio.to_thread(sys.stdin.readline)
    while line:
        emulator = kmock.KubernetesEmulator()
        emulator.resources.load_bundled()
        async with emulator, kmock.Server(emulator) as server:
            print(server.url, flush=True)
            line = await asyncio.to_thread(sys.stdin.readline)


asyncio.run(main())
