"""A `parlour` process, and requests to it."""

import base64
import json
import shutil
import subprocess
import zlib
from collections.abc import Iterator
from contextlib import closing, contextmanager
from dataclasses import dataclass
from http.client import HTTPConnection
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

Json = Any

# With these, and nothing inherited, a command can never reach a real store.
ISOLATION = {"AWS_ACCESS_KEY_ID": "test", "AWS_SECRET_ACCESS_KEY": "test", "AWS_EC2_METADATA_DISABLED": "true"}
TABLES = ["parlour", "parlour-credentials"]
# The emulator wants a signature's shape, and does not verify it.
SIGNATURE = (
    "AWS4-HMAC-SHA256 Credential=local/20270101/us-east-1/dynamodb/aws4_request, SignedHeaders=host, Signature=0"
)


@dataclass
class Item:
    partition: str
    sort: str
    record: Json

    @classmethod
    def inflated(cls, attributes: Json) -> "Item":
        payload = zlib.decompress(base64.b64decode(attributes["data"]["B"]), wbits=-zlib.MAX_WBITS)
        return cls(attributes["pk"]["S"], attributes["sk"]["S"], json.loads(payload))


@dataclass
class Server:
    """It can be started many times, on the folder that `data` then names."""

    binary: Path
    data: Path
    settings: dict[str, str]
    address: str = ""

    def command(self, *arguments: str | Path) -> None:
        subprocess.run([self.binary, *arguments], env=ISOLATION, stdout=subprocess.DEVNULL, check=True)

    @contextmanager
    def running(self, *command: str, **settings: str) -> Iterator[subprocess.Popen[str]]:
        arguments = [str(self.binary), *command, "--host", "127.0.0.1", "--port", "0", "--data-dir", str(self.data)]
        environment = ISOLATION | self.settings | settings
        with (
            self.data.with_name("server.log").open("w+") as log,
            subprocess.Popen(arguments, env=environment, stdout=subprocess.PIPE, stderr=log, text=True) as process,
        ):
            try:
                greeting = process.stdout.readline() if process.stdout else ""
                if "http://" not in greeting:
                    raise RuntimeError(f"{self.binary} did not start: {Path(log.name).read_text()}")
                self.address = greeting.split("http://")[1].strip()
                yield process
            finally:
                process.terminate()

    def attempt(self, line: str, body: Json = None, headers: dict[str, str] | None = None) -> tuple[int, Json]:
        """`line` is a method and a path. A reply that is not JSON is given as a string."""
        method, path = line.split(" ")
        with closing(HTTPConnection(self.address, timeout=60)) as connection:
            connection.request(method, path, None if body is None else json.dumps(body).encode(), headers or {})
            reply = connection.getresponse()
            text = reply.read().decode()
            return reply.status, json.loads(text) if "json" in reply.getheader("content-type", "") else text

    def call(self, line: str, body: Json = None, headers: dict[str, str] | None = None) -> Json:
        status, reply = self.attempt(line, body, headers)
        if status >= 300:
            raise RuntimeError(f"{line} with {body} gave {status} {reply}")
        return reply

    def dynamo(self, action: str, request: Json) -> Json:
        """For a server that is running as `parlour db`."""
        headers = {
            "authorization": SIGNATURE,
            "content-type": "application/x-amz-json-1.0",
            "x-amz-date": "20270101T120000Z",
            "x-amz-target": f"DynamoDB_20120810.{action}",
        }
        return self.call("POST /", request, headers)

    def items(self) -> list[Item]:
        """Everything in the folder of a server that is not running. It reads a copy, which `parlour db` converts."""
        with TemporaryDirectory() as scratch:
            copy = Server(self.binary, shutil.copytree(self.data, Path(scratch) / "data"), {})
            with copy.running("db"):
                pages = [copy.dynamo("Scan", {"TableName": table}) for table in TABLES]
        if any("LastEvaluatedKey" in page for page in pages):
            raise RuntimeError("a table is over 1 MB, which is too much to keep in the repository")
        return [Item.inflated(attributes) for page in pages for attributes in page["Items"]]
