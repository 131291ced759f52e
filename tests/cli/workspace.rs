//! A scratch folder to run the binary in.

use std::collections::BTreeMap;
use std::fs;
use std::path::PathBuf;
use std::process::Command;

pub const BINARY: &str = env!("CARGO_BIN_EXE_hexatlas");
pub const SAMPLE: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/www/sample/catalog.csv");

pub struct Workspace(tempfile::TempDir);

impl Workspace {
    pub fn new() -> Self {
        Self(tempfile::tempdir().unwrap())
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn write(&self, name: &str, bytes: impl AsRef<[u8]>) {
        fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        fs::write(self.path(name), bytes).unwrap();
    }

    pub fn read(&self, name: &str) -> Vec<u8> {
        fs::read(self.path(name)).unwrap()
    }

    /// Every file under `folder`, by its path from there.
    pub fn files(&self, folder: &str) -> BTreeMap<String, Vec<u8>> {
        let root = self.path(folder);
        let entries = walkdir::WalkDir::new(&root).into_iter().map(Result::unwrap);
        let files = entries.filter(|it| it.file_type().is_file()).map(|file| {
            let name =
                file.path().strip_prefix(&root).unwrap().to_string_lossy().replace('\\', "/");
            (name, fs::read(file.path()).unwrap())
        });
        files.collect()
    }

    pub fn command(&self, arguments: &[&str]) -> Command {
        let mut command = Command::new(BINARY);
        command.args(arguments).current_dir(self.0.path());
        command
    }

    /// Standard output and standard error of a run that must exit with `code`.
    #[track_caller]
    pub fn exits(&self, code: i32, arguments: &[&str]) -> (String, String) {
        let output = self.command(arguments).output().unwrap();
        let [stdout, stderr] =
            [output.stdout, output.stderr].map(|it| String::from_utf8(it).unwrap());
        assert_eq!(output.status.code(), Some(code), "{stderr}");
        (stdout, stderr)
    }

    /// Standard output of a run that must succeed.
    #[track_caller]
    pub fn run(&self, arguments: &[&str]) -> String {
        self.exits(0, arguments).0
    }

    /// Checks that a run is refused as bad input, with all of `words` in the message.
    #[track_caller]
    pub fn refuses(&self, arguments: &[&str], words: &[&str]) {
        let (stdout, stderr) = self.exits(1, arguments);
        assert_eq!(stdout, "");
        assert!(words.iter().all(|word| stderr.contains(word)), "{stderr}");
    }

    /// The rows of an atlas's CSV export, without the header.
    pub fn export(&self, atlas: &str) -> Vec<Vec<String>> {
        let text = self.run(&["export", atlas, "--format", "csv"]);
        assert!(
            text.trim_start_matches('\u{feff}').starts_with("id,title,label,row,col,x,y,region_0")
        );
        let rows = csv::Reader::from_reader(text.as_bytes()).into_deserialize();
        rows.map(Result::unwrap).collect()
    }
}
