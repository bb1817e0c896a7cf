//! The TCP layer between the bot and the sandbox, which can reset, freeze and refuse connections.

use std::{
    io,
    net::{Ipv4Addr, SocketAddr},
    time::Duration,
};

use axum::{
    extract::connect_info::Connected,
    serve::{IncomingStream, Listener},
};
use tokio::{
    io::{DuplexStream, copy_bidirectional, duplex},
    net::{TcpListener, TcpSocket, TcpStream},
    sync::watch,
    time::sleep,
};

use crate::{Time, world::SharedWorld};

const BUFFER_BYTES: usize = 64 << 10;
const BACKLOG: u32 = 1024;
const ACCEPT_RETRY: Duration = Duration::from_millis(50);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum State {
    Open,
    Frozen,
    Closed,
    Reset,
}

/// Controls one accepted connection.
#[derive(Clone, Debug)]
pub struct Socket(watch::Sender<State>);

impl Socket {
    /// Keeps it open, but passes nothing either way, not even the other end's close.
    pub fn freeze(&self) {
        self.0.send_replace(State::Frozen);
    }

    pub fn is_frozen(&self) -> bool {
        *self.0.borrow() == State::Frozen
    }

    /// Ends it with a FIN.
    pub fn close(&self) {
        self.0.send_replace(State::Closed);
    }

    /// Ends it with an RST.
    pub fn reset(&self) {
        self.0.send_replace(State::Reset);
    }
}

impl Connected<IncomingStream<'_, PortListener>> for Socket {
    fn connect_info(stream: IncomingStream<'_, PortListener>) -> Self {
        stream.remote_addr().clone()
    }
}

/// One of the sandbox's two ports: REST and the gateway are separate hosts on Discord too.
pub struct Port {
    pub address: SocketAddr,
    refusing_until: watch::Sender<Time>,
    sockets: Vec<Socket>,
}

impl Port {
    pub fn new(address: SocketAddr) -> Self {
        Self {
            address,
            refusing_until: watch::Sender::default(),
            sockets: Vec::new(),
        }
    }

    pub fn refuse_until(&self, until: Time) {
        self.refusing_until.send_replace(until);
    }

    pub fn refusing_until(&self) -> Time {
        *self.refusing_until.borrow()
    }

    pub fn has_connections(&self) -> bool {
        self.sockets
            .iter()
            .any(|socket| !socket.0.is_closed() && !socket.is_frozen())
    }

    pub fn freeze_all(&self) {
        self.sockets.iter().for_each(Socket::freeze);
    }

    pub fn reset_all(&mut self) {
        for socket in self.sockets.drain(..) {
            socket.reset();
        }
    }
}

#[derive(Clone, Copy)]
pub enum Service {
    Rest,
    Gateway,
}

/// Reserves a loopback port. Connections to it are refused until something listens.
fn reserve(address: SocketAddr) -> io::Result<TcpSocket> {
    let socket = TcpSocket::new_v4()?;
    socket.set_reuseaddr(true)?;
    socket.bind(address)?;
    Ok(socket)
}

pub fn listen_on_free_port() -> io::Result<TcpListener> {
    reserve((Ipv4Addr::LOCALHOST, 0).into())?.listen(BACKLOG)
}

/// Accepts a [`Port`]'s connections for axum, and stops listening while the port refuses them.
pub struct PortListener {
    world: SharedWorld,
    service: Service,
    listener: Option<TcpListener>,
}

impl PortListener {
    pub fn new(world: SharedWorld, service: Service, listener: TcpListener) -> Self {
        Self {
            world,
            service,
            listener: Some(listener),
        }
    }

    async fn next_stream(&mut self) -> io::Result<TcpStream> {
        let service = self.service;
        let (address, mut refusals) = self.world.read(|world| {
            let port = world.port(service);
            (port.address, port.refusing_until.subscribe())
        });
        loop {
            let until = *refusals.borrow_and_update();
            if self.world.read(|world| world.clock.now()) < until {
                self.listener = None;
            }
            let Some(listener) = &self.listener else {
                let reserved = reserve(address)?;
                self.world
                    .sleep_until(|world| world.port(service).refusing_until())
                    .await;
                self.listener = Some(reserved.listen(BACKLOG)?);
                continue;
            };
            tokio::select! {
                biased;
                _ = refusals.changed() => {}
                accepted = listener.accept() => return Ok(accepted?.0),
            }
        }
    }
}

impl Listener for PortListener {
    type Io = DuplexStream;
    type Addr = Socket;

    async fn accept(&mut self) -> (DuplexStream, Socket) {
        let stream = loop {
            match self.next_stream().await {
                Ok(stream) => break stream,
                Err(_) => sleep(ACCEPT_RETRY).await,
            }
        };
        let (state, states) = watch::channel(State::Open);
        let socket = Socket(state);
        self.world.change(|world| {
            let sockets = &mut world.port_mut(self.service).sockets;
            sockets.retain(|socket| !socket.0.is_closed());
            sockets.push(socket.clone());
        });
        let (near, far) = duplex(BUFFER_BYTES);
        tokio::spawn(relay(stream, near, states));
        (far, socket)
    }

    fn local_addr(&self) -> io::Result<Socket> {
        Err(io::ErrorKind::Unsupported.into())
    }
}

async fn relay(
    mut client: TcpStream,
    mut server: DuplexStream,
    mut states: watch::Receiver<State>,
) -> io::Result<()> {
    client.set_nodelay(true)?;
    tokio::select! {
        biased;
        _ = states.wait_for(|&state| state != State::Open) => {}
        copied = copy_bidirectional(&mut client, &mut server) => return copied.map(drop),
    }
    let end = states.wait_for(|&state| state != State::Frozen).await;
    if end.is_ok_and(|state| *state == State::Reset) {
        client.set_zero_linger()?;
    }
    Ok(())
}
