use kube::api::{ApiResource, GroupVersionKind};
use kube::core::Status;
use serde::Deserialize;
use serde_json::{Value, json};
use std::collections::BTreeMap;

#[derive(Deserialize, Default)]
#[serde(default)]
pub struct Message {
    pub ask: String,
    /// A task names its objects as a call does.
    pub task: Call,
    pub overrides: Overrides,
    #[serde(flatten)]
    pub call: Call,
}

#[derive(Deserialize, Default)]
pub struct Overrides {
    pub kubeconfig: Option<String>,
    pub context: Option<String>,
}

#[derive(Deserialize, Default)]
#[serde(rename_all = "camelCase")]
pub struct Resource {
    pub api_version: String,
    pub kind: String,
    pub plural: String,
}

impl Resource {
    pub fn dynamic(&self) -> ApiResource {
        let (group, version) = self.api_version.split_once('/').unwrap_or(("", &self.api_version));
        ApiResource::from_gvk_with_plural(&GroupVersionKind::gvk(group, version, &self.kind), &self.plural)
    }
}

#[derive(Deserialize, Default)]
#[serde(default, rename_all = "camelCase")]
pub struct Call {
    pub run: String,
    pub verb: String,
    pub resource: Resource,
    pub namespace: Option<String>,
    pub name: String,
    pub subresource: Option<String>,
    pub path: String,
    pub body: Value,
    pub patch_type: String,
    pub labels: Option<BTreeMap<String, String>>,
    pub command: Vec<String>,
    pub label_selector: Option<String>,
    pub field_selector: Option<String>,
    pub limit: Option<u32>,
    pub r#continue: Option<String>,
    pub resource_version: String,
    pub dry_run: bool,
    pub field_manager: Option<String>,
    pub force: bool,
    pub propagation_policy: String,
    pub grace_period_seconds: Option<u32>,
    pub replicas: i32,
    pub container: Option<String>,
    pub tail_lines: Option<i64>,
    pub follow: bool,
    pub input: Option<String>,
}

pub fn say(line: &Value) {
    println!("{line}");
}

pub fn refusal(status: &Status) -> Value {
    let fields: Vec<_> = status.details.iter().flat_map(|details| &details.causes).map(|cause| &cause.field).collect();
    json!({"error": status.message, "code": status.code, "reason": status.reason, "fields": fields})
}

pub fn failure(error: &anyhow::Error) -> Value {
    match error.downcast_ref() {
        Some(kube::Error::Api(status)) => refusal(status),
        _ => json!({"error": format!("{error:#}")}),
    }
}
