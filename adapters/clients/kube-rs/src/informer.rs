//! kube-rs has a store that a watcher keeps current. Its stream does not tell adds from updates, so there are no handlers.
use crate::objects::untyped;
use crate::protocol::Call;
use futures::{FutureExt, StreamExt};
use kube::api::DynamicObject;
use kube::runtime::reflector::{Store, store::Writer};
use kube::runtime::{WatchStreamExt, watcher};
use kube::{Client, ResourceExt};
use serde_json::{Value, json};
use tokio::task::JoinSet;

pub type Cache = Store<DynamicObject>;

pub fn start(client: Client, task: &Call, background: &mut JoinSet<()>) -> Cache {
    let config = watcher::Config {
        label_selector: task.label_selector.clone(),
        field_selector: task.field_selector.clone(),
        ..Default::default()
    };
    let writer = Writer::new(task.resource.dynamic());
    let cache = writer.as_reader();
    background.spawn(watcher(untyped(client, task), config).default_backoff().reflect(writer).for_each(|_| async {}));
    cache
}

pub fn contents(cache: &Cache, namespace: Option<String>) -> Value {
    let has_synced = cache.wait_until_ready().now_or_never().is_some();
    let mut keys: Vec<String> = (cache.state().iter())
        .filter(|object| namespace.is_none() || object.namespace() == namespace)
        .map(|object| object.namespace().map_or(String::new(), |own| own + "/") + &object.name_any())
        .collect();
    keys.sort();
    json!({"hasSynced": has_synced, "keys": keys, "hasHandlers": false})
}
