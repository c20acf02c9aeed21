//! A stand-in for a MySQL that offers TLS, and then can't agree on it.

use std::io::{self, Read, Write};
use std::net::{Ipv4Addr, Shutdown, TcpListener, TcpStream};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::thread;

/// As MySQL 5.7.20 sends it, but for the salt.
const GREETING: &[u8] = b"\x4a\0\0\0\x0a5.7.20\0\x04\0\0\0saltsalt\0\xff\xff\x21\x02\0\xff\xc1\x15\
    \0\0\0\0\0\0\0\0\0\0saltsaltsalt\0mysql_native_password\0";
/// What MySQL 5.7.20 answers to a hello of TLS 1.2: an error packet of its own, and no TLS at all.
pub const BAD_HANDSHAKE: &[u8] = b"\x1b\0\0\x02\xff\x13\x04#08S01Unknown error 1043";
/// TLS's own alerts for the same trouble.
pub const OLD_PROTOCOL: &[u8] = &[21, 3, 2, 0, 2, 2, 70];
pub const NO_SHARED_CIPHER: &[u8] = &[21, 3, 3, 0, 2, 2, 40];
const CLIENT_SSL: u16 = 0x800;

pub struct OldMysql {
    pub port: u16,
    saw_plain_login: Arc<AtomicBool>,
}

impl OldMysql {
    pub fn answering(answer: &'static [u8]) -> Self {
        let listener = TcpListener::bind((Ipv4Addr::LOCALHOST, 0)).unwrap();
        let database = Self { port: listener.local_addr().unwrap().port(), saw_plain_login: Arc::default() };
        let seen = database.saw_plain_login.clone();
        thread::spawn(move || listener.incoming().flatten().for_each(|store| drop(serve(store, answer, &seen))));
        database
    }

    pub fn saw_plain_login(&self) -> bool {
        self.saw_plain_login.load(Ordering::SeqCst)
    }
}

fn serve(mut store: TcpStream, answer: &[u8], saw_plain_login: &AtomicBool) -> io::Result<()> {
    store.write_all(GREETING)?;
    let mut request = [0; 36];
    store.read_exact(&mut request)?;
    if u16::from_le_bytes([request[4], request[5]]) & CLIENT_SSL == 0 {
        saw_plain_login.store(true, Ordering::SeqCst);
        return Ok(());
    }
    // The answer follows the first byte of the hello.
    store.read_exact(&mut [0])?;
    store.write_all(answer)?;
    store.shutdown(Shutdown::Write)?;
    // To close with bytes unread would reset the connection, and the answer might be lost.
    io::copy(&mut store, &mut io::sink()).map(drop)
}
