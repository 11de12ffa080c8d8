"""A NATS server with JetStream on 127.0.0.1. Its streams outlive `stop` and `away`."""

import socket

from kyas.providers.broker import Broker
from tests.support.servers import Server, free_port


class Nats(Server):
    def __init__(self, program, folder, options=("-js",)):
        folder.mkdir(exist_ok=True)
        port = free_port()
        command = [program, *options, "-a", "127.0.0.1", "-p", str(port), "-sd", folder]
        super().__init__(command, port, folder / "log")
        self.url = f"nats://127.0.0.1:{port}"

    def answers(self):
        with socket.create_connection(("127.0.0.1", self.port), 5) as connection:
            return connection.recv(4) == b"INFO"

    def messages(self, stream):
        """All that a stream holds, oldest first."""

        async def read(jetstream):
            state = (await jetstream.stream_info(stream)).state
            numbers = range(state.first_seq, state.last_seq + 1) if state.messages else ()
            return [await jetstream.get_msg(stream, number) for number in numbers]

        with Broker(self.url) as broker:
            return broker.call(read)
