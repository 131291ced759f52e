//! Fetches a model's files from Hugging Face into the cache that its Python clients use too.
//!
//! The hf-hub crate would add two hundred crates to the install for these two kinds of request.

use std::io::{Read, Write};
use std::path::{Component, Path, PathBuf};
use std::time::Duration;

use anyhow::{Context, Result, bail, ensure};
use serde::Deserialize;
use ureq::config::RedirectAuthHeaders;
use ureq::tls::{RootCerts, TlsConfig};
use ureq::{Agent, Body};

use crate::progress::Meter;
use crate::terminal::say;

/// One model at one commit: the cached one if there is any, so that a second run needs no network.
pub struct Repository {
    hub: Hub,
    name: String,
    commit: String,
    folder: PathBuf,
}

/// The server.
struct Hub {
    agent: Agent,
    address: String,
}

#[derive(Deserialize)]
struct Revision {
    sha: String,
}

impl Repository {
    /// The model called `owner/name`. The owner of a bare name is sentence-transformers.
    pub fn open(name: &str) -> Result<Self> {
        let is_part = |part: &str| {
            part.starts_with(|c: char| c.is_ascii_alphanumeric())
                && part.chars().all(|c| c.is_ascii_alphanumeric() || "-_.".contains(c))
        };
        let (owner, model) = name.split_once('/').unwrap_or(("sentence-transformers", name));
        ensure!(
            is_part(owner) && is_part(model),
            "there is no such folder, and a name on Hugging Face has the form OWNER/MODEL"
        );
        let (hub, name) = (Hub::new(), format!("{owner}/{model}"));
        let folder = cache()?.join(format!("models--{owner}--{model}"));
        let reference = folder.join("refs/main");
        let commit = match std::fs::read_to_string(&reference) {
            Ok(commit) if is_commit(commit.trim()) => commit.trim().to_owned(),
            _ => {
                let commit = hub.latest_commit(&name)?;
                store(&reference, commit.as_bytes(), |_| ())?;
                commit
            }
        };
        Ok(Self { hub, name, commit, folder })
    }

    /// Downloads `file` unless it is cached, and returns its path, where there is nothing if the
    /// model has no such file.
    pub fn fetch(&self, file: &str) -> Result<PathBuf> {
        let Self { hub, name, commit, folder } = self;
        // Some names come from the model's own files.
        let is_inside = Path::new(file).components().all(|it| matches!(it, Component::Normal(_)));
        ensure!(is_inside, "it refers to {file:?}, which is outside its folder");
        let [path, absence] =
            ["snapshots", ".no_exist"].map(|it| folder.join(it).join(commit).join(file));
        if path.exists() || absence.exists() {
            return Ok(path);
        }
        let Some(body) = hub.get(&format!("{name}/resolve/{commit}/{file}"))? else {
            return store(&absence, std::io::empty(), |_| ()).map(|()| path);
        };
        let size = body.content_length().unwrap_or(u64::MAX) as f32;
        if (5e6..1e12).contains(&size) {
            say!("Downloading {file} ({:.0} MB), once, into {}", size / 1e6, folder.display());
        }
        let mut meter = Meter::new();
        store(&path, body.into_reader(), |bytes| meter.show("Downloading", bytes as f32 / size))?;
        Ok(path)
    }
}

impl Hub {
    const PATIENCE: Option<Duration> = Some(Duration::from_secs(60));

    fn new() -> Self {
        #[allow(deprecated, reason = "it lacks post-quantum key exchange, but builds far sooner")]
        let cryptography = rustls::crypto::ring::default_provider();
        let tls = TlsConfig::builder()
            .root_certs(RootCerts::PlatformVerifier)
            .unversioned_rustls_crypto_provider(cryptography.into());
        let config = Agent::config_builder()
            .tls_config(tls.build())
            .user_agent(concat!("hexatlas/", env!("CARGO_PKG_VERSION")))
            .redirect_auth_headers(RedirectAuthHeaders::SameHost)
            .timeout_connect(Self::PATIENCE)
            .timeout_recv_response(Self::PATIENCE);
        let address = variable("HF_ENDPOINT").unwrap_or_else(|| "https://huggingface.co".into());
        Self { agent: config.build().into(), address: address.trim_end_matches('/').to_owned() }
    }

    fn latest_commit(&self, name: &str) -> Result<String> {
        let Some(body) = self.get(&format!("api/models/{name}/revision/main"))? else {
            bail!(
                "there is no such folder, and {} has no such model; check the name",
                self.address
            );
        };
        let revision = serde_json::from_reader::<_, Revision>(body.into_reader()).ok();
        revision.map(|it| it.sha).filter(|it| is_commit(it)).with_context(|| {
            format!("{} does not answer as a model hub does; check HF_ENDPOINT", self.address)
        })
    }

    /// The body at `path`, or `None` if there is nothing there.
    fn get(&self, path: &str) -> Result<Option<Body>> {
        let address = &self.address;
        let mut request = self.agent.get(format!("{address}/{path}"));
        if let Some(token) = variable("HF_TOKEN") {
            request = request.header("Authorization", format!("Bearer {}", token.trim()));
        }
        match request.call() {
            Ok(response) => Ok(Some(response.into_body())),
            Err(ureq::Error::StatusCode(404)) => Ok(None),
            Err(ureq::Error::StatusCode(401 | 403)) => bail!(
                "there is no such folder, and {address} has no such public model; check the name, \
                 or set HF_TOKEN for a private one"
            ),
            Err(error) => bail!(
                "cannot download from {address} ({error}); check the connection, or give a folder \
                 that holds the model"
            ),
        }
    }
}

/// Copies `content` to `path`, where it appears whole or not at all. `progress` hears the bytes so far.
fn store(path: &Path, mut content: impl Read, mut progress: impl FnMut(usize)) -> Result<()> {
    let folder = path.parent().context("a cached file is in a folder")?;
    let unwritable =
        || format!("cannot write to {}; set HF_HOME to another folder", folder.display());
    std::fs::create_dir_all(folder).with_context(unwritable)?;
    let mut file = tempfile::NamedTempFile::new_in(folder).with_context(unwritable)?;
    let (mut buffer, mut total) = (vec![0; 1 << 16], 0);
    while let count @ 1.. =
        content.read(&mut buffer).context("the download broke off; try again")?
    {
        file.write_all(&buffer[..count]).with_context(unwritable)?;
        total += count;
        progress(total);
    }
    file.persist(path).with_context(unwritable)?;
    Ok(())
}

fn cache() -> Result<PathBuf> {
    let under = |name, rest| variable(name).map(|folder| Path::new(&folder).join(rest));
    under("HF_HUB_CACHE", "")
        .or_else(|| under("HF_HOME", "hub"))
        .or_else(|| under("XDG_CACHE_HOME", "huggingface/hub"))
        .or_else(|| Some(std::env::home_dir()?.join(".cache/huggingface/hub")))
        .context("there is no home folder to keep models in; set HF_HOME")
}

fn variable(name: &str) -> Option<String> {
    std::env::var(name).ok().filter(|value| !value.is_empty())
}

fn is_commit(text: &str) -> bool {
    text.len() >= 40 && text.bytes().all(|it| it.is_ascii_hexdigit())
}
