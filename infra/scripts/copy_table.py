"""Copies every item of one DynamoDB table into another. A backup restores only to a new table, outside any stack."""

import argparse

import boto3


def copy(source: str, destination: str) -> int:
    dynamodb = boto3.resource("dynamodb")
    copied = 0
    with dynamodb.Table(destination).batch_writer() as writer:
        for page in dynamodb.meta.client.get_paginator("scan").paginate(TableName=source, ConsistentRead=True):
            for item in page["Items"]:
                writer.put_item(Item=item)
            copied += page["Count"]
    return copied


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("source", help="the table to read")
    parser.add_argument("destination", help="the table to write, which must be empty")
    args = parser.parse_args()

    # A mix of two moments' items would leave standings and lists at odds with the games.
    if boto3.client("dynamodb").scan(TableName=args.destination, Limit=1, ConsistentRead=True)["Count"]:
        parser.error(f"{args.destination} is not empty")
    print(f"Copied {copy(args.source, args.destination)} items")


if __name__ == "__main__":
    main()
