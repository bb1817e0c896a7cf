//! A running `hexroutes`: its log, its health, and ways to end it.

use std::process::{ExitStatus, Stdio};
use std::time::Duration;

use tokio::io::{AsyncBufReadExt, BufReader};
use tokio::process::{Child, Command};
use tokio::sync::watch;
use tokio::time::{Instant, sleep, timeout};

/// How long any wait lasts before its test fails.
pub const TIMEOUT: Duration = Duration::from_secs(60);

/// Polls until `probe` yields.
pub async fn eventually<T>(what: &str, mut probe: impl AsyncFnMut() -> Option<T>) -> T {
    let give_up_at = Instant::now() + TIMEOUT;
    loop {
        if let Some(found) = probe().await {
            return found;
        }
        assert!(Instant::now() < give_up_at, "gave up waiting for {what}");
        sleep(Duration::from_millis(50)).await;
    }
}

pub struct Process {
    child: Child,
    log: watch::Receiver<String>,
    client: reqwest::Client,
}

impl Process {
    /// Starts it with `/health` and `/metrics` on a free port.
    pub fn spawn(command: &mut Command) -> Self {
        let command = command.env("METRICS_ADDR", "127.0.0.1:0");
        let mut child = command.stderr(Stdio::piped()).spawn().unwrap();
        let mut lines = BufReader::new(child.stderr.take().unwrap()).lines();
        let (writer, log) = watch::channel(String::new());
        tokio::spawn(async move {
            while let Ok(Some(line)) = lines.next_line().await {
                writer.send_modify(|log| log.extend([&line, "\n"]));
            }
        });
        let client = reqwest::Client::builder()
            .no_proxy()
            .pool_max_idle_per_host(0)
            .build()
            .unwrap();
        Self { child, log, client }
    }

    pub fn id(&self) -> u32 {
        self.child.id().expect("a running process")
    }

    pub fn log(&self) -> String {
        self.log.borrow().clone()
    }

    /// Waits for a phrase in the log, and returns the rest of its line.
    pub async fn logs(&self, phrase: &str) -> String {
        let rest = |log: &str| Some(log.split_once(phrase)?.1.lines().next()?.to_owned());
        eventually(phrase, async || rest(&self.log())).await
    }

    pub async fn get(&self, path: &str) -> (u16, String) {
        let address = self.logs("/health and /metrics are at ").await;
        let response = self.client.get(address + path).send().await.unwrap();
        (response.status().as_u16(), response.text().await.unwrap())
    }

    pub async fn until_health(&self, status: u16, text: &str) {
        let wanted = (status, format!("{text}\n"));
        let is_so = async || (self.get("/health").await == wanted).then_some(());
        eventually(&format!("/health to say {text:?}"), is_so).await;
    }

    pub async fn until_healthy(&self) {
        self.until_health(200, "ok").await;
    }

    /// As `kill -9` does.
    pub async fn kill(&mut self) {
        let exit = self.child.try_wait().unwrap();
        assert_eq!(exit, None, "it had stopped by itself");
        self.child.kill().await.unwrap();
    }

    /// Sends SIGTERM, and does not wait.
    pub fn terminate(&self) {
        let kill = format!("kill -TERM {}", self.id());
        let sent = std::process::Command::new("sh")
            .args(["-c", &kill])
            .status();
        assert!(sent.unwrap().success());
    }

    /// Waits for it to end, and for the last of its log.
    pub async fn exit(&mut self) -> ExitStatus {
        let status = timeout(TIMEOUT, self.child.wait()).await;
        let status = status.expect("it should have ended").unwrap();
        while self.log.changed().await.is_ok() {}
        status
    }

    pub async fn stop(mut self) {
        self.terminate();
        assert!(self.exit().await.success());
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        if std::thread::panicking() {
            eprintln!("The bot's log:\n{}", self.log());
        }
    }
}
