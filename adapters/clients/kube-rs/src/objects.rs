use crate::pods;
use crate::protocol::{Call, failure, refusal, say};
use anyhow::Result;
use futures::{Stream, StreamExt};
use k8s_openapi::NamespaceResourceScope;
use k8s_openapi::api::{apps, coordination, core, networking, rbac};
use kube::api::{
    DeleteParams, DynamicObject, ListParams, Patch, PatchParams, PostParams, PropagationPolicy, WatchEvent, WatchParams,
};
use kube::{Api, Client, Resource};
use serde::{Serialize, de::DeserializeOwned};
use serde_json::{Value, from_value, json};
use std::fmt::Debug;
use tokio::task::JoinSet;

fn typed<K: Resource<Scope = NamespaceResourceScope, DynamicType = ()>>(client: Client, call: &Call) -> Api<K> {
    match &call.namespace {
        Some(namespace) => Api::namespaced(client, namespace),
        None => Api::all(client),
    }
}

pub fn untyped(client: Client, call: &Call) -> Api<DynamicObject> {
    match &call.namespace {
        Some(namespace) => Api::namespaced_with(client, namespace, &call.resource.dynamic()),
        None => Api::all_with(client, &call.resource.dynamic()),
    }
}

pub async fn perform_on_kind(client: Client, call: Call, tasks: &mut JoinSet<()>) -> Result<Value> {
    match (call.verb.as_str(), call.resource.kind.as_str()) {
        ("request", _) => Ok(json!({"text": client.request_text(http::Request::get(call.path).body(vec![])?).await?})),
        ("logs", _) => pods::logs(typed(client, &call), call).await,
        ("exec", _) => pods::exec(typed(client, &call), call).await,
        (_, "ConfigMap") => perform::<core::v1::ConfigMap>(typed(client, &call), call, tasks).await,
        (_, "Secret") => perform::<core::v1::Secret>(typed(client, &call), call, tasks).await,
        (_, "Pod") => perform::<core::v1::Pod>(typed(client, &call), call, tasks).await,
        (_, "Service") => perform::<core::v1::Service>(typed(client, &call), call, tasks).await,
        (_, "Namespace") => perform::<core::v1::Namespace>(Api::all(client), call, tasks).await,
        (_, "Deployment") => perform::<apps::v1::Deployment>(typed(client, &call), call, tasks).await,
        (_, "Lease") => perform::<coordination::v1::Lease>(typed(client, &call), call, tasks).await,
        (_, "NetworkPolicy") => perform::<networking::v1::NetworkPolicy>(typed(client, &call), call, tasks).await,
        (_, "Role") => perform::<rbac::v1::Role>(typed(client, &call), call, tasks).await,
        _ => perform(untyped(client, &call), call, tasks).await,
    }
}

async fn report<K: Serialize>(events: impl Stream<Item = kube::Result<WatchEvent<K>>>) {
    let mut events = std::pin::pin!(events);
    let mut last = loop {
        let (kind, object) = match events.next().await {
            Some(Ok(WatchEvent::Added(object))) => ("ADDED", object),
            Some(Ok(WatchEvent::Modified(object))) => ("MODIFIED", object),
            Some(Ok(WatchEvent::Deleted(object))) => ("DELETED", object),
            Some(Ok(WatchEvent::Bookmark(_))) => continue,
            Some(Ok(WatchEvent::Error(status))) => break refusal(&status),
            Some(Err(error)) => break failure(&error.into()),
            None => return say(&json!({"event": {"type": "END"}})),
        };
        say(&json!({"event": {"type": kind, "object": object}}));
    };
    last["type"] = "ERROR".into();
    say(&json!({"event": last}));
}

async fn perform<K>(api: Api<K>, call: Call, tasks: &mut JoinSet<()>) -> Result<Value>
where
    K: Resource + Clone + Debug + DeserializeOwned + Serialize + Send + 'static,
{
    let Call { name, body, dry_run, label_selector, field_selector, .. } = call;
    let posting = PostParams { dry_run, field_manager: None };
    let patching = PatchParams { dry_run, force: call.force, field_manager: call.field_manager, ..Default::default() };
    let listing = ListParams {
        label_selector: label_selector.clone(),
        field_selector: field_selector.clone(),
        limit: call.limit,
        continue_token: call.r#continue,
        ..Default::default()
    };
    let is_status = call.subresource.is_some();
    let object = match call.verb.as_str() {
        "get" => api.get(&name).await?,
        "create" => api.create(&posting, &from_value(body)?).await?,
        "replace" if is_status => api.replace_status(&name, &posting, &from_value(body)?).await?,
        "replace" => api.replace(&name, &posting, &from_value(body)?).await?,
        "relabel" => {
            let mut object = api.get(&name).await?;
            object.meta_mut().labels = call.labels;
            api.replace(&name, &posting, &object).await?
        }
        "patch" => {
            let patch = match call.patch_type.as_str() {
                "json" => Patch::Json(from_value(body)?),
                "merge" => Patch::Merge(body),
                "strategic" => Patch::Strategic(body),
                _ => Patch::Apply(body),
            };
            if is_status {
                api.patch_status(&name, &patching, &patch).await?
            } else {
                api.patch(&name, &patching, &patch).await?
            }
        }
        "list" => {
            let list = api.list(&listing).await?;
            let (token, version) =
                (list.metadata.continue_.unwrap_or_default(), list.metadata.resource_version.unwrap_or_default());
            return Ok(json!({"items": list.items, "continue": token, "resourceVersion": version}));
        }
        "scale" => {
            api.patch_scale(&name, &patching, &Patch::Merge(json!({"spec": {"replicas": call.replicas}}))).await?;
            return Ok(json!({}));
        }
        "delete" => {
            let propagation_policy = match call.propagation_policy.as_str() {
                "Orphan" => Some(PropagationPolicy::Orphan),
                "Background" => Some(PropagationPolicy::Background),
                "Foreground" => Some(PropagationPolicy::Foreground),
                _ => None,
            };
            let grace_period_seconds = call.grace_period_seconds;
            api.delete(&name, &DeleteParams { dry_run, grace_period_seconds, propagation_policy, preconditions: None })
                .await?;
            return Ok(json!({}));
        }
        "delete-collection" => {
            api.delete_collection(&DeleteParams::default(), &listing).await?;
            return Ok(json!({}));
        }
        "watch" => {
            let watching = WatchParams { label_selector, field_selector, ..Default::default() };
            tasks.spawn(report(api.watch(&watching, &call.resource_version).await?));
            return Ok(json!({}));
        }
        verb => return Ok(json!({"unsupported": format!("kube-rs has nothing like {verb}")})),
    };
    Ok(json!({"object": object}))
}
