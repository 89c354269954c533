//! A relay in front of PostgreSQL. It can stall its connections, as a failed network does.

use std::net::SocketAddr;
use std::sync::{Arc, Mutex};

use tokio::io::copy_bidirectional;
use tokio::net::{TcpListener, TcpStream};
use tokio::task::JoinSet;
use tokio_util::sync::CancellationToken;
use tokio_util::task::AbortOnDropHandle;

use crate::fake::RUNTIME;

pub struct Proxy {
    pub address: SocketAddr,
    /// Each connection takes the token that is here when it opens.
    stalled: Arc<Mutex<CancellationToken>>,
    _running: AbortOnDropHandle<()>,
}

/// When it is dropped, new connections work again. The stalled ones never do.
pub struct Stall<'a>(&'a Proxy);

impl Proxy {
    pub fn to(server: SocketAddr) -> Self {
        let listener = RUNTIME.block_on(TcpListener::bind("127.0.0.1:0")).unwrap();
        let (address, stalled) = (listener.local_addr().unwrap(), Arc::<Mutex<CancellationToken>>::default());
        let current = stalled.clone();
        let running = RUNTIME.spawn(async move {
            let mut connections = JoinSet::new();
            while let Ok((client, _)) = listener.accept().await {
                connections.spawn(relay(client, server, current.lock().unwrap().clone()));
            }
        });
        Self { address, stalled, _running: AbortOnDropHandle::new(running) }
    }

    pub fn stall(&self) -> Stall<'_> {
        self.stalled.lock().unwrap().cancel();
        Stall(self)
    }
}

impl Drop for Stall<'_> {
    fn drop(&mut self) {
        *self.0.stalled.lock().unwrap() = CancellationToken::new();
    }
}

async fn relay(mut client: TcpStream, server: SocketAddr, stalled: CancellationToken) -> std::io::Result<()> {
    let mut server = TcpStream::connect(server).await?;
    client.set_nodelay(true)?;
    server.set_nodelay(true)?;
    tokio::select! {
        biased;
        () = stalled.cancelled() => {}
        _ = copy_bidirectional(&mut client, &mut server) => return Ok(()),
    }
    // The server gives up on its side. The client is never told.
    drop(server);
    std::future::pending().await
}
