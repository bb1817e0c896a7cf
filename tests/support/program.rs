//! The real binary, pointed at a sandbox and at nothing else.

use std::process::Stdio;

use hexroutes_sandbox::Sandbox;
use tokio::process::Command;

use super::database::Database;

/// `hexroutes` with a clean environment. It is killed when its handle is dropped.
pub fn hexroutes(sandbox: &Sandbox, database: &Database) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_hexroutes"));
    for name in [
        "DISCORD_RATE_LIMIT",
        "SHARDS",
        "METRICS_ADDR",
        "READ_MESSAGES",
        "WEB_ADDR",
        "PUBLIC_URL",
    ] {
        command.env_remove(name);
    }
    command
        .env("DISCORD_API_URL", sandbox.url())
        .env("DISCORD_TOKEN", sandbox.token())
        .env("DATABASE_URL", &database.url)
        .current_dir(database.folder.path())
        .stdin(Stdio::null())
        .kill_on_drop(true);
    command
}
