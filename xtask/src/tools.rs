//! Uses the tools that are on PATH, and installs the rest.

use std::env::consts::{ARCH, OS};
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
    trunk(shell)?;
    let version = locked_version(shell, "wasm-bindgen")?;
    let is_installed = |shell: &Shell| shell.read("wasm-bindgen --version").ends_with(&version);
    if !is_installed(shell) {
        // Its own folder, since another project may need another version.
        let folder = cache().join(format!("wasm-bindgen-{version}"));
        shell.prefer(folder.join("bin"));
        if !is_installed(shell) {
            let address = format!(
                "wasm-bindgen/wasm-bindgen/releases/download/{version}/wasm-bindgen-{version}-{}",
                release_target("musl")
            );
            _ = download(shell, &address, &folder.join("bin"), 1);
        }
        if !is_installed(shell) {
            compile(shell, &["wasm-bindgen-cli", "--bin", "wasm-bindgen", "--version", &version], &folder)?;
        }
    }
    Ok(())
}

/// Building it takes minutes, so every ready-made one comes first.
fn trunk(shell: &mut Shell) -> Outcome {
    let works = |shell: &Shell| shell.read("trunk --version").starts_with("trunk");
    let folder = cache().join("trunk");
    if works(shell) {
        return Ok(());
    }
    _ = from_conda(shell, "trunk", &[&format!("trunk={TRUNK}")]);
    shell.prefer(folder.join("bin"));
    if !works(shell) {
        let address = format!("trunk-rs/trunk/releases/download/v{TRUNK}/trunk-{}", release_target("gnu"));
        _ = download(shell, &address, &folder.join("bin"), 0);
    }
    if works(shell) { Ok(()) } else { compile(shell, &["trunk", "--version", TRUNK], &folder) }
}

/// The name that a tool's releases give this machine. `libc` is the one that they use on Linux for x86-64.
fn release_target(libc: &str) -> String {
    match (OS, ARCH) {
        ("macos", _) => format!("{ARCH}-apple-darwin"),
        ("windows", _) => format!("{ARCH}-pc-windows-msvc"),
        (_, "x86_64") => format!("{ARCH}-unknown-linux-{libc}"),
        _ => format!("{ARCH}-unknown-linux-gnu"),
    }
}

/// Unpacks a tool's own release from GitHub, less `depth` folders. All three systems come with curl and tar.
fn download(shell: &Shell, address: &str, folder: &Path, depth: u32) -> Outcome {
    let ending = if cfg!(windows) && address.starts_with("trunk") { "zip" } else { "tar.gz" };
    let (url, archive) = (format!("https://github.com/{address}.{ending}"), folder.join("download"));
    fs::create_dir_all(folder).map_err(|error| error.to_string())?;
    let (archive_name, folder_name) = (archive.to_string_lossy(), folder.to_string_lossy());
    let outcome = shell
        .run_words(&[
            "curl",
            "--fail",
            "--silent",
            "--location",
            "--connect-timeout",
            "10",
            "--output",
            &archive_name,
            &url,
        ])
        .and_then(|()| {
            shell.run_words(&[
                "tar",
                "-xf",
                &archive_name,
                "-C",
                &folder_name,
                &format!("--strip-components={depth}"),
            ])
        });
    _ = fs::remove_file(&archive);
    outcome
}

/// A dependency that the tool pins may not build with today's compilers, and its later versions then do.
fn compile(shell: &Shell, tool: &[&str], folder: &Path) -> Outcome {
    let folder = folder.to_string_lossy();
    let install = [&["cargo", "install", "--force", "--root", &folder], tool].concat();
    shell.run_words(&[&install[..], &["--locked"]].concat()).or_else(|_| shell.run_words(&install))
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
            .or_else(|_| compile(shell, &["geckodriver"], &cache().join("geckodriver")))?;
        shell.prefer(conda_folder("geckodriver"));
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
