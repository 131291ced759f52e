//! Answers requests for the files of a site, one request to a connection.

use std::io::{ErrorKind, Read, Result, Write};
use std::net::{TcpListener, TcpStream};
use std::thread;
use std::time::Duration;

use hexatlas::internal::site::{self, File};
use httparse::{EMPTY_HEADER, Request};

/// The most bytes in a request. Other programs on this computer may have set many cookies.
const REQUEST_BYTES: usize = 1 << 16;
/// How long a silent connection is kept.
const PATIENCE: Duration = Duration::from_secs(20);

/// Serves `files` until the process is stopped.
pub fn serve(listener: &TcpListener, files: &[File]) -> ! {
    thread::scope(|scope| {
        loop {
            let answering = listener.accept().and_then(|(stream, _)| {
                thread::Builder::new().spawn_scoped(scope, move || answer(stream, files))
            });
            // The system has run out of descriptors or threads, which come back as connections end.
            if answering.is_err() {
                thread::sleep(Duration::from_millis(50));
            }
        }
    })
}

/// An error means only that the browser hung up or spoke no HTTP.
fn answer(mut stream: TcpStream, files: &[File]) -> Result<()> {
    stream.set_read_timeout(Some(PATIENCE))?;
    stream.set_write_timeout(Some(PATIENCE))?;
    stream.set_nodelay(true)?;
    let (mut bytes, mut length) = (vec![0; REQUEST_BYTES], 0);
    loop {
        match stream.read(&mut bytes[length..])? {
            0 => return Err(ErrorKind::UnexpectedEof.into()),
            count => length += count,
        }
        let mut headers = [EMPTY_HEADER; 100];
        let mut request = Request::new(&mut headers);
        if request.parse(&bytes[..length]).map_err(std::io::Error::other)?.is_complete() {
            return respond(&mut stream, &request, files);
        }
    }
}

fn respond(stream: &mut TcpStream, request: &Request, files: &[File]) -> Result<()> {
    let path = request.path.and_then(|it| it.split('?').next()).unwrap_or_default();
    let path = Some(path.trim_start_matches('/')).filter(|it| !it.is_empty()).unwrap_or(site::PAGE);
    let (status, kind, body): (_, _, &[u8]) = match files.iter().find(|it| it.path == path) {
        _ if !is_for_loopback(request) => {
            ("403 Forbidden", "text/plain", b"Ask for 127.0.0.1 or localhost")
        }
        _ if !matches!(request.method, Some("GET" | "HEAD")) => {
            ("405 Method Not Allowed", "text/plain", b"Read only")
        }
        Some(file) => ("200 OK", content_type(path), &file.bytes),
        None => ("404 Not Found", "text/plain", b"Not found"),
    };
    let head = format!(
        "HTTP/1.1 {status}\r\nContent-Type: {kind}\r\nContent-Length: {}\r\n\
         Cache-Control: no-cache\r\nX-Content-Type-Options: nosniff\r\nConnection: close\r\n\r\n",
        body.len()
    );
    stream.write_all(head.as_bytes())?;
    stream.write_all(if request.method == Some("HEAD") { &[] } else { body })
}

/// A web page elsewhere could point its own name at this computer and read an unpublished catalog.
fn is_for_loopback(request: &Request) -> bool {
    let mut hosts = request.headers.iter().filter(|it| it.name.eq_ignore_ascii_case("host"));
    hosts.all(|it| {
        matches!(it.value.split(|&byte| byte == b':').next(), Some(b"127.0.0.1" | b"localhost"))
    })
}

fn content_type(path: &str) -> &'static str {
    match path.rsplit('.').next() {
        Some("html") => "text/html; charset=utf-8",
        Some("js") => "text/javascript",
        Some("css") => "text/css",
        Some("svg") => "image/svg+xml",
        Some("wasm") => "application/wasm",
        _ => "application/octet-stream",
    }
}
