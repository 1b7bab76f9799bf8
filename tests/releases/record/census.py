"""A ranking is counted and stored only beyond its first thousand players, who are too many to keep."""

from server import Json, Server

CROWD = 1_100
AT_ONCE = 25


def have_one_taken(server: Server) -> None:
    """Ties a crowd with Pippo, above José, for as long as the server takes to count them."""
    with server.running("db"):
        key = {"pk": {"S": "player#pippo"}, "sk": {"S": "standing#kalah"}}
        standing = server.dynamo("GetItem", {"TableName": "parlour", "Key": key})["Item"]
        crowd = [key | {"pk": {"S": f"player#crowd {number}"}} for number in range(CROWD)]
        write(server, [{"PutRequest": {"Item": standing | member}} for member in crowd])
    with server.running():
        server.call("GET /v1/rankings/kalah?around=Jos%C3%A9%20Li&limit=2")
    with server.running("db"):
        write(server, [{"DeleteRequest": {"Key": member}} for member in crowd])


def write(server: Server, requests: list[Json]) -> None:
    for first in range(0, len(requests), AT_ONCE):
        server.dynamo("BatchWriteItem", {"RequestItems": {"parlour": requests[first : first + AT_ONCE]}})
