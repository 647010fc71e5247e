use crate::protocol::Call;
use anyhow::{Context, Result, bail};
use futures::AsyncReadExt as _;
use k8s_openapi::api::core::v1::Pod;
use kube::Api;
use kube::api::{AttachParams, LogParams};
use serde_json::{Value, json};
use tokio::io::{AsyncRead, AsyncReadExt, AsyncWriteExt};

pub async fn logs(pods: Api<Pod>, call: Call) -> Result<Value> {
    let Call { name, container, follow, tail_lines, .. } = call;
    let params = LogParams { container, follow, tail_lines, ..Default::default() };
    if !follow {
        return Ok(json!({"text": pods.logs(&name, &params).await?}));
    }
    let mut text = String::new();
    Box::pin(pods.log_stream(&name, &params).await?).read_to_string(&mut text).await?;
    Ok(json!({"text": text}))
}

async fn text_of(stream: Option<impl AsyncRead + Unpin>) -> Result<String> {
    let mut text = String::new();
    stream.context("no such stream")?.read_to_string(&mut text).await?;
    Ok(text)
}

pub async fn exec(pods: Api<Pod>, call: Call) -> Result<Value> {
    let params = AttachParams { container: call.container, stdin: call.input.is_some(), ..Default::default() };
    let mut process = pods.exec(&call.name, call.command, &params).await?;
    let mut stdin = process.stdin();
    if let (Some(stdin), Some(input)) = (&mut stdin, call.input) {
        stdin.write_all(input.as_bytes()).await?;
    }
    let status = process.take_status().context("no status")?;
    let (text, stderr) = futures::try_join!(text_of(process.stdout()), text_of(process.stderr()))?;
    let status = serde_json::to_value(status.await)?;
    let code: i32 = match status["details"]["causes"][0]["message"].as_str() {
        _ if status["status"] == "Success" => 0,
        Some(code) if status["reason"] == "NonZeroExitCode" => code.parse()?,
        _ => bail!("{status}"),
    };
    Ok(json!({"text": text, "stderr": stderr, "exitCode": code}))
}
