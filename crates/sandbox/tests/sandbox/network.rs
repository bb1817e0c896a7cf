//! Network faults, as a bare client sees them.

use std::{
    io::ErrorKind,
    time::{Duration, Instant},
};

use hexroutes_sandbox::{Disconnect, Options};
use reqwest::{
    Method,
    multipart::{Form, Part},
};
use serde_json::{Value, json};
use tokio::{
    net::TcpStream,
    time::{sleep, timeout},
};
use tokio_tungstenite::tungstenite::{Error, Message, error::ProtocolError};

use crate::{
    fixture::{Fixture, http_client, text},
    websocket::{Websocket, gateway_url},
};

const HOUR: Duration = Duration::from_secs(3600);

fn describe(frame: Result<Message, Box<Error>>) -> String {
    match frame.map_err(|error| *error) {
        Ok(Message::Close(Some(frame))) => format!("close {}", frame.code),
        Ok(Message::Close(None)) => "close".to_owned(),
        Ok(message) => {
            let payload: Value = serde_json::from_slice(&message.into_data()).unwrap();
            format!("op {} {}", payload["op"], payload["d"])
        }
        Err(Error::Protocol(ProtocolError::ResetWithoutClosingHandshake)) => "FIN".to_owned(),
        Err(Error::Io(error)) if error.kind() == ErrorKind::ConnectionReset => "RST".to_owned(),
        Err(error) => error.to_string(),
    }
}

/// A port opens and closes a moment after it is told to.
async fn until_port(url: &str, refuses: bool) {
    let address = url.split_once("//").unwrap().1;
    let wait = async {
        loop {
            let error = TcpStream::connect(address).await.err();
            if error.is_some_and(|error| error.kind() == ErrorKind::ConnectionRefused) == refuses {
                return;
            }
            sleep(Duration::from_millis(5)).await;
        }
    };
    timeout(Duration::from_secs(20), wait).await.unwrap();
}

#[tokio::test]
async fn each_disconnect_looks_as_it_would_on_the_wire() {
    for (how, seen, resumable) in [
        (Disconnect::Close(4003), "close 4003", true),
        (Disconnect::Close(4007), "close 4007", false),
        (Disconnect::Close(4009), "close 4009", false),
        (Disconnect::CloseWithoutCode, "close", true),
        (Disconnect::Eof, "FIN", true),
        (Disconnect::Reset, "RST", true),
        (Disconnect::Reconnect, "op 7 null", true),
        (
            Disconnect::InvalidSession { resumable: true },
            "op 9 true",
            true,
        ),
        (
            Disconnect::InvalidSession { resumable: false },
            "op 9 false",
            false,
        ),
    ] {
        let fixture = Fixture::new().await;
        let (mut socket, _) = Websocket::ready(&fixture).await;
        fixture.sandbox.disconnect(how);
        fixture.ada.say("missed").unwrap();
        assert_eq!(describe(socket.frame().await), seen);
        let answer = socket.resume(&fixture).await.payload().await;
        assert_eq!(answer["t"] == "MESSAGE_CREATE", resumable, "{how:?}");
    }
}

#[tokio::test]
async fn a_half_open_connection_passes_nothing_and_spares_other_shards() {
    let fixture = Fixture::with(Options {
        max_concurrency: Some(2),
        ..Options::default()
    })
    .await;
    let mut shards = Vec::new();
    for index in 0..2 {
        let mut socket = Websocket::open(&fixture).await;
        if socket.identify(&fixture, [index, 2]).await["d"]["guilds"] != json!([]) {
            socket.event("GUILD_CREATE").await;
        }
        shards.push(socket);
    }
    fixture.sandbox.disconnect_shard(1, Disconnect::HalfOpen);
    for socket in &mut shards {
        socket.send(1, Value::Null).await;
    }
    assert_eq!(shards[0].payload().await["op"], 11);
    assert!(shards[1].is_silent().await);
    fixture.sandbox.disconnect_shard(1, Disconnect::Reset);
    assert_eq!(describe(shards[1].frame().await), "RST");
}

#[tokio::test]
async fn a_half_open_rest_connection_swallows_a_request_but_a_new_one_works() {
    let fixture = Fixture::new().await;
    fixture.post(text("opens the connection")).await;
    fixture.sandbox.black_hole_network();
    let swallowed = timeout(Duration::from_millis(200), fixture.post(text("lost")));
    assert!(swallowed.await.is_err());
    assert_eq!(fixture.post(text("on a new one")).await.status, 200);
    assert_eq!(fixture.ada.messages().len(), 2);
}

#[tokio::test]
async fn a_resume_can_be_made_to_fail() {
    let fixture = Fixture::new().await;
    let (socket, _) = Websocket::ready(&fixture).await;
    fixture.sandbox.fail_resumes(1);
    fixture.sandbox.disconnect(Disconnect::Reset);
    assert_eq!(
        describe(socket.resume(&fixture).await.frame().await),
        "op 9 false"
    );
}

#[tokio::test]
async fn ports_refuse_connections_until_the_time_is_up() {
    let fixture = Fixture::new().await;
    let (rest, gateway) = (fixture.sandbox.url(), gateway_url(&fixture).await);
    fixture.sandbox.refuse_connections(HOUR);
    until_port(&gateway, true).await;
    assert_eq!(fixture.post(text("hi")).await.status, 200);
    fixture.sandbox.advance(HOUR);
    until_port(&gateway, false).await;

    let (mut socket, _) = Websocket::ready(&fixture).await;
    fixture.sandbox.cut_network(HOUR);
    assert_eq!(describe(socket.frame().await), "RST");
    until_port(&rest, true).await;
    assert!(
        fixture
            .try_call(Method::GET, "/gateway", Value::Null)
            .await
            .is_err()
    );
    fixture.sandbox.accept_connections();
    until_port(&rest, false).await;
    until_port(&gateway, false).await;
    socket.resume(&fixture).await.event("RESUMED").await;
}

#[tokio::test]
async fn late_events_and_acknowledgements_keep_their_order() {
    let fixture = Fixture::new().await;
    let (mut socket, _) = Websocket::ready(&fixture).await;
    fixture.sandbox.delay_events(HOUR);
    fixture.ada.mention_bot("first").unwrap();
    socket.send(1, Value::Null).await;
    assert!(socket.is_silent().await);
    fixture.sandbox.delay_events(Duration::ZERO);
    socket.event("MESSAGE_CREATE").await;
    assert_eq!(socket.payload().await["op"], 11);
}

#[tokio::test]
async fn an_outage_acknowledges_heartbeats_but_loses_events_and_echoes() {
    let fixture = Fixture::new().await;
    fixture.register().await;
    let (mut socket, _) = Websocket::ready(&fixture).await;
    fixture.sandbox.stop_dispatches();
    fixture.ada.command("roll", &[]).unwrap();
    assert_eq!(fixture.post(text("no echo")).await.status, 200);
    socket.send(1, Value::Null).await;
    assert_eq!(socket.payload().await["op"], 11);

    fixture.sandbox.resume_dispatches();
    fixture.post(text("echo")).await;
    assert_eq!(socket.event("MESSAGE_CREATE").await["content"], "echo");
    fixture.edit(&fixture.last(), text("edited")).await;
    assert_eq!(socket.event("MESSAGE_UPDATE").await["content"], "edited");
}

#[tokio::test]
async fn identifies_must_be_five_seconds_apart() {
    let fixture = Fixture::new().await;
    let _first = Websocket::ready(&fixture).await;
    let mut second = Websocket::open(&fixture).await;
    assert_eq!(second.identify(&fixture, [0, 1]).await["op"], 9);
    assert_eq!(fixture.sandbox.violations().len(), 1);
    fixture.sandbox.advance(Duration::from_secs(5));
    assert_eq!(second.identify(&fixture, [0, 1]).await["t"], "READY");
}

#[tokio::test]
async fn an_upload_takes_as_long_as_the_uplink_needs() {
    let fixture = Fixture::new().await;
    fixture.sandbox.set_upload_speed(Some(1_000_000));
    let file = Part::bytes(vec![0; 50_000]).file_name("a.bin");
    let form = Form::new()
        .text("payload_json", "{}")
        .part("files[0]", file);
    let request = http_client()
        .post(format!(
            "{}/api/v10/channels/{}/messages",
            fixture.sandbox.url(),
            fixture.channel
        ))
        .header("authorization", format!("Bot {}", fixture.token));
    let started = Instant::now();
    assert_eq!(request.multipart(form).send().await.unwrap().status(), 200);
    assert!(started.elapsed() >= Duration::from_millis(400));
}
