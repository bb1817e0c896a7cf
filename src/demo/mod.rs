//! `hexroutes demo`: the real bot, the sandbox and a page to play in, all on loopback.

mod computer_players;

use std::net::{Ipv4Addr, SocketAddr};
use std::sync::{Arc, Mutex};
use std::time::Duration;

use tokio::time::sleep;
use tokio_util::sync::CancellationToken;

use crate::config::Config;
use crate::{Failure, run, web};
use computer_players::ComputerPlayers;
use hexroutes_matches::RandomChance;
use hexroutes_sandbox::page::{self, CommandShortcut, PageSetup, Persona, Shortcut};
use hexroutes_sandbox::{Options, Sandbox};
use hexroutes_service::lock;
use hexroutes_service::store::Location;
use hexroutes_words::Language;

/// How long the bot stays away when the visitor restarts it.
const DOWNTIME: Duration = Duration::from_secs(2);

/// It reads no setting, so a real token or database nearby is never touched.
pub async fn run(port: u16, stop: CancellationToken) -> Result<(), Failure> {
    let sandbox = Sandbox::start(Options {
        bot_name: "HexRoutes".to_owned(),
        // One person plays both sides, faster than two would.
        channel_limit: None,
        ..Options::default()
    })
    .await?;
    let wanted = SocketAddr::from((Ipv4Addr::LOCALHOST, port));
    let present_run = Arc::new(Mutex::new(CancellationToken::new()));
    let (mut setup, to_stop) = (furnish(&sandbox, port), Arc::clone(&present_run));
    let restart = Shortcut::call("Restart the bot", move |_| lock(&to_stop).cancel());
    setup.shortcuts.push(restart);
    let served = page::serve(sandbox.clone(), setup).await;
    let address = served.map_err(|error| Failure::CannotListen(wanted, error))?;
    let folder = tempfile::tempdir()?;
    let database =
        Location::sqlite(&folder.path().join("demo.db")).map_err(std::io::Error::other)?;
    let mut web_listener = web::listen(SocketAddr::from((Ipv4Addr::LOCALHOST, 0))).await?;
    let web_address = web_listener.local_addr()?;
    let token = sandbox.token().to_owned();
    let config = Config {
        bot: hexroutes_discord::Options {
            web_url: Some(format!("http://{web_address}")),
            ..hexroutes_discord::Options::new(token, database, Some(sandbox.url()))
        },
        metrics_addr: None,
        web_addr: None,
        missing_for_web: None,
    };
    let announce = async {
        while sandbox.connected().await.is_err() {}
        println!("Open http://{address} to play. Nothing is kept. Ctrl-C stops it.");
        std::future::pending().await
    };
    let keep_running = async {
        loop {
            let this_run = stop.child_token();
            lock(&present_run).clone_from(&this_run);
            run::run_on(
                Some(web_listener),
                config.clone(),
                Arc::new(RandomChance),
                this_run,
            )
            .await?;
            if stop.run_until_cancelled(sleep(DOWNTIME)).await.is_none() {
                return Ok(());
            }
            sandbox.reset_identify_limit();
            web_listener = web::listen(web_address).await?;
        }
    };
    tokio::select! {
        result = keep_running => result,
        never = announce => never,
    }
}

/// A server with two text channels and a voice channel, two players, a spectator and some computers.
fn furnish(sandbox: &Sandbox, port: u16) -> PageSetup {
    let server = sandbox.add_guild("The Harbour");
    let channel = sandbox.add_channel(server, "hexroutes");
    sandbox.add_channel(server, "tavern");
    sandbox.add_voice_channel(server, "voice-chat");
    let persona = |name, role: &str| {
        let (user, role) = (sandbox.add_member(server, name), role.to_owned());
        sandbox.set_locale(user, Language::ENGLISH.code());
        Persona { user, role }
    };
    let personas = vec![
        persona("Captain", "player, admin"),
        persona("Admiral", "player"),
        persona("Lookout", "spectator"),
    ];
    sandbox.make_admin(server, personas[0].user);
    // By its id, since its label depends on the language.
    let lesson = CommandShortcut::new("help").then_press(r#"{"lesson":[0,"start"]}"#);
    let game = CommandShortcut::new("challenge")
        .arg("opponent", sandbox.bot_id())
        .arg("size", 7)
        .arg("level", 1)
        .arg("thread", false);
    let computers = ComputerPlayers::new(sandbox, server, personas[0].user);
    let shortcuts = vec![
        Shortcut::command("Start the lesson", lesson),
        Shortcut::command("Play the computer", game),
        Shortcut::call("Fill a tournament", move |visitor| {
            computers.fill(visitor.channel)
        }),
    ];
    let language = |language: Language| (language.code().to_owned(), language.name());
    PageSetup {
        port,
        title: "HexRoutes".to_owned(),
        files: &crate::assets::DEMO_PAGE,
        personas,
        channel,
        shortcuts,
        languages: Language::all().map(language).collect(),
    }
}
