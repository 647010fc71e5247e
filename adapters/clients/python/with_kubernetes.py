"""The adapter for the official Python client."""

import functools
import json
import re
import threading
from collections.abc import Callable
from typing import Any

import kubernetes
from kubernetes import client, config
from kubernetes.informer import SharedInformer
from kubernetes.leaderelection import electionconfig, leaderelection
from kubernetes.leaderelection.resourcelock.leaselock import LeaseLock
from kubernetes.stream import stream
from kubernetes.watch import Watch

from protocol import Json, Task, Unsupported, converse, insist_on_loopback, refusal, without_none

APIS = {
    "v1": "CoreV1Api",
    "apps/v1": "AppsV1Api",
    "coordination.k8s.io/v1": "CoordinationV1Api",
    "networking.k8s.io/v1": "NetworkingV1Api",
    "rbac.authorization.k8s.io/v1": "RbacAuthorizationV1Api",
}
PATCH_TYPES = {
    "merge": "application/merge-patch+json",
    "json": "application/json-patch+json",
    "strategic": "application/strategic-merge-patch+json",
    "apply": "application/apply-patch+yaml",
}


def snake_case(name: str) -> str:
    return re.sub(r"(?<!^)(?=[A-Z])", "_", name).lower()


def options(call: Json, *names: str) -> Json:
    given = {"_continue" if name == "continue" else snake_case(name): call[name] for name in names if name in call}
    return {**given, "dry_run": "All"} if call.get("dryRun") else given


class Library(Task):
    def __init__(self, overrides: Json) -> None:
        self.overrides = overrides
        config.load_kube_config(overrides.get("kubeconfig"), overrides.get("context"))
        self.api_client = client.ApiClient()
        insist_on_loopback(self.api_client.configuration.host)
        self.on_stop: list[Callable[[], object]] = []
        self.is_campaigning = False

    def data(self, model: object) -> Any:
        return self.api_client.sanitize_for_serialization(model)

    def method(self, call: Json, verb: str, part: str = "") -> tuple[Callable[..., Any], Json]:
        """The generated method that a program would name, such as read_namespaced_config_map, and its place."""
        resource, place = call["resource"], without_none({"namespace": call.get("namespace")})
        noun = snake_case(resource["kind"])
        if resource["apiVersion"] not in APIS:
            group, version = resource["apiVersion"].split("/")
            verb, noun = verb.replace("read", "get"), "custom_object"
            place |= {"group": group, "version": version, "plural": resource["plural"]}
        api = getattr(client, APIS.get(resource["apiVersion"], "CustomObjectsApi"))(self.api_client)
        if "namespace" in place:
            return getattr(api, f"{verb}_namespaced_{noun}{part}"), place
        return getattr(api, f"{verb}_{noun}_for_all_namespaces", None) or getattr(api, f"{verb}_{noun}{part}"), place

    def invoke(self, call: Json, verb: str, part: str = "", **arguments: object) -> Any:
        method, place = self.method(call, verb, part)
        return method(**place, **arguments)

    def failure(self, error: Exception) -> Json:
        if not isinstance(error, client.ApiException):
            return {"error": repr(error)}
        try:
            return refusal(error, error.status, json.loads(error.body or "{}"))
        except ValueError:
            return refusal(error, error.status, {})

    def answer(self, message: Json) -> Json:
        if message["ask"] == "call":
            return self.perform(message)
        # The library leaves the namespace to its caller, and offers the context's for that.
        try:
            contexts, current = config.list_kube_config_contexts(self.overrides.get("kubeconfig"))
        except config.ConfigException:
            return {}
        chosen = next((each for each in contexts if each["name"] == self.overrides.get("context")), current)
        return {"context": current["name"], "namespace": chosen["context"].get("namespace")}

    def perform(self, call: Json) -> Json:
        name, part = call.get("name"), "_status" if "subresource" in call else ""
        match call["verb"]:
            case "request":
                request = self.api_client.param_serialize("GET", call["path"], auth_settings=["BearerToken"])
                response = self.api_client.call_api(*request)
                return {"text" if response.status < 300 else "error": response.read().decode()}
            case "get":
                found = self.invoke(call, "read", name=name)
            case "list":
                page = self.data(
                    self.invoke(call, "list", **options(call, "labelSelector", "fieldSelector", "limit", "continue"))
                )
                return {
                    "items": page["items"],
                    **{key: page["metadata"].get(key) for key in ("continue", "resourceVersion")},
                }
            case "create":
                found = self.invoke(call, "create", body=call["body"], **options(call))
            case "replace":
                found = self.invoke(call, "replace", part, name=name, body=call["body"], **options(call))
            case "relabel":
                model = self.invoke(call, "read", name=name)
                if isinstance(model, dict):
                    model["metadata"]["labels"] = call["labels"]
                else:
                    model.metadata.labels = call["labels"]
                found = self.invoke(call, "replace", name=name, body=model)
            case "patch":
                given = options(call, "name", "body", "fieldManager", "force")
                found = self.invoke(call, "patch", part, _content_type=PATCH_TYPES[call["patchType"]], **given)
            case "scale":
                found = self.invoke(call, "patch", "_scale", name=name, body={"spec": {"replicas": call["replicas"]}})
            case "delete":
                self.invoke(call, "delete", **options(call, "name", "propagationPolicy", "gracePeriodSeconds"))
                return {}
            case "delete-collection":
                self.invoke(call, "delete_collection", **options(call, "labelSelector", "fieldSelector"))
                return {}
            case "logs":
                return {"text": self.logs(call)}
            case "exec":
                return self.execute(call)
            case "watch":
                self.in_background(lambda: self.watch(call))
                return {}
            case "campaign":
                self.is_campaigning = True
                self.in_background(lambda: self.campaign(call))
                return {}
            case verb:
                raise Unsupported(f"the Python client has nothing like {verb}")
        return {"object": self.data(found)}

    def logs(self, call: Json) -> str:
        method, place = self.method(call, "read", "_log")
        given = {**place, **options(call, "name", "container", "tailLines")}
        return (
            "".join(f"{line}\n" for line in Watch().stream(method, **given)) if call.get("follow") else method(**given)
        )

    def execute(self, call: Json) -> Json:
        method, place = self.method(call, "connect_get", "_exec")
        given = {**place, **options(call, "name", "container", "command")}
        process = stream(method, **given, stdin="input" in call, stdout=True, stderr=True, _preload_content=False)
        if "input" in call:
            process.write_stdin(call["input"])
        process.run_forever()
        return {"text": process.read_stdout(0), "stderr": process.read_stderr(0), "exitCode": process.returncode}

    def watch(self, call: Json) -> None:
        method, place = self.method(call, "list")
        watch = Watch()
        self.on_stop.append(watch.stop)
        for event in watch.stream(
            method, **place, **options(call, "labelSelector", "fieldSelector", "resourceVersion")
        ):
            self.emit({"type": event["type"], "object": self.data(event["object"])})
        self.emit({"type": "END"})

    def campaign(self, call: Json) -> None:
        candidacy = electionconfig.Config(
            LeaseLock(call["name"], call["namespace"], call["identity"]),
            lease_duration=6,
            renew_deadline=4,
            retry_period=1,
            onstarted_leading=lambda: self.emit({"type": "LEADING"}),
            onstopped_leading=lambda: self.emit({"type": "DEPOSED"}),
        )
        leaderelection.LeaderElection(candidacy).run()

    def stop(self) -> Json:
        for stop in self.on_stop:
            stop()
        # An election cannot be called off.
        return {"restart": self.is_campaigning}


class Informer(Library):
    def __init__(self, task: Json, overrides: Json) -> None:
        super().__init__(overrides)
        method, place = self.method(task, "list")
        if "group" in place:
            raise Unsupported("the informer of the Python client takes only lists of typed models")
        self.informer = SharedInformer(
            method, place.get("namespace"), **options(task, "labelSelector", "fieldSelector")
        )
        for event, call in {"ADDED": "add", "MODIFIED": "update", "DELETED": "delete"}.items():
            self.informer.add_event_handler(event, functools.partial(self.tell, call))
        self.informer.start()

    def tell(self, call: str, model: object) -> None:
        cached = self.data(self.informer.cache.get(model))
        self.emit({"handler": "first", "call": call, "object": self.data(model), "cached": cached})

    def answer(self, message: Json) -> Json:
        # The informer has no public way to tell that it has listed, and its cache has no index.
        has_synced = self.informer._resource_version is not None
        start = f"{message['namespace']}/" if "namespace" in message else ""
        return {
            "hasSynced": has_synced,
            "keys": sorted(key for key in self.informer.cache.list_keys() if key.startswith(start)),
        }

    def stop(self) -> Json:
        # It waits for its thread, which may be in the middle of a request.
        stopping = threading.Thread(target=self.informer.stop, daemon=True)
        stopping.start()
        stopping.join(2)
        return {"restart": stopping.is_alive()}


converse(
    {
        "name": "python",
        "version": f"v{kubernetes.__version__}",
        "kubernetesVersion": f"v1.{kubernetes.__version__.split('.')[0]}",
        "capabilities": ["library", "resuming-watch", "leader-election", "informer"],
    },
    lambda task, overrides: Informer(task, overrides) if task["run"] == "informer" else Library(overrides),
)
