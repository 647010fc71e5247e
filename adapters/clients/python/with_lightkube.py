"""The adapter for lightkube."""

import re
from importlib.metadata import version
from typing import Any

from lightkube import ALL_NS, ApiError, Client, KubeConfig, operators
from lightkube.config import client_adapter
from lightkube.core.resource_registry import resource_registry
from lightkube.generic_resource import create_namespaced_resource
from lightkube.types import CascadeType, PatchType

from protocol import Json, Task, Unsupported, converse, insist_on_loopback, refusal

PATCH_TYPES = {"merge": PatchType.MERGE, "json": PatchType.JSON, "strategic": PatchType.STRATEGIC}


def selector(text: str | None) -> Any:
    """lightkube takes a selector as pairs, and writes the text itself."""
    terms: list[tuple[str, object]] = []
    for absent, key, sign, value, values in re.findall(r"(!?)([\w./-]+)(?:(!?=)([^,]*)| in \((.*?)\))?", text or ""):
        if sign:
            terms.append((key, value if sign == "=" else operators.not_equal(value)))
        elif values:
            terms.append((key, operators.in_(values.split(","))))
        else:
            terms.append((key, operators.not_exists() if absent else operators.exists()))
    return terms or None


def kind_of(call: Json) -> Any:
    api_version, kind, plural = (call["resource"][name] for name in ("apiVersion", "kind", "plural"))
    group, _, own_version = api_version.rpartition("/")
    if "." in group and not group.endswith(".k8s.io"):
        return create_namespaced_resource(group, own_version, kind, plural)
    return resource_registry.load(api_version, kind)


class Library(Task):
    def __init__(self, overrides: Json) -> None:
        files = KubeConfig.from_file(overrides["kubeconfig"]) if "kubeconfig" in overrides else KubeConfig.from_env()
        self.config = files.get(overrides.get("context"))
        insist_on_loopback(self.config.cluster.server)
        self.client: Any = Client(self.config)
        self.is_watching = False

    def failure(self, error: Exception) -> Json:
        if isinstance(error, ApiError):
            # A watch's error event has no response, and a gateway's JSON has no code.
            code = error.status.code or error.response.status_code
            return refusal(error, code, error.status.to_dict())
        return refusal(error, getattr(getattr(error, "response", None), "status_code", None), {})

    def answer(self, message: Json) -> Json:
        if message["ask"] == "settings":
            return {"context": self.config.context_name, "namespace": self.client.namespace}
        if message["verb"] == "request":
            with client_adapter.Client(self.config, client_adapter.ConnectionParams()) as http:
                return {"text": http.get(message["path"]).raise_for_status().text}
        return self.perform(message, kind_of(message), message.get("name"), message.get("namespace"))

    def perform(self, call: Json, kind: Any, name: str | None, namespace: str | None) -> Json:
        part = kind.Status if "subresource" in call else kind
        writing = {"namespace": namespace, "dry_run": call.get("dryRun", False)}
        selected = {
            "namespace": namespace or (None if call["resource"]["kind"] == "Namespace" else ALL_NS),
            "labels": selector(call.get("labelSelector")),
            "fields": selector(call.get("fieldSelector")),
        }
        match call["verb"]:
            case "get":
                found = self.client.get(kind, name, namespace=namespace)
            case "list" if "limit" in call or "continue" in call:
                raise Unsupported("lightkube gives no single page of a list")
            case "list" | "list-pages":
                pages = self.client.list(kind, chunk_size=call.get("limit"), **selected)
                return {"items": [each.to_dict() for each in pages], "resourceVersion": pages.resourceVersion}
            case "create":
                found = self.client.create(kind.from_dict(call["body"]), **writing)
            case "replace":
                found = self.client.replace(part.from_dict(call["body"]), name, **writing)
            case "relabel":
                model = self.client.get(kind, name, namespace=namespace)
                if isinstance(model, dict):
                    model["metadata"]["labels"] = call["labels"]
                else:
                    model.metadata.labels = call["labels"]
                found = self.client.replace(model)
            case "patch" if call["patchType"] == "apply":
                manager = {"field_manager": call.get("fieldManager"), "force": call.get("force", False)}
                found = self.client.apply(part.from_dict(call["body"]), name, **manager, **writing)
            case "patch":
                manner = {"patch_type": PATCH_TYPES[call["patchType"]], "field_manager": call.get("fieldManager")}
                found = self.client.patch(part, name, call["body"], **manner, **writing)
            case "scale":
                found = self.client.patch(kind.Scale, name, {"spec": {"replicas": call["replicas"]}}, **writing)
            case "delete":
                cascade = CascadeType(call["propagationPolicy"]) if "propagationPolicy" in call else None
                self.client.delete(kind, name, grace_period=call.get("gracePeriodSeconds"), cascade=cascade, **writing)
                return {}
            case "delete-collection" if selected["labels"] or selected["fields"]:
                raise Unsupported("lightkube deletes a collection only as a whole")
            case "delete-collection":
                self.client.deletecollection(kind, namespace=namespace)
                return {}
            case "logs":
                extent = {"tail_lines": call.get("tailLines"), "follow": call.get("follow", False)}
                return {
                    "text": "".join(self.client.log(name, namespace=namespace, container=call["container"], **extent))
                }
            case "exec":
                given = {"container": call["container"], "command": call["command"], "stdin": call.get("input")}
                result = self.client.exec(name, namespace=namespace, stdout=True, stderr=True, **given)
                return {"text": result.stdout, "stderr": result.stderr, "exitCode": result.exit_code}
            case "watch":
                self.is_watching = True
                events = self.client.watch(kind, resource_version=call.get("resourceVersion"), **selected)
                self.in_background(lambda: self.report(events))
                return {}
            case verb:
                raise Unsupported(f"lightkube has nothing like {verb}")
        return {"object": found.to_dict()}

    def report(self, events: Any) -> None:
        for event, model in events:
            self.emit({"type": event, "object": model.to_dict()})
        self.emit({"type": "END"})

    def stop(self) -> Json:
        self.client.close()
        # Another thread cannot end a watch.
        return {"restart": self.is_watching}


converse(
    {
        "name": "lightkube",
        "version": f"v{version('lightkube')}",
        "kubernetesVersion": f"v{version('lightkube-models').rsplit('.', 2)[0]}",
        "capabilities": ["library", "resuming-watch"],
    },
    lambda _task, overrides: Library(overrides),
)
