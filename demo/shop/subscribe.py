"""Prints the prices on one NATS subject, from the first that was sent. Usage: URL SUBJECT"""

import asyncio
import json
import sys
from contextlib import suppress

import nats


async def main(url: str, subject: str) -> None:
    async with await nats.connect(url) as client:
        subscription = await client.jetstream().subscribe(subject, ordered_consumer=True)
        async for message in subscription.messages:
            point = json.loads(message.data)
            if not point["withdrawn"]:
                fields = point["fields"]
                print(message.subject, json.dumps(fields["name"]), fields["price"], flush=True)


with suppress(KeyboardInterrupt):
    asyncio.run(main(*sys.argv[1:]))
