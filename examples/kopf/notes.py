"""An operator that counts the words of each Note, and leaves a receipt when one is deleted."""

import os
from typing import Any

import kopf
import pykube


@kopf.on.startup()
def configure(settings: kopf.OperatorSettings, **_: Any) -> None:
    # The account may not watch definitions or namespaces.
    settings.scanning.disabled = True


@kopf.on.create("notes.example.com", "notes")
@kopf.on.update("notes.example.com", "notes")
def count(spec: kopf.Spec, patch: kopf.Patch, **_: Any) -> None:
    patch.status["words"] = len(spec["text"].split(os.environ.get("SEPARATOR")))


@kopf.on.delete("notes.example.com", "notes")
def leave_receipt(meta: kopf.Meta, spec: kopf.Spec, **_: Any) -> None:
    api = pykube.HTTPClient(pykube.KubeConfig.from_env())
    metadata = {"namespace": meta.namespace, "name": f"{meta.name}-receipt"}
    receipt = pykube.ConfigMap(api, {"metadata": metadata, "data": {"text": spec["text"]}})
    if not receipt.exists():
        receipt.create()
