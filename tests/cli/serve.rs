//! `serve` gives this computer the site and nothing else.

use std::io::{BufRead, BufReader, Read, Write};
use std::net::TcpStream;
use std::process::{Child, Command, Stdio};

use crate::workspace::{SAMPLE, Workspace};

struct Server {
    child: Child,
    address: String,
}

impl Server {
    fn start(here: &Workspace, inputs: &[&str]) -> Self {
        Self::run(here.command(&["serve", "--port", "0"]).args(inputs))
    }

    fn run(command: &mut Command) -> Self {
        let mut child = command.stdout(Stdio::piped()).stderr(Stdio::null()).spawn().unwrap();
        let url = BufReader::new(child.stdout.take().unwrap()).lines().next().unwrap().unwrap();
        Self { child, address: url.trim_start_matches("http://").trim_end_matches('/').into() }
    }

    fn get(&self, path: &str, host: &str) -> String {
        let mut stream = TcpStream::connect(&self.address).unwrap();
        write!(stream, "GET {path} HTTP/1.1\r\nHost: {host}\r\nConnection: close\r\n\r\n").unwrap();
        let mut reply = Vec::new();
        stream.read_to_end(&mut reply).unwrap();
        String::from_utf8_lossy(&reply).into()
    }

    fn status(&self, path: &str) -> String {
        self.get(path, &self.address)[9..12].into()
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}

#[test]
fn only_the_site_is_served_and_only_to_loopback() {
    let here = Workspace::new();
    here.run(&["build", SAMPLE, "-o", "site"]);
    here.write("site/grades.csv", "private");
    for input in ["site", SAMPLE] {
        let server = Server::start(&here, &[input]);
        assert!(server.address.starts_with("127.0.0.1:"));
        assert!(server.get("/?x", "localhost").contains("<hex-atlas"));
        for path in ["/grades.csv", "/../site/grades.csv", "/hexatlas/"] {
            assert_eq!(server.status(path), "404");
        }
        assert!(server.get("/", "elsewhere.example").starts_with("HTTP/1.1 403"));
    }
}

#[test]
fn with_no_input_the_sample_the_studio_and_the_lab_are_served() {
    let server = Server::start(&Workspace::new(), &[]);
    for path in ["/", "/pkg/sample.atlas", "/studio.html", "/lab.html"] {
        assert_eq!(server.status(path), "200", "{path}");
    }
}

#[cfg(unix)]
#[test]
fn running_out_of_file_descriptors_is_survived() {
    let limited = ["-c", "ulimit -n 16; exec \"$0\" serve --port 0", crate::workspace::BINARY];
    let server = Server::run(Command::new("sh").args(limited));
    let idle = Vec::from_iter((0..40).map(|_| TcpStream::connect(&server.address).unwrap()));
    std::thread::sleep(std::time::Duration::from_millis(200));
    drop(idle);
    assert_eq!(server.status("/"), "200");
}
