//! The command line.

use std::path::PathBuf;
use std::process::ExitCode;
use std::sync::Arc;

use clap::{Parser, Subcommand};
use tokio_util::sync::CancellationToken;
use tracing::Level;
use tracing_subscriber::filter::Targets;
use tracing_subscriber::prelude::*;

use hexroutes_matches::RandomChance;
use hexroutes_service::store;

use crate::config::Config;
use crate::environment::Environment;
use crate::{Failure, check, demo, engine, render, run};

/// Hosts HexRoutes on Discord. With no command, it runs the bot.
#[derive(Parser)]
#[command(
    version,
    after_help = "Settings come from the environment or from a .env file:
  DISCORD_TOKEN       The bot's token (required to run the bot)
  DATABASE_URL        sqlite://hexroutes.db (the default), or postgres://...
  DISCORD_API_URL     A rate-limit proxy or a sandbox to use instead of Discord
  DISCORD_RATE_LIMIT  Requests a second that this process allows itself (50)
  SHARDS              The shards that this process runs, such as 0-3/8 (all)
  METRICS_ADDR        Where to serve /metrics and /health (off)
  READ_MESSAGES       true to read bare moves in chat (false)"
)]
struct Arguments {
    #[command(subcommand)]
    command: Option<Command>,
}

#[derive(Subcommand)]
enum Command {
    /// Play in a browser, against a local stand-in for Discord
    Demo {
        /// The port to serve the page on (any free one by default)
        #[arg(long, default_value_t = 0, hide_default_value = true)]
        port: u16,
    },
    /// Speak the engine protocol on standard input and output
    Engine,
    /// Draw a record as a PNG of its last position, or a GIF of the whole game
    Render {
        /// The record, or - for standard input
        record_file: PathBuf,
        /// The file to write, ending in .png or .gif
        #[arg(long, value_name = "FILE")]
        out: PathBuf,
    },
    /// Test the settings, the database, the token and the gateway, and print the invite link
    Check,
    /// Make a consistent copy of the SQLite database, even while the bot runs
    Backup { file: PathBuf },
    /// Copy a stopped bot's SQLite database to an empty PostgreSQL one, and check the copy
    CopyTo { url: String },
    /// Give a stopped bot's database to the application that DISCORD_TOKEN belongs to
    ChangeApplication,
}

/// Runs the `hexroutes` program with the process's arguments.
pub fn main() -> ExitCode {
    let command = Arguments::parse().command;
    let is_service = command.is_none();
    let Err(failure) = execute(command) else {
        return ExitCode::SUCCESS;
    };
    eprintln!("{failure}");
    if is_service {
        failure.service_status()
    } else {
        ExitCode::FAILURE
    }
}

fn execute(command: Option<Command>) -> Result<(), Failure> {
    match command {
        Some(Command::Engine) => {
            match engine::run(std::io::stdin().lock(), std::io::stdout().lock()) {
                Err(error) if error.kind() != std::io::ErrorKind::BrokenPipe => Err(error.into()),
                _ => Ok(()),
            }
        }
        Some(Command::Render { record_file, out }) => Ok(render::run(&record_file, &out)?),
        Some(Command::Demo { port }) => until_signalled(Level::WARN, |stop| demo::run(port, stop)),
        Some(Command::Check) => block_on(check::run(&Config::read(&Environment::load()?)?)),
        Some(Command::Backup { file }) => block_on(async {
            store::backup(&Config::read_database(&Environment::load()?)?, &file).await?;
            println!("Backed up to {}.", file.display());
            Ok(())
        }),
        Some(Command::CopyTo { url }) => block_on(async {
            let target = url
                .trim()
                .parse()
                .map_err(|_| store::CopyError::TargetIsSqlite)?;
            let rows =
                store::copy_to(&Config::read_database(&Environment::load()?)?, &target).await?;
            println!(
                "Copied and checked {rows} rows. Set DATABASE_URL to the new database and start the bot."
            );
            Ok(())
        }),
        Some(Command::ChangeApplication) => block_on(async {
            let config = Config::read(&Environment::load()?)?;
            let id = hexroutes_discord::change_application(&config.bot).await?;
            println!(
                "The database now belongs to application {id}. Invite its bot to each server before you start it, or that server's matches will end."
            );
            Ok(())
        }),
        None => {
            let config = Config::read(&Environment::load()?)?;
            until_signalled(Level::INFO, |stop| {
                run::run(config, Arc::new(RandomChance), stop)
            })
        }
    }
}

fn block_on(work: impl Future<Output = Result<(), Failure>>) -> Result<(), Failure> {
    let runtime = tokio::runtime::Runtime::new()?;
    let result = runtime.block_on(work);
    // A search that is still thinking has nobody left to answer.
    runtime.shutdown_background();
    result
}

/// Runs a service with logging, and tells it to stop at SIGTERM or Ctrl-C.
fn until_signalled<F: Future<Output = Result<(), Failure>>>(
    detail: Level,
    service: impl FnOnce(CancellationToken) -> F,
) -> Result<(), Failure> {
    // Other crates stay silent: serenity's spans and errors carry interaction tokens.
    // poise alone knows when it could not answer an autocomplete, and its line has no token.
    let ours = Targets::new()
        .with_target(env!("CARGO_CRATE_NAME"), detail)
        .with_target("poise::dispatch::slash", Level::WARN);
    let lines = tracing_subscriber::fmt::layer()
        .with_target(false)
        .with_writer(std::io::stderr);
    tracing_subscriber::registry().with(lines).with(ours).init();
    block_on(async {
        let stop = CancellationToken::new();
        let (signal, stopper) = (stop_signal()?, stop.clone());
        tokio::spawn(async move {
            signal.await;
            stopper.cancel();
        });
        service(stop).await
    })
}

#[cfg(unix)]
fn stop_signal() -> std::io::Result<impl Future<Output = ()>> {
    use tokio::signal::unix::{SignalKind, signal};
    let (mut terminate, mut interrupt) = (
        signal(SignalKind::terminate())?,
        signal(SignalKind::interrupt())?,
    );
    Ok(async move {
        tokio::select! {
            _ = terminate.recv() => {}
            _ = interrupt.recv() => {}
        }
    })
}

#[cfg(not(unix))]
fn stop_signal() -> std::io::Result<impl Future<Output = ()>> {
    Ok(async {
        tokio::signal::ctrl_c().await.ok();
    })
}
