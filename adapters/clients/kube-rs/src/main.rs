//! The adapter for kube-rs. It speaks the protocol of adapters/client.schema.json.
mod informer;
mod objects;
mod pods;
mod protocol;

use kube::config::{KubeConfigOptions, Kubeconfig};
use kube::{Client, Config};
use protocol::{Message, Overrides, failure, say};
use serde_json::{Value, json};
use tokio::io::{AsyncBufReadExt, BufReader, stdin};
use tokio::task::JoinSet;

/// Dropping it ends whatever it has started.
struct Running {
    client: Client,
    context: String,
    cache: Option<informer::Cache>,
    background: JoinSet<()>,
}

async fn load(overrides: Overrides) -> anyhow::Result<(Config, String)> {
    let file = match overrides.kubeconfig {
        Some(path) => Kubeconfig::read_from(path)?,
        None => Kubeconfig::read()?,
    };
    let context = file.current_context.clone().unwrap_or_default();
    let options = KubeConfigOptions { context: overrides.context, ..Default::default() };
    Ok((Config::from_custom_kubeconfig(file, &options).await?, context))
}

async fn start(message: Message) -> Result<Running, Value> {
    let refusal = |error: anyhow::Error| json!({"error": format!("{error:#}")});
    let (config, context) = load(message.overrides).await.map_err(refusal)?;
    if config.cluster_url.host() != Some("127.0.0.1") {
        return Err(json!({"undialled": config.cluster_url.to_string()}));
    }
    let client = Client::try_from(config).map_err(|error| refusal(error.into()))?;
    let mut background = JoinSet::new();
    let cache =
        (message.task.run == "informer").then(|| informer::start(client.clone(), &message.task, &mut background));
    Ok(Running { client, context, cache, background })
}

async fn answer(message: Message, running: &mut Option<Running>) -> Value {
    match (message.ask.as_str(), running.as_mut()) {
        ("describe", _) => json!({
            "protocol": 2, "name": "kube-rs", "version": "v5.3.0", "kubernetesVersion": "v1.37",
            "capabilities": ["library", "retries", "informer"],
        }),
        ("start", _) => start(message).await.map_or_else(
            |refusal| refusal,
            |task| {
                *running = Some(task);
                json!({})
            },
        ),
        ("stop", _) => {
            *running = None;
            json!({})
        }
        ("settings", Some(task)) => json!({"context": task.context, "namespace": task.client.default_namespace()}),
        ("cache", Some(Running { cache: Some(cache), .. })) => informer::contents(cache, message.call.namespace),
        ("call", Some(task)) => objects::perform_on_kind(task.client.clone(), message.call, &mut task.background)
            .await
            .unwrap_or_else(|error| failure(&error)),
        (ask, _) => json!({"unsupported": format!("kube-rs has nothing like {ask}")}),
    }
}

#[tokio::main(flavor = "current_thread")]
async fn main() -> anyhow::Result<()> {
    let mut lines = BufReader::new(stdin()).lines();
    let mut running = None;
    while let Some(line) = lines.next_line().await? {
        say(&answer(serde_json::from_str(&line)?, &mut running).await);
    }
    Ok(())
}
