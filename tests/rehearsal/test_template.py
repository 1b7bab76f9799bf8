"""What the template must hold, and no emulator shows. Run it with the Python that SAM is installed in."""

import re
import sys
import unittest
from pathlib import Path

sys.path.insert(0, str(Path(__file__).parents[2] / "infra/scripts"))

from rehearsal import functions_of, read_template, route_keys

TEMPLATE = read_template()
PARAMETERS = TEMPLATE["Parameters"]
RESOURCES = {name: resource.get("Properties") for name, resource in TEMPLATE["Resources"].items()}
WORKER = {"Ref": "WorkerFunction"}
NEW_ACCOUNTS_INVOCATIONS = 10


def of_type(kind):
    return [RESOURCES[name] for name, resource in TEMPLATE["Resources"].items() if resource["Type"] == kind]


def by_default(value):
    return PARAMETERS[value["Ref"]]["Default"] if isinstance(value, dict) else value


def queue_mappings():
    mappings = [it for it in of_type("AWS::Lambda::EventSourceMapping") if it["FunctionName"] == WORKER]
    by_source = {mapping["EventSourceArn"]["Fn::GetAtt"][0]: mapping for mapping in mappings}
    return {queue: by_source[queue] for queue in ("ClockQueue", "JobQueue", "AlertQueue")}


class Worker(unittest.TestCase):
    def test_a_message_is_hidden_for_six_time_outs(self):
        for queue in queue_mappings():
            self.assertGreaterEqual(RESOURCES[queue]["VisibilityTimeout"], 6 * RESOURCES["WorkerFunction"]["Timeout"])

    def test_one_failed_job_does_not_repeat_its_batch(self):
        for mapping in queue_mappings().values():
            self.assertEqual(mapping["FunctionResponseTypes"], ["ReportBatchItemFailures"])

    def test_jobs_leave_most_of_a_new_accounts_invocations_and_alerts_take_the_least_that_lambda_allows(self):
        caps = {queue: by_default(it["ScalingConfig"]["MaximumConcurrency"]) for queue, it in queue_mappings().items()}
        self.assertEqual(caps.pop("AlertQueue"), 2)
        self.assertLess(sum(caps.values()), NEW_ACCOUNTS_INVOCATIONS / 2)

    def test_the_sweep_may_invoke_it_every_minute(self):
        self.assertEqual(RESOURCES["Sweep"]["ScheduleExpression"], "rate(1 minute)")
        granted = [(it["FunctionName"], it["Principal"], it["SourceArn"]) for it in of_type("AWS::Lambda::Permission")]
        self.assertIn((WORKER, "events.amazonaws.com", {"Fn::GetAtt": ["Sweep", "Arn"]}), granted)

    def test_its_lag_raises_alarms(self):
        alarms = [it for it in of_type("AWS::CloudWatch::Alarm") if it["AlarmActions"] == [{"Ref": "AlarmTopic"}]]
        watched = [(alarm["Namespace"], alarm["MetricName"], alarm.get("Dimensions")) for alarm in alarms]
        [overdue] = RESOURCES["LoggedOverdueJobs"]["MetricTransformations"]
        self.assertIn(("AWS/Lambda", "IteratorAge", [{"Name": "FunctionName", "Value": WORKER}]), watched)
        self.assertIn((overdue["MetricNamespace"], overdue["MetricName"], None), watched)


class Gateway(unittest.TestCase):
    def test_each_route_with_a_limit_exists(self):
        """AWS refuses a stage with settings for any other."""
        routes = {key for function in functions_of(TEMPLATE).values() for key in route_keys(function)}
        self.assertEqual(set(RESOURCES["Api"]["RouteSettings"]) - routes, set())
        live_routes = {route["RouteKey"] for route in of_type("AWS::ApiGatewayV2::Route")}
        self.assertEqual(set(RESOURCES["LiveStage"]["RouteSettings"]) - live_routes, set())


class Provider(unittest.TestCase):
    def test_the_secret_is_hidden_and_reaches_one_function(self):
        self.assertIs(PARAMETERS["OidcClientSecret"]["NoEcho"], True)
        places = RESOURCES | {"Globals": TEMPLATE["Globals"], "Outputs": TEMPLATE["Outputs"]}
        self.assertEqual([name for name, it in places.items() if "OidcClientSecret" in str(it)], ["SessionsFunction"])

    def test_an_issuer_needs_tls(self):
        pattern = PARAMETERS["OidcIssuer"]["AllowedPattern"]
        self.assertTrue(re.fullmatch(pattern, "https://id.example.com"))
        self.assertFalse(re.fullmatch(pattern, "http://id.example.com"))
