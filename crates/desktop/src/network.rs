//! Fetches web addresses.

use std::collections::HashMap;
use std::io::Read;
use std::sync::mpsc::{self, Receiver, TryRecvError};
use std::task::Poll;
use std::time::Duration;

use engine::limits::MEGABYTE;
use percent_encoding::{AsciiSet, CONTROLS, percent_encode};
use session::sandbox::Network;
use ureq::http::Uri;
use ureq::http::header::LOCATION;
use ureq::http::uri::Authority;
use ureq::tls::{RootCerts, TlsConfig};
use ureq::{Agent, Body, ResponseExt};

use crate::stopwatch;

const TIME_LIMIT: Duration = Duration::from_secs(20);
const MAX_REPLY_BYTES: u64 = 32 * MEGABYTE as u64;

const MOST_REDIRECTS: usize = 10;
/// What is escaped, besides all that is not ASCII.
const UNSAFE: &AsciiSet = &CONTROLS.add(b' ').add(b'"').add(b'<').add(b'>').add(b'`').add(b'^').add(b'{').add(b'}');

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
    let agent: Agent = Agent::config_builder().max_redirects(0).tls_config(tls()).build().into();
    let (mut address, elapsed) = (percent_encode(address.trim().as_bytes(), UNSAFE).to_string(), stopwatch());
    // ureq would follow redirects, but not to an address that needs escaping.
    for _ in 0..=MOST_REDIRECTS {
        let request = agent.get(&address).config().timeout_global(Some(time_limit.saturating_sub(elapsed())));
        let reply = request.build().call()?;
        match reply.headers().get(LOCATION).filter(|_| reply.status().is_redirection()) {
            Some(location) => address = join(reply.get_uri(), &percent_encode(location.as_bytes(), UNSAFE).to_string()),
            None => return read(reply.into_body()),
        }
    }
    Err(ureq::Error::TooManyRedirects)
}

/// ureq's own limit counts a compressed reply's bytes before they are unpacked.
fn read(body: Body) -> Fetched {
    let mut bytes = Vec::new();
    let length = body.into_reader().take(MAX_REPLY_BYTES + 1).read_to_end(&mut bytes)?;
    if length as u64 > MAX_REPLY_BYTES { Err(ureq::Error::BodyExceedsLimit(MAX_REPLY_BYTES)) } else { Ok(bytes) }
}

/// Where `location` leads from `base`.
fn join(base: &Uri, location: &str) -> String {
    let (scheme, host) = (base.scheme_str().unwrap_or_default(), base.authority().map_or("", Authority::as_str));
    let start = &location[..location.find(['/', '?', '#']).unwrap_or(location.len())];
    if start.contains(':') {
        return location.to_owned();
    } else if location.starts_with("//") {
        return format!("{scheme}:{location}");
    } else if location.starts_with('/') {
        return format!("{scheme}://{host}{location}");
    } else if start.is_empty() {
        return format!("{scheme}://{host}{}{location}", base.path());
    }
    let (mut folder, mut rest) =
        (base.path().rsplit_once('/').unwrap_or_default().0, location.trim_start_matches("./"));
    while let Some(inner) = rest.strip_prefix("../") {
        (folder, rest) = (folder.rsplit_once('/').unwrap_or_default().0, inner);
    }
    format!("{scheme}://{host}{folder}/{rest}")
}

#[cfg(any(windows, target_os = "macos"))]
fn tls() -> TlsConfig {
    use ureq::tls::TlsProvider;
    TlsConfig::builder().provider(TlsProvider::NativeTls).root_certs(RootCerts::PlatformVerifier).build()
}

#[cfg(not(any(windows, target_os = "macos")))]
#[allow(deprecated, reason = "the other provider takes minutes to build, and needs more tools")]
fn tls() -> TlsConfig {
    let provider = rustls::crypto::ring::default_provider().into();
    TlsConfig::builder().unversioned_rustls_crypto_provider(provider).root_certs(RootCerts::PlatformVerifier).build()
}

#[cfg(test)]
mod tests {
    use std::net::TcpListener;

    use super::*;

    #[test]
    fn a_redirect_starts_from_the_address_that_gave_it() {
        let base = Uri::from_static("http://a.invalid:81/b/c/d?e");
        let joined = ["https://f.invalid/g", "//f.invalid", "/g", "?h", "g?h:i", "./g", "../g", "../../../g"]
            .map(|location| join(&base, location).replace("http://a.invalid:81", ""));
        assert_eq!(
            joined,
            ["https://f.invalid/g", "http://f.invalid", "/g", "/b/c/d?h", "/b/c/g?h:i", "/b/c/g", "/b/g", "/g"]
        );
    }

    #[test]
    fn a_server_that_never_answers_times_out() {
        let silent = TcpListener::bind("127.0.0.1:0").unwrap();
        let fetched = fetch_within(&format!("http://{}/", silent.local_addr().unwrap()), Duration::from_millis(50));
        assert!(matches!(fetched, Err(ureq::Error::Timeout(_))), "{fetched:?}");
    }
}
