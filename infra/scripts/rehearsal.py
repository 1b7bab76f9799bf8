"""The steps of `rehearse` that read the template or call the emulator. Runs on the Python that SAM is installed in."""

import os
import re
import subprocess
import sys
from collections.abc import Iterator
from functools import partial
from pathlib import Path
from typing import Any

import boto3
from samcli.yamlhelper import yaml_dump, yaml_parse

Resource = dict[str, Any]

GATEWAY_URL = re.compile(r"(?P<scheme>https|wss)://(?P<api>\w+)\.execute-api\.[\w.-]+(?:/(?P<stage>\w+))?")


def read_template() -> dict[str, Any]:
    template: dict[str, Any] = yaml_parse(Path("template.yaml").read_text())
    return template


def functions_of(template: dict[str, Any]) -> dict[str, Resource]:
    resources: dict[str, Resource] = template["Resources"]
    return {name: item for name, item in resources.items() if item["Type"] == "AWS::Serverless::Function"}


def stage(built: Path, out: Path) -> None:
    """Lays out binaries as `sam build` would have, and prints the path of the template that names them."""
    template = read_template()
    for name, function in functions_of(template).items():
        binary = built / function["Metadata"]["BuildProperties"]["Binary"]
        if binary.is_dir():
            binary /= "bootstrap"
        if not binary.is_file():
            sys.exit(f"{name} has no binary at {binary}")
        (out / name).mkdir(parents=True)
        # Debug symbols would make each upload several times larger.
        subprocess.run(["strip", "-o", out / name / "bootstrap", binary], check=True)
        function["Properties"]["CodeUri"] = name
    (out / "template.yaml").write_text(yaml_dump(template))
    print(out / "template.yaml")


def on_emulator(url: str) -> str:
    """Where ministack serves a gateway URL. The template can only name hosts on AWS."""
    match = GATEWAY_URL.fullmatch(url)
    if not match:
        sys.exit(f"{url} is not an API Gateway URL")
    endpoint = os.environ["AWS_ENDPOINT_URL"]
    if match["scheme"] == "wss":
        endpoint = endpoint.replace("http", "ws", 1)
    return f"{endpoint}/_aws/execute-api/{match['api']}/{match['stage'] or '$default'}"


def route_keys(function: Resource) -> list[str]:
    events = function["Properties"].get("Events", {}).values()
    routes = [event["Properties"] for event in events if event["Type"] == "HttpApi"]
    return [f"{route['Method']} {route['Path']}" if "Path" in route else "$default" for route in routes]


def add_routes(api_id: str, function_arn: str, keys: list[str]) -> None:
    """ministack ignores the OpenAPI body in which SAM declares an HTTP API's routes."""
    gateway = boto3.client("apigatewayv2")
    integration = gateway.create_integration(
        ApiId=api_id, IntegrationType="AWS_PROXY", IntegrationUri=function_arn, PayloadFormatVersion="2.0"
    )
    for key in keys:
        gateway.create_route(ApiId=api_id, RouteKey=key, Target=f"integrations/{integration['IntegrationId']}")


def physical_ids(stack: str) -> dict[str, str]:
    pages = boto3.client("cloudformation").get_paginator("list_stack_resources").paginate(StackName=stack)
    resources = [resource for page in pages for resource in page["StackResourceSummaries"]]
    return {resource["LogicalResourceId"]: resource["PhysicalResourceId"] for resource in resources}


def output_of(stack: str, key: str) -> str:
    outputs = boto3.client("cloudformation").describe_stacks(StackName=stack)["Stacks"][0]["Outputs"]
    value: str = next(output["OutputValue"] for output in outputs if output["OutputKey"] == key)
    return value


def connect(stack: str) -> None:
    """Does for a deployed stack what AWS does and ministack does not, and prints the API's URL."""
    ids = physical_ids(stack)
    lambdas = boto3.client("lambda")
    for name, function in functions_of(read_template()).items():
        deployed = lambdas.get_function_configuration(FunctionName=ids[name])
        if keys := route_keys(function):
            add_routes(ids["Api"], deployed["FunctionArn"], keys)
        settings = deployed["Environment"]["Variables"]
        if moved := {key: on_emulator(settings[key]) for key in ("LIVE_URL", "LIVE_CALLBACK_URL") if key in settings}:
            lambdas.update_function_configuration(FunctionName=ids[name], Environment={"Variables": settings | moved})
    # CloudFormation makes a number of a parameter's text.
    clocks = lambdas.get_event_source_mapping(UUID=ids["WorkerClockMapping"])
    cap = int(clocks["ScalingConfig"]["MaximumConcurrency"])
    lambdas.update_event_source_mapping(UUID=clocks["UUID"], ScalingConfig={"MaximumConcurrency": cap})

    print(on_emulator(output_of(stack, "ApiUrl")))


def admin_token(stack: str) -> None:
    """Prints the token that the stack has generated, found as an operator would find it."""
    print(boto3.client("secretsmanager").get_secret_value(SecretId=output_of(stack, "AdminTokenArn"))["SecretString"])


def messages_of(group: str) -> Iterator[str]:
    """The emulator stops at 10,000 events and gives no token for more, so this pages by time."""
    find = partial(boto3.client("logs").filter_log_events, logGroupName=group)
    start = 0
    while page := find(startTime=start)["events"]:
        # A page may end in the middle of a millisecond.
        last = page[-1]["timestamp"]
        yield from (event["message"] for event in page if event["timestamp"] < last)
        yield from (event["message"] for event in find(startTime=last, endTime=last)["events"])
        start = last + 1


def logs(stack: str) -> None:
    """Prints all that the functions have logged."""
    ids = physical_ids(stack)
    for group in ("FunctionLogs", "LiveLogs", "WorkerLogs"):
        for message in messages_of(ids[group]):
            print(message)


def main() -> None:
    match sys.argv[1:]:
        case ["stage", built, out]:
            stage(Path(built), Path(out))
        case ["connect" | "admin-token" | "logs", _] if not os.environ.get("AWS_ENDPOINT_URL"):
            sys.exit("AWS_ENDPOINT_URL must name the emulator")
        case ["connect", stack]:
            connect(stack)
        case ["admin-token", stack]:
            admin_token(stack)
        case ["logs", stack]:
            logs(stack)
        case _:
            sys.exit("usage: rehearsal.py stage BUILT OUT | connect STACK | admin-token STACK | logs STACK")


if __name__ == "__main__":
    main()
