//! The system's certificates decide which servers are trusted, as a company's proxy needs.

use std::io::{BufRead, BufReader, Write};
use std::net::TcpListener;
use std::sync::Arc;

use rustls::pki_types::pem::PemObject;
use rustls::pki_types::{CertificateDer, PrivateKeyDer};
use rustls::{ServerConfig, ServerConnection, StreamOwned};
use tests::user::{User, run};

/// For 127.0.0.1, and signed by itself with an Ed25519 key of 32 sevens.
const CERTIFICATE: &str = include_str!("loopback.pem");
const KEY_HEADER: [u8; 16] = [48, 46, 2, 1, 0, 48, 5, 6, 3, 43, 101, 112, 4, 34, 4, 32];

/// The address of a server that gives every request the same input.
fn start_server() -> String {
    let certificate = CertificateDer::from_pem_slice(CERTIFICATE.as_bytes()).unwrap();
    let key = PrivateKeyDer::Pkcs8([&KEY_HEADER[..], &[7; 32]].concat().into());
    #[allow(deprecated, reason = "the client uses it too")]
    let cryptography = Arc::new(rustls::crypto::ring::default_provider());
    let config = ServerConfig::builder_with_provider(cryptography);
    let config = config.with_safe_default_protocol_versions().unwrap().with_no_client_auth();
    let config = Arc::new(config.with_single_cert(vec![certificate], key).unwrap());
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    let url = format!("https://{}", listener.local_addr().unwrap());
    std::thread::spawn(move || {
        for socket in listener.incoming().flatten() {
            let mut stream =
                StreamOwned::new(ServerConnection::new(Arc::clone(&config)).unwrap(), socket);
            if BufReader::new(&mut stream).lines().map_while(Result::ok).any(|line| line.is_empty())
            {
                _ = stream.write_all(b"HTTP/1.1 200 OK\r\nContent-Length: 6\r\n\r\nsecure");
            }
        }
    });
    url
}

#[test]
fn a_server_is_trusted_once_the_system_trusts_it() {
    let user = User::new();
    let mut download = user.write("trusted.pem", CERTIFICATE).command("download 2030 1");
    download.env("AOC_BASE_URL", start_server());
    let refused = run(&mut download).exits(1);
    assert!(refused.stderr.contains("certificate"), "{refused}");
    run(download.env("SSL_CERT_FILE", user.path("trusted.pem"))).exits(0);
    assert_eq!(user.read("inputs/2030/01.txt"), "secure");
}
