//! A loopback relay in front of PostgreSQL, whose line can be cut.

use reqwest::Url;
use tokio::io::copy_bidirectional;
use tokio::net::{TcpListener, TcpStream};
use tokio::sync::watch;
use tokio_util::task::AbortOnDropHandle;

#[derive(Clone, Copy, PartialEq)]
pub enum Line {
    Open,
    /// Connections are closed, as when the server stops.
    Cut,
    /// The server's ends close, while the client's stay open and silent for ever, as when a
    /// firewall forgets them.
    Dead,
}

pub struct Relay {
    /// The database's address by way of the relay.
    pub url: String,
    line: watch::Sender<Line>,
    _accepting: AbortOnDropHandle<()>,
}

impl Relay {
    pub async fn to(database_url: &str) -> Self {
        let mut url = Url::parse(database_url).unwrap();
        let server = url.socket_addrs(|| Some(5432)).unwrap();
        let listener = TcpListener::bind("127.0.0.1:0").await.unwrap();
        url.set_host(Some("127.0.0.1")).unwrap();
        url.set_port(Some(listener.local_addr().unwrap().port()))
            .unwrap();
        let (line, state) = watch::channel(Line::Open);
        let accepting = tokio::spawn(async move {
            while let Ok((client, _)) = listener.accept().await {
                let server = TcpStream::connect(&server[..]).await.unwrap();
                tokio::spawn(carry(client, server, state.clone()));
            }
        });
        Self {
            url: url.into(),
            line,
            _accepting: AbortOnDropHandle::new(accepting),
        }
    }

    pub fn set(&self, line: Line) {
        self.line.send_replace(line);
    }
}

async fn carry(mut client: TcpStream, mut server: TcpStream, mut state: watch::Receiver<Line>) {
    client
        .set_nodelay(true)
        .and(server.set_nodelay(true))
        .unwrap();
    let is_dead = tokio::select! {
        biased;
        line = state.wait_for(|&line| line != Line::Open) => line.is_ok_and(|line| *line == Line::Dead),
        _ = copy_bidirectional(&mut client, &mut server) => false,
    };
    drop(server);
    if is_dead {
        std::future::pending().await
    }
}
