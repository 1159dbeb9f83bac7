//! The project's own source, for the tests that read it.

use std::fs;
use std::path::{Path, PathBuf};

pub fn files_in(folder: impl AsRef<Path>) -> Vec<PathBuf> {
    let paths = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    paths.flat_map(|path| if path.is_dir() { files_in(path) } else { vec![path] }).collect()
}

pub fn code_of(file: &Path) -> String {
    fs::read_to_string(file).unwrap().lines().filter(|line| !line.trim().starts_with("//")).collect()
}

/// The Rust and JavaScript of the product, without its tests.
pub fn product_files() -> impl Iterator<Item = PathBuf> {
    let files = ["src", "crates", "www"].into_iter().flat_map(files_in);
    files.filter(|file| {
        file.extension().is_some_and(|extension| extension == "rs" || extension == "js")
            && !file.iter().any(|folder| folder == "tests")
    })
}
