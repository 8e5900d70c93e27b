//! A keep-alive HTTP client that is cheap enough to share two cores with what it measures.

use std::io::Read;

use tokio::{
    io::{AsyncBufReadExt, AsyncReadExt, AsyncWriteExt, BufReader},
    net::TcpStream,
};

pub struct Client {
    stream: BufReader<TcpStream>,
    /// The number of the seeded learner whose cookie it holds. There is no learner 0.
    pub learner: usize,
    pub gzip: bool,
    /// The entity tag that it sends, if any.
    pub held: String,
}

#[derive(Default)]
pub struct Reply {
    pub status: u16,
    pub location: String,
    pub tag: String,
    pub has_retry_after: bool,
    pub body: String,
}

impl Client {
    pub async fn connect(address: &str, learner: usize) -> Self {
        let stream = TcpStream::connect(address).await.unwrap();
        stream.set_nodelay(true).unwrap();
        Self { stream: BufReader::new(stream), learner, gzip: false, held: String::new() }
    }

    pub async fn get(&mut self, path: &str) -> Reply {
        self.send("GET", path, "").await
    }

    pub async fn post(&mut self, path: &str, form: &str) -> Reply {
        self.send("POST", path, form).await
    }

    pub async fn follow(&mut self, mut reply: Reply) -> Reply {
        while reply.status == 303 {
            reply = self.get(reply.location.split('#').next().unwrap()).await;
        }
        reply
    }

    async fn send(&mut self, method: &str, path: &str, form: &str) -> Reply {
        let encoding = if self.gzip { "gzip" } else { "identity" };
        let kind = if method == "POST" { "content-type: application/x-www-form-urlencoded\r\n" } else { "" };
        let held = if self.held.is_empty() { String::new() } else { format!("if-none-match: {}\r\n", self.held) };
        let request = format!(
            "{method} {path} HTTP/1.1\r\nhost: bench\r\ncookie: cutscore=token-{}\r\naccept-encoding: {encoding}\r\n\
             {kind}{held}content-length: {}\r\n\r\n{form}",
            self.learner,
            form.len()
        );
        self.stream.write_all(request.as_bytes()).await.unwrap();

        let mut reply = Reply { status: self.line().await[9..12].parse().unwrap(), ..Reply::default() };
        let (mut length, mut gzipped) = ((reply.status == 304).then_some(0), false);
        while let Some((name, value)) = self.line().await.split_once(": ") {
            match name {
                "location" => reply.location = value.to_owned(),
                "etag" => reply.tag = value.to_owned(),
                "retry-after" => reply.has_retry_after = true,
                "content-length" => length = value.parse().ok(),
                "content-encoding" => gzipped = true,
                _ => {}
            }
        }
        let bytes = self.body(length).await;
        if gzipped {
            flate2::read::GzDecoder::new(&bytes[..]).read_to_string(&mut reply.body).unwrap();
        } else {
            reply.body = String::from_utf8(bytes).unwrap();
        }
        reply
    }

    async fn line(&mut self) -> String {
        let mut line = String::new();
        assert!(self.stream.read_line(&mut line).await.unwrap() > 0, "the server closed the connection");
        line.trim_end().to_owned()
    }

    /// With no length, it comes in chunks.
    async fn body(&mut self, length: Option<usize>) -> Vec<u8> {
        let mut bytes = Vec::new();
        loop {
            let size = match length {
                Some(length) => length,
                None => usize::from_str_radix(&self.line().await, 16).unwrap(),
            };
            (&mut self.stream).take(size as u64).read_to_end(&mut bytes).await.unwrap();
            if length.is_none() {
                self.line().await;
            }
            if length.is_some() || size == 0 {
                return bytes;
            }
        }
    }
}

impl Reply {
    #[track_caller]
    pub fn expect(self, text: &str) -> Self {
        assert!(
            self.status == 200 && self.body.contains(text),
            "no {text:?} in a {} reply: {}",
            self.status,
            self.body
        );
        self
    }

    /// The value of the first field with this name.
    #[track_caller]
    pub fn field(&self, name: &str) -> &str {
        let (_, rest) = self.body.split_once(&format!("name=\"{name}\" value=\"")).unwrap();
        rest.split('"').next().unwrap()
    }
}
