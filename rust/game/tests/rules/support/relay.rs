//! A cable between a store and the database, which a test can pull.

use std::io::{self, Read, Write};
use std::net::{Ipv4Addr, Shutdown, TcpListener, TcpStream};
use std::sync::{Arc, Mutex};
use std::thread;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Cable {
    In,
    Out,
    /// It comes out at the next commit, which it can see only without TLS.
    OutBeforeCommit,
    OutAfterCommit,
}

pub struct Relay {
    pub port: u16,
    cable: Arc<Mutex<Cable>>,
}

impl Relay {
    pub fn to(database: u16) -> Self {
        let listener = TcpListener::bind((Ipv4Addr::LOCALHOST, 0)).unwrap();
        let relay = Self { port: listener.local_addr().unwrap().port(), cable: Arc::new(Mutex::new(Cable::In)) };
        let cable = relay.cable.clone();
        thread::spawn(move || {
            for store in listener.incoming().flatten().filter(|_| *cable.lock().unwrap() != Cable::Out) {
                let (database, cable) = (TcpStream::connect((Ipv4Addr::LOCALHOST, database)).unwrap(), cable.clone());
                thread::spawn(move || carry(&store, &database, &cable));
            }
        });
        relay
    }

    pub fn set(&self, cable: Cable) {
        *self.cable.lock().unwrap() = cable;
    }
}

fn carry(mut store: &TcpStream, mut database: &TcpStream, cable: &Mutex<Cable>) -> io::Result<()> {
    let (mut answers, mut to_store) = (database.try_clone()?, store.try_clone()?);
    [store, database].into_iter().try_for_each(|socket| socket.set_nodelay(true))?;
    thread::spawn(move || io::copy(&mut answers, &mut to_store));
    let mut buffer = [0; 1 << 16];
    while let Ok(length @ 1..) = store.read(&mut buffer) {
        let (bytes, mut cable) = (&buffer[..length], cable.lock().unwrap());
        if *cable == Cable::Out || *cable != Cable::In && bytes.ends_with(b"COMMIT") {
            store.shutdown(Shutdown::Both)?;
            if std::mem::replace(&mut *cable, Cable::Out) == Cable::OutAfterCommit {
                database.write_all(bytes)?;
            }
            break;
        }
        database.write_all(bytes)?;
    }
    database.shutdown(Shutdown::Write)
}
