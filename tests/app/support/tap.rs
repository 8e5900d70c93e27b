//! A relay between the site and PostgreSQL that counts statements and replies, and can be cut.

use std::{
    io::{self, Read, Write},
    net::{Shutdown, TcpListener, TcpStream},
    sync::{
        Arc, Mutex,
        atomic::{AtomicBool, AtomicUsize, Ordering::SeqCst},
    },
    thread::spawn,
};

#[derive(Default)]
pub struct Tap {
    statements: AtomicUsize,
    received: Arc<AtomicUsize>,
    cut: AtomicBool,
    open: Mutex<Vec<TcpStream>>,
}

impl Tap {
    /// Gives the address that leads to the database at `url` through the tap.
    pub fn on(url: &str) -> (Arc<Self>, String) {
        let database = url.split(['@', '/']).nth(3).unwrap().to_owned();
        let listener = TcpListener::bind("127.0.0.1:0").unwrap();
        let tapped = url.replace(&database, &listener.local_addr().unwrap().to_string());
        let tap = Arc::new(Self::default());
        let shared = tap.clone();
        spawn(move || {
            for site in listener.incoming().flatten().filter(|_| !shared.cut.load(SeqCst)) {
                let (tap, database) = (shared.clone(), TcpStream::connect(&database).unwrap());
                spawn(move || tap.relay(&site, &database).or_else(|_| database.shutdown(Shutdown::Both)));
            }
        });
        (tap, tapped)
    }

    fn relay(&self, mut site: &TcpStream, mut database: &TcpStream) -> io::Result<()> {
        site.set_nodelay(true)?;
        database.set_nodelay(true)?;
        self.open.lock().unwrap().push(site.try_clone()?);
        let (mut from, mut to) = (database.try_clone()?, site.try_clone()?);
        let received = self.received.clone();
        spawn(move || {
            let mut buffer = [0; 8192];
            while let length @ 1.. = from.read(&mut buffer)? {
                received.fetch_add(length, SeqCst);
                to.write_all(&buffer[..length])?;
            }
            to.shutdown(Shutdown::Both)
        });
        // Every message but the first starts with a byte that gives its type.
        for type_bytes in std::iter::once(0).chain(std::iter::repeat(1)) {
            let mut message = vec![0; type_bytes + 4];
            site.read_exact(&mut message)?;
            let length = u32::from_be_bytes(message[type_bytes..].try_into().unwrap()) as usize;
            message.resize(type_bytes + length, 0);
            site.read_exact(&mut message[type_bytes + 4..])?;
            self.statements.fetch_add(usize::from(type_bytes == 1 && matches!(message[0], b'E' | b'Q')), SeqCst);
            database.write_all(&message)?;
        }
        Ok(())
    }

    pub fn statements(&self) -> usize {
        self.statements.load(SeqCst)
    }

    /// From the database.
    pub fn bytes_received(&self) -> usize {
        self.received.load(SeqCst)
    }

    pub fn set_cut(&self, cut: bool) {
        self.cut.store(cut, SeqCst);
        for connection in self.open.lock().unwrap().drain(..) {
            connection.shutdown(Shutdown::Both).ok();
        }
    }
}
