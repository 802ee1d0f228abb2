//! Fetches web addresses.

use std::collections::HashMap;
use std::sync::mpsc::{self, Receiver, TryRecvError};
use std::task::Poll;
use std::time::Duration;

use engine::limits::MEGABYTE;
use session::sandbox::Network;
use ureq::Agent;
use ureq::tls::TlsConfig;

const TIME_LIMIT: Duration = Duration::from_secs(20);
const MAX_REPLY_BYTES: u64 = 32 * MEGABYTE as u64;

type Fetched = Result<Vec<u8>, ureq::Error>;

/// Waits for each reply, so that a download takes no program time.
pub struct BlockingHttp;

/// Fetches each address on a thread of its own, so that the program's window stays alive.
#[derive(Default)]
pub struct BackgroundHttp {
    under_way: HashMap<String, Receiver<Fetched>>,
}

impl Network for BlockingHttp {
    fn fetch(&mut self, address: &str) -> Poll<Result<Vec<u8>, String>> {
        Poll::Ready(fetch_within(address, TIME_LIMIT).map_err(|error| error.to_string()))
    }
}

impl Network for BackgroundHttp {
    fn fetch(&mut self, address: &str) -> Poll<Result<Vec<u8>, String>> {
        let arrival = self.under_way.entry(address.to_owned()).or_insert_with(|| {
            let (sender, receiver) = mpsc::channel();
            let address = address.to_owned();
            std::thread::spawn(move || sender.send(fetch_within(&address, TIME_LIMIT)).is_ok());
            receiver
        });
        let fetched = match arrival.try_recv() {
            Err(TryRecvError::Empty) => return Poll::Pending,
            arrived => arrived.unwrap_or(Err(ureq::Error::ConnectionFailed)),
        };
        self.under_way.remove(address);
        Poll::Ready(fetched.map_err(|error| error.to_string()))
    }
}

fn fetch_within(address: &str, time_limit: Duration) -> Fetched {
    let agent: Agent = Agent::config_builder().timeout_global(Some(time_limit)).tls_config(tls()).build().into();
    let mut reply = agent.get(address.trim().replace(' ', "%20")).call()?;
    reply.body_mut().with_config().limit(MAX_REPLY_BYTES).read_to_vec()
}

#[cfg(any(windows, target_os = "macos"))]
fn tls() -> TlsConfig {
    use ureq::tls::{RootCerts, TlsProvider};
    TlsConfig::builder().provider(TlsProvider::NativeTls).root_certs(RootCerts::PlatformVerifier).build()
}

#[cfg(not(any(windows, target_os = "macos")))]
#[allow(deprecated, reason = "the other provider takes minutes to build, and needs more tools")]
fn tls() -> TlsConfig {
    TlsConfig::builder().unversioned_rustls_crypto_provider(rustls::crypto::ring::default_provider().into()).build()
}

#[cfg(test)]
mod tests {
    use std::net::TcpListener;

    use super::*;

    #[test]
    fn a_server_that_never_answers_times_out() {
        let silent = TcpListener::bind("127.0.0.1:0").unwrap();
        let fetched = fetch_within(&format!("http://{}/", silent.local_addr().unwrap()), Duration::from_millis(50));
        assert!(matches!(fetched, Err(ureq::Error::Timeout(_))), "{fetched:?}");
    }
}
