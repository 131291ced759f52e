//! `hexatlas serve`: a site on this computer alone, straight from memory.

use std::net::{Ipv4Addr, TcpListener};
use std::path::PathBuf;

use anyhow::{Context, Result};
use hexatlas::internal::pipeline::Form;
use hexatlas::internal::site;

use crate::build::MapArguments;
use crate::terminal::{self, say};
use crate::{assets, http, saved};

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
        _ => mapping.map(&inputs)?.save(Form::Site, assets::reader())?,
    };
    let url = format!("http://{}/", listener.local_addr()?);
    terminal::print(&format!("{url}\n"))?;
    say!("Serving the map there until you press Ctrl+C");
    if open && open::that_detached(&url).is_err() {
        say!("No browser could be started; open the address yourself");
    }
    http::serve(&listener, &files)
}
