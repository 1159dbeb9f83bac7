//! Uses the tools that are on PATH, and installs the rest.

use std::fs;
use std::path::{Path, PathBuf};

use crate::shell::{Outcome, Shell, home};

const TARGET: &str = "wasm32-unknown-unknown";
const TRUNK: &str = "0.21.14";
const CONDA_RUST: &str = "1.96.0";

/// Rust for wasm, Trunk, and wasm-bindgen at the lockfile's version.
pub fn wasm(shell: &mut Shell) -> Outcome {
    let has_target =
        Path::new(&shell.read("rustc --print sysroot")).join("lib/rustlib").join(TARGET).is_dir();
    if !has_target
        && (conda_folder("rust").is_dir() || shell.run(&format!("rustup target add {TARGET}")).is_err())
    {
        from_conda(
            shell,
            "rust",
            &[&format!("rust={CONDA_RUST}"), &format!("rust-std-{TARGET}={CONDA_RUST}")],
        )
        .map_err(|_| {
            format!("Rust needs its {TARGET} target, and neither rustup nor micromamba could add it.")
        })?;
    }
    // Building Trunk takes minutes, so a ready-made one comes first.
    if shell.find("trunk").is_none() && from_conda(shell, "trunk", &[&format!("trunk={TRUNK}")]).is_err() {
        shell.run(&format!("cargo install trunk --version {TRUNK} --locked"))?;
    }
    let version = locked_version(shell, "wasm-bindgen")?;
    let is_installed = |shell: &Shell| shell.read("wasm-bindgen --version").ends_with(&version);
    if !is_installed(shell) {
        // Its own folder, since another project may need another version.
        let folder = cache().join(format!("wasm-bindgen-{version}"));
        shell.prefer(folder.join("bin"));
        if !is_installed(shell) {
            let install =
                ["cargo", "install", "wasm-bindgen-cli", "--locked", "--bin", "wasm-bindgen", "--version"];
            shell.run_words(&[&install[..], &[&version, "--root", &folder.to_string_lossy()]].concat())?;
        }
    }
    Ok(())
}

/// The npm packages that lint, bundle and test. Playing needs none of them.
pub fn packages(shell: &Shell) -> Outcome {
    shell.find("npm").ok_or("This command needs Node.js 20.19 or later, with npm.")?;
    let changed = |file: &str| fs::metadata(shell.root.join(file)).and_then(|about| about.modified()).ok();
    if changed("node_modules/.package-lock.json") < changed("package-lock.json") {
        // The package's own `prepare` script would call back into this command.
        shell.run("npm ci --ignore-scripts --no-audit --no-fund")?;
    }
    Ok(())
}

/// Chromium, and a driver for Firefox if that is here.
pub fn browser(shell: &mut Shell) -> Outcome {
    let has_any =
        |shell: &Shell, programs: &[&str]| programs.iter().any(|program| shell.find(program).is_some());
    if !has_any(shell, &["chromium", "chromium-browser", "google-chrome"]) {
        shell.run("npx playwright install chromium")?;
    }
    if has_any(shell, &["firefox", "firefox-esr"]) && !has_any(shell, &["geckodriver"]) {
        from_conda(shell, "geckodriver", &["geckodriver"])
            .or_else(|_| shell.run("cargo install geckodriver --locked"))?;
    }
    Ok(())
}

fn cache() -> PathBuf {
    home().join(".cache").join("pursuit")
}

fn conda_folder(name: &str) -> PathBuf {
    cache().join(name).join("bin")
}

fn from_conda(shell: &mut Shell, name: &str, packages: &[&str]) -> Outcome {
    if !conda_folder(name).is_dir() {
        shell.find("micromamba").ok_or("micromamba is not installed")?;
        let prefix = cache().join(name);
        let create = ["micromamba", "create", "--yes", "--quiet", "--channel", "conda-forge", "--prefix"];
        shell.run_words(&[&create[..], &[&prefix.to_string_lossy()], packages].concat())?;
    }
    shell.prefer(conda_folder(name));
    Ok(())
}

fn locked_version(shell: &Shell, package: &str) -> Result<String, String> {
    let lockfile =
        fs::read_to_string(shell.root.join("Cargo.lock")).map_err(|error| format!("Cargo.lock: {error}"))?;
    let version_line = lockfile.lines().skip_while(|line| *line != format!("name = \"{package}\"")).nth(1);
    version_line
        .and_then(|line| line.split('"').nth(1))
        .map(String::from)
        .ok_or(format!("Cargo.lock lacks {package}"))
}
