//! `hexatlas serve`: a site on this computer alone, straight from memory.

use std::collections::HashMap;
use std::net::{Ipv4Addr, TcpListener};
use std::path::PathBuf;
use std::sync::Arc;

use anyhow::{Context, Result, anyhow};
use hexatlas::site;
use tiny_http::{Header, Method, Request, Response, Server};

use crate::build::MapArguments;
use crate::{assets, output, saved};

const DEFAULT_PORT: u16 = 1999;

/// Show a map in a browser on this computer
#[derive(clap::Args)]
#[command(after_help = "Examples:
  hexatlas serve --open                the sample catalog, with the studio and the lab
  hexatlas serve courses.csv --open
  hexatlas serve site --port 8080")]
pub struct Arguments {
    /// Catalog files, or anything that `build` wrote [default: the sample catalog]
    #[arg(value_name = "INPUT | ATLAS")]
    inputs: Vec<PathBuf>,
    /// The port to listen on [default: 1999, or else a free one]
    #[arg(long, value_name = "N")]
    port: Option<u16>,
    /// Open the page in the default browser
    #[arg(long)]
    open: bool,
    #[command(flatten)]
    mapping: MapArguments,
}

type Files = HashMap<String, Vec<u8>>;

pub fn run(Arguments { inputs, port, open, mapping }: Arguments) -> Result<()> {
    let listen = |port| TcpListener::bind((Ipv4Addr::LOCALHOST, port));
    let listener = port
        .map_or_else(|| listen(DEFAULT_PORT).or_else(|_| listen(0)), listen)
        .context("cannot listen on that port; choose another with --port")?;
    let files = match &inputs[..] {
        [] => mapping.ensure_empty().map(|()| assets::project_site())?,
        [path] if saved::is_saved(path) => {
            mapping.ensure_empty()?;
            site::folder(&saved::open(path)?, assets::reader())?
        }
        _ => site::folder(&mapping.map(&inputs)?, assets::reader())?,
    };
    let files: Arc<Files> = Arc::new(files.into_iter().map(|it| (it.path, it.bytes)).collect());
    let url = format!("http://{}/", listener.local_addr()?);
    let server = Server::from_listener(listener, None).map_err(|error| anyhow!(error))?;
    output::print(format!("{url}\n").as_bytes())?;
    eprintln!("Serving the map there until you press Ctrl+C");
    if open && open::that_detached(&url).is_err() {
        eprintln!("No browser could be started; open the address yourself");
    }
    for request in server.incoming_requests() {
        let files = Arc::clone(&files);
        std::thread::spawn(move || respond(request, &files));
    }
    Ok(())
}

/// An error means only that the browser hung up.
fn respond(request: Request, files: &Files) -> std::io::Result<()> {
    let path = request.url().split('?').next().unwrap_or_default().trim_start_matches('/');
    let path = if path.is_empty() { site::PAGE } else { path };
    let (status, kind, body): (u16, _, &[u8]) = match files.get(path) {
        _ if !is_for_loopback(&request) => (403, "text/plain", b"Ask for 127.0.0.1 or localhost"),
        _ if !matches!(request.method(), Method::Get | Method::Head) => {
            (405, "text/plain", b"Read only")
        }
        Some(bytes) => (200, content_type(path), bytes),
        None => (404, "text/plain", b"Not found"),
    };
    let headers = [
        ("Content-Type", kind),
        ("Cache-Control", "no-cache"),
        ("X-Content-Type-Options", "nosniff"),
    ];
    let headers = headers.iter().filter_map(|&(name, value)| Header::from_bytes(name, value).ok());
    request.respond(Response::new(status.into(), headers.collect(), body, Some(body.len()), None))
}

/// A web page elsewhere could point its own name at this computer and read an unpublished catalog.
fn is_for_loopback(request: &Request) -> bool {
    request.headers().iter().filter(|it| it.field.equiv("Host")).all(|host| {
        matches!(host.value.as_str().split(':').next(), Some("127.0.0.1" | "localhost"))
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
