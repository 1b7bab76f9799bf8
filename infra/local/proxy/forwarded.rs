//! Reads `X-Forwarded-*` and `Forwarded` (RFC 7239).
//!
//! Each proxy adds to the right of what it was sent, so the left of a list may be the caller's own invention. Lists are
//! therefore read from the right, where nothing malformed further left can change their meaning.

use std::net::IpAddr;

use axum::http::{HeaderMap, HeaderValue, header};
use parlour_adapters::TrustedProxies;

const FOR: &str = "x-forwarded-for";
const HOST: &str = "x-forwarded-host";
const PROTO: &str = "x-forwarded-proto";

/// The nearest address that is not a trusted proxy's. If a proxy names no address, the caller is that proxy.
pub fn caller(headers: &HeaderMap, peer: IpAddr, trusted: &TrustedProxies) -> IpAddr {
    let mut caller = peer.to_canonical();
    if !trusted.contains(caller) {
        return caller;
    }
    for hop in nearest_first(headers, FOR, "for") {
        let Some(address) = hop.as_deref().and_then(address_of) else { break };
        caller = address;
        if !trusted.contains(caller) {
            break;
        }
    }
    caller
}

/// Leaves the scheme and host that the browser used in `X-Forwarded-Proto` and `Host`, where the routes look for them.
/// The scheme is believed from anybody, since it changes only the sender's own `liveUrl`.
pub fn restore_origin(headers: &mut HeaderMap, is_from_trusted_proxy: bool) {
    let is_secure = |scheme: String| ["https", "wss"].contains(&scheme.to_ascii_lowercase().as_str());
    if outermost(headers, PROTO, "proto").is_some_and(is_secure) {
        headers.insert(PROTO, HeaderValue::from_static("https"));
    }
    if is_from_trusted_proxy
        && let Some(host) = outermost(headers, HOST, "host")
        && let Ok(host) = HeaderValue::try_from(host)
    {
        headers.insert(header::HOST, host);
    }
}

/// What the proxy that faces the browser said.
fn outermost(headers: &HeaderMap, x_header: &str, parameter: &str) -> Option<String> {
    nearest_first(headers, x_header, parameter).into_iter().rev().flatten().next()
}

/// What each proxy said, in the `X-` header or else in that parameter of `Forwarded`. The two are never mixed, because
/// most proxies write the first and pass on the second just as the caller sent it.
fn nearest_first(headers: &HeaderMap, x_header: &str, parameter: &str) -> Vec<Option<String>> {
    if headers.contains_key(x_header) {
        return entries(headers, x_header).into_iter().map(Some).collect();
    }
    entries(headers, header::FORWARDED.as_str()).iter().map(|entry| value_of(parameter, entry)).collect()
}

/// A list's entries from the right, over all of the header's lines.
fn entries(headers: &HeaderMap, name: &str) -> Vec<String> {
    let mut entries = Vec::new();
    for line in headers.get_all(name).iter().rev() {
        let line = String::from_utf8_lossy(line.as_bytes());
        entries.extend(split_from_right(&line, ',').into_iter().map(String::from));
    }
    entries
}

fn value_of(parameter: &str, entry: &str) -> Option<String> {
    let mut pairs = split_from_right(entry, ';').into_iter().filter_map(|pair| pair.split_once('='));
    let (_, value) = pairs.find(|(name, _)| name.eq_ignore_ascii_case(parameter))?;
    Some(value.trim_matches('"').to_owned())
}

/// The trimmed parts that are not empty, the last first. A separator between quotes does not count.
fn split_from_right(text: &str, separator: char) -> Vec<&str> {
    let (mut parts, mut end, mut is_quoted) = (Vec::new(), text.len(), false);
    for (at, c) in text.char_indices().rev() {
        let is_escaped = is_quoted && text[..at].ends_with('\\');
        if c == '"' && !is_escaped {
            is_quoted = !is_quoted;
        } else if c == separator && !is_quoted {
            parts.push(text[at + c.len_utf8()..end].trim());
            end = at;
        }
    }
    parts.push(text[..end].trim());
    parts.retain(|part| !part.is_empty());
    parts
}

/// Takes an address with a port or without, and IPv6 in brackets or bare.
fn address_of(node: &str) -> Option<IpAddr> {
    let address: IpAddr = match node.strip_prefix('[') {
        Some(bracketed) => bracketed.split_once(']')?.0.parse().ok()?,
        None => node.parse().ok().or_else(|| node.rsplit_once(':')?.0.parse().ok())?,
    };
    Some(address.to_canonical())
}

#[cfg(test)]
mod tests {
    use axum::http::HeaderName;

    use super::*;

    const PROXY: &str = "10.0.0.1";

    fn caller_behind(peer: &str, lines: &[&str]) -> String {
        let mut headers = HeaderMap::new();
        for line in lines {
            let (name, value) = line.split_once(": ").unwrap();
            headers.append(
                HeaderName::try_from(name).unwrap(),
                HeaderValue::from_bytes(value.as_bytes()).unwrap(),
            );
        }
        let trusted = TrustedProxies::parse("10.0.0.0/8, fd00::/8 ::1").unwrap();
        caller(&headers, peer.parse().unwrap(), &trusted).to_string()
    }

    #[test]
    fn every_spelling_of_a_chain_gives_the_same_caller() {
        let chains: [&[&str]; 14] = [
            &["X-Forwarded-For: 203.0.113.7"],
            &["X-Forwarded-For: 203.0.113.7:51234"],
            &["X-Forwarded-For: ::ffff:203.0.113.7"],
            &["X-Forwarded-For: 203.0.113.7,10.1.1.1 , ,[fd00::2]:443,"],
            &["X-Forwarded-For: 198.51.100.1, 10.9.9.9, 203.0.113.7, 10.1.1.1"],
            &["X-Forwarded-For: 198.51.100.1", "X-Forwarded-For: 203.0.113.7", "X-Forwarded-For: 10.1.1.1"],
            &["X-Forwarded-For: \"née, 203.0.113.7"],
            &["X-Forwarded-For: 203.0.113.7", "Forwarded: for=198.51.100.1"],
            &["Forwarded: for=203.0.113.7"],
            &["Forwarded: proto=https; For=\"203.0.113.7:_hidden\";by=10.0.0.1"],
            &["Forwarded: for=198.51.100.1, for=203.0.113.7", "Forwarded: for=\"[fd00::2]\""],
            &["Forwarded: for=\"198.51.100.1, for=203.0.113.7"],
            &["Forwarded: for=203.0.113.7;host=\"a,for=198.51.100.1;b\""],
            &[r#"Forwarded: for=203.0.113.7;host="a\",for=198.51.100.1;b=\"""#],
        ];
        for chain in chains {
            assert_eq!(caller_behind(PROXY, chain), "203.0.113.7", "{chain:?}");
        }
    }

    #[test]
    fn an_ipv6_caller_may_have_brackets_and_a_port() {
        for line in [
            "X-Forwarded-For: 2001:db8::7",
            "X-Forwarded-For: [2001:db8::7]",
            "X-Forwarded-For: [2001:DB8::7]:51234",
            "X-Forwarded-For: 2001:db8::7:51234",
            "Forwarded: for=\"[2001:db8::7]:51234\"",
        ] {
            assert_eq!(caller_behind("::1", &[line]), "2001:db8::7", "{line}");
        }
    }

    #[test]
    fn only_a_trusted_peer_is_believed_even_on_a_socket_for_both_families() {
        let claim = ["X-Forwarded-For: 203.0.113.7"];
        assert_eq!(caller_behind("192.0.2.1", &claim), "192.0.2.1");
        assert_eq!(caller_behind("::ffff:192.0.2.1", &claim), "192.0.2.1");
        assert_eq!(caller_behind("::ffff:10.0.0.1", &claim), "203.0.113.7");
    }

    #[test]
    fn nothing_is_believed_beyond_a_proxy_that_names_no_address() {
        assert_eq!(caller_behind(PROXY, &[]), PROXY);
        assert_eq!(caller_behind(PROXY, &["X-Forwarded-For: 198.51.100.1, unknown"]), PROXY);
        assert_eq!(caller_behind(PROXY, &["Forwarded: for=198.51.100.1, proto=https"]), PROXY);
        assert_eq!(caller_behind(PROXY, &["Forwarded: for=198.51.100.1, for=_a, for=10.1.1.1"]), "10.1.1.1");
    }

    #[test]
    fn a_caller_inside_the_trusted_range_is_still_told_from_the_proxy() {
        assert_eq!(caller_behind(PROXY, &["X-Forwarded-For: 10.2.2.2, 10.1.1.1"]), "10.2.2.2");
    }
}
