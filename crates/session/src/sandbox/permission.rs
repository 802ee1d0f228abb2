//! Whether a program may use the network. A live run asks its user once, when the program first wants it.

use std::task::Poll;

use syntax::source::safe;
use syntax::{Message, message};

/// The end of a host's name tells whose it is.
const LONGEST_HOST_SHOWN: usize = 80;

#[derive(Debug, Clone, PartialEq)]
pub enum Permission {
    Granted,
    /// The user has said no.
    Refused,
    /// Nothing allows it, and there is nobody to ask.
    Absent,
    NotAskedYet,
    /// The program waits for the answer, and wants this host.
    Wanted(String),
}

impl Permission {
    /// Whether `address` may be fetched, or else the notice that says why not.
    pub(super) fn check(&mut self, address: &str) -> Poll<Result<(), Message>> {
        if *self == Self::NotAskedYet
            && let Some(host) = host_of(address)
        {
            *self = Self::Wanted(host);
        }
        Poll::Ready(match self {
            Self::Granted => Ok(()),
            Self::Wanted(_) => return Poll::Pending,
            Self::Refused => Err(message!("notice-network-refused")),
            Self::Absent => Err(message!("notice-network-not-allowed")),
            Self::NotAskedYet => Err(message!("notice-not-a-web-address", address = syntax::source::excerpt(address))),
        })
    }

    /// What to ask the user now.
    pub fn question(&self) -> Option<Message> {
        if let Self::Wanted(host) = self { Some(message!("ask-network", host)) } else { None }
    }
}

/// `None` for what could not be fetched anyway.
fn host_of(address: &str) -> Option<String> {
    let (scheme, rest) = address.trim().split_once("://")?;
    let authority = rest.split(['/', '\\', '?', '#']).next()?;
    // What stands before an @ only looks like a host.
    let host = authority.rsplit('@').next()?;
    let host = &host[host.ceil_char_boundary(host.len().saturating_sub(LONGEST_HOST_SHOWN))..];
    let is_web = ["http", "https"].iter().any(|known| scheme.eq_ignore_ascii_case(known));
    (is_web && !host.is_empty() && !host.contains(char::is_whitespace)).then(|| safe(host))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_question_names_the_host_that_would_be_reached() {
        for address in ["http://a.invalid", " HTTPS://school.example@a.invalid/b@c", "http://a.invalid?@b"] {
            assert_eq!(host_of(address).as_deref(), Some("a.invalid"));
        }
        assert_eq!(["", "a.png", "ftp://a.invalid", "http:///a", "http://Say\nyes"].map(host_of), [const { None }; 5]);
    }
}
