//! Runs programs from the project's root.

use std::env;
use std::path::{Path, PathBuf};
use std::process::Command;

pub type Outcome = Result<(), String>;

pub struct Shell {
    pub root: PathBuf,
    path: Vec<PathBuf>,
}

impl Shell {
    pub fn new() -> Self {
        let root =
            Path::new(env!("CARGO_MANIFEST_DIR")).parent().expect("xtask is inside the project").into();
        let mut path: Vec<_> = env::split_paths(&env::var_os("PATH").unwrap_or_default()).collect();
        // Where `cargo install` puts programs.
        path.push(cargo_home().join("bin"));
        Self { root, path }
    }

    /// Looks for programs in `folder` first.
    pub fn prefer(&mut self, folder: PathBuf) {
        self.path.insert(0, folder);
    }

    pub fn find(&self, program: &str) -> Option<PathBuf> {
        let endings: &[&str] = if cfg!(windows) { &[".exe", ".cmd"] } else { &[""] };
        let mut files = self
            .path
            .iter()
            .flat_map(|folder| endings.iter().map(move |end| folder.join(format!("{program}{end}"))));
        files.find(|file| file.is_file())
    }

    /// `line` is split at spaces.
    pub fn run(&self, line: &str) -> Outcome {
        self.run_words(&line.split_whitespace().collect::<Vec<_>>())
    }

    pub fn run_words(&self, words: &[&str]) -> Outcome {
        let line = words.join(" ");
        eprintln!("$ {line}");
        match self.command(words).status() {
            Ok(status) if status.success() => Ok(()),
            Ok(status) => Err(format!("`{line}` failed ({status})")),
            Err(error) => Err(format!("could not run `{line}`: {error}")),
        }
    }

    /// What a program prints, or nothing if it cannot be run.
    pub fn read(&self, line: &str) -> String {
        let output = self.command(&line.split_whitespace().collect::<Vec<_>>()).output();
        output.map(|output| String::from_utf8_lossy(&output.stdout).trim().into()).unwrap_or_default()
    }

    fn command(&self, words: &[&str]) -> Command {
        let mut command = Command::new(self.find(words[0]).unwrap_or_else(|| words[0].into()));
        command.args(&words[1..]).current_dir(&self.root);
        command.env("PATH", env::join_paths(&self.path).expect("these folders came from PATH"));
        // Trunk reads NO_COLOR as a flag that must be `true` or `false`.
        if env::var_os("NO_COLOR").is_some() {
            command.env("NO_COLOR", "true");
        }
        // Panic messages name source files, and a release should not name its builder's home.
        let remap = format!("--remap-path-prefix={}=", cargo_home().join("registry").join("src").display());
        if words.contains(&"--release") && !remap.contains(' ') {
            command.env("CARGO_TARGET_WASM32_UNKNOWN_UNKNOWN_RUSTFLAGS", remap);
        }
        command
    }
}

pub fn home() -> PathBuf {
    env::home_dir().unwrap_or_else(env::temp_dir)
}

fn cargo_home() -> PathBuf {
    env::var_os("CARGO_HOME").map_or_else(|| home().join(".cargo"), PathBuf::from)
}
