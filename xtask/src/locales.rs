//! Gathers `locales/*.json` into one JavaScript module. Trunk calls this after each build.

use std::collections::BTreeSet;
use std::error::Error;
use std::fmt::Write;
use std::path::Path;
use std::{env, fs};

pub fn write_module() -> Result<(), Box<dyn Error>> {
    let mut files: Vec<_> =
        fs::read_dir("locales")?.map(|entry| entry.map(|entry| entry.path())).collect::<Result<_, _>>()?;
    files.retain(|file| file.extension().is_some_and(|extension| extension == "json"));
    files.sort();
    let (mut languages, mut catalogues) = (Vec::new(), String::new());
    for file in &files {
        let language = file.file_stem().unwrap_or_default().to_string_lossy();
        writeln!(catalogues, "{language:?}: {},", fs::read_to_string(file)?.trim())?;
        languages.push(language);
    }
    // The page reads links before the wasm has come, and each parameter has a phrase under its own name.
    let english = fs::read_to_string("locales/en.json")?;
    let keys = english.lines().filter_map(|line| line.split('"').nth(1));
    let params = BTreeSet::from_iter(keys.filter_map(|key| Some(key.split_once("param.")?.1)));
    let module = format!(
        "export const LANGUAGES = {languages:?};\nexport const PARAM_NAMES = {:?};\nexport const CATALOGUES = {{\n{catalogues}}};\n",
        Vec::from_iter(params)
    );
    Ok(fs::write(Path::new(&env::var("TRUNK_STAGING_DIR")?).join("locales.js"), module)?)
}
