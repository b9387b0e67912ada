//! The page's program. For a release, it is cut into a main module and the parts that `in_part!` names.
//! Trunk can't do that, because the cut has to come before wasm-bindgen, so this starts again from Cargo's own file.

use std::collections::{BTreeMap, BTreeSet};
use std::{fs, path::Path, path::PathBuf, process::Command};

use super::{File, Outcome, merge, minify, tools};

pub const SCRIPT: &str = "app.js";
pub const MAIN_MODULE: &str = "app_bg.wasm";
/// A downloaded game only plays.
const NOT_FOR_PLAYING: [&str; 2] = ["authoring", "files"];
/// The part that plays and saves. Every other comes with it.
const GAME: &str = "game";
const GAME_MODULE: &str = "game.wasm";
/// Holds what several parts share, where that is too little for a file of its own.
const SHARED_MODULE: &str = "shared.wasm";
/// Before wasm-opt, which takes off half.
const LEAST_OWN_FILE_BYTES: u64 = 64_000;
/// The module from which the main one imports a loader for each part. `public/parts.js` stands in for it.
const LOADERS: &str = "./parts.js";
const WASM_OPT_FLAGS: &str = "--enable-bulk-memory --enable-nontrapping-float-to-int --enable-sign-ext \
    --enable-mutable-globals --enable-reference-types --enable-multivalue \
    -Oz --flatten --rereloop -Oz -Oz --reorder-functions-by-name --strip-debug --strip-producers";

pub struct Program {
    /// What wasm-bindgen writes to start the main module.
    pub script: String,
    /// The main module, and the files of every part.
    pub modules: Vec<File>,
    /// Each part's files: its own, and those that it shares with others.
    pub parts: BTreeMap<String, Vec<String>>,
}

impl Program {
    /// As Trunk left it in `site`.
    pub fn whole(site: &Path) -> Outcome<Self> {
        let modules = vec![(MAIN_MODULE.into(), fs::read(site.join(MAIN_MODULE))?)];
        Ok(Self { script: fs::read_to_string(site.join(SCRIPT))?, modules, parts: BTreeMap::new() })
    }

    /// Works in `target/parts/`, and leaves each module there with its functions' names, for a size profiler.
    pub fn in_parts(source: &Path) -> Outcome<Self> {
        let target = target_folder(source)?;
        let folder = target.join("parts");
        if folder.exists() {
            fs::remove_dir_all(&folder)?;
        }
        let unbound = folder.join("unbound.wasm");
        let parts = split(&fs::read(target.join("wasm32-unknown-unknown/page/app.wasm"))?, &unbound, &folder)?;
        let script = bind(source, &unbound, &folder)?;
        let wasm_opt = tools::find("wasm-opt", None)?;
        let names: BTreeSet<&str> = parts.values().flatten().map(String::as_str).chain([MAIN_MODULE]).collect();
        let modules = names.into_iter().map(|name| Ok((name.into(), optimise(&wasm_opt, &folder.join(name))?)));
        Ok(Self { script, modules: modules.collect::<Outcome<_>>()?, parts })
    }

    pub fn main_module(&self) -> &[u8] {
        self.modules.iter().find(|(name, _)| name == MAIN_MODULE).map_or(&[], |(_, wasm)| wasm)
    }

    pub fn modules_for_playing(&self) -> impl Iterator<Item = &File> {
        let parts = self.parts.iter().filter(|(part, _)| !NOT_FOR_PLAYING.contains(&part.as_str()));
        let needed: BTreeSet<&str> = parts.flat_map(|(_, files)| files).map(String::as_str).collect();
        self.modules.iter().filter(move |(name, _)| name == MAIN_MODULE || needed.contains(name.as_str()))
    }
}

fn target_folder(source: &Path) -> Outcome<PathBuf> {
    let metadata = tools::cargo(source, &["metadata", "--no-deps", "--format-version=1"])?;
    let metadata: serde_json::Value = serde_json::from_str(&metadata)?;
    Ok(metadata.get("target_directory").and_then(|path| path.as_str()).ok_or("Cargo names no target folder.")?.into())
}

/// Writes the main module and the parts, and gives each part's files.
fn split(wasm: &[u8], main: &Path, folder: &Path) -> Outcome<BTreeMap<String, Vec<String>>> {
    let mut options = wasm_split_cli_support::Options::new(wasm);
    options.output_dir = folder;
    options.main_out_path = main;
    options.link_name = LOADERS;
    let parts = wasm_split_cli_support::transform(options).map_err(|error| format!("Splitting failed: {error:#}"))?;
    let files = |stems: Vec<String>| stems.into_iter().map(|stem| stem + ".wasm").collect();
    gather(parts.prefetch_map.into_iter().map(|(part, stems)| (part, files(stems))).collect(), folder)
}

/// The splitter makes a module for each set of parts that share any code. This merges them into far fewer files.
fn gather(parts: BTreeMap<String, Vec<String>>, folder: &Path) -> Outcome<BTreeMap<String, Vec<String>>> {
    let game: BTreeSet<&String> = parts.get(GAME).into_iter().flatten().collect();
    let is_small = |file: &&String| fs::metadata(folder.join(file)).is_ok_and(|it| it.len() < LEAST_OWN_FILE_BYTES);
    let shared: BTreeSet<&String> =
        parts.values().flatten().filter(|file| !game.contains(file)).filter(is_small).collect();
    for (name, files) in [(GAME_MODULE, &game), (SHARED_MODULE, &shared)] {
        let modules: Vec<Vec<u8>> = files.iter().map(|file| fs::read(folder.join(file))).collect::<Result<_, _>>()?;
        fs::write(folder.join(name), merge::modules(&modules)?)?;
    }
    let merged = |files: &[String]| {
        let own = files.iter().filter(|file| !game.contains(file));
        let own = own.map(|file| if shared.contains(file) { SHARED_MODULE } else { file });
        own.chain([GAME_MODULE]).collect::<BTreeSet<&str>>().into_iter().map(String::from).collect()
    };
    Ok(parts.iter().map(|(part, files)| (part.clone(), merged(files))).collect())
}

/// Runs wasm-bindgen, and gives its script. That is a classic one, since a page from `file://` can't import modules.
fn bind(source: &Path, main: &Path, folder: &Path) -> Outcome<String> {
    let lock = fs::read_to_string(source.join("Cargo.lock"))?;
    let version = lock.lines().skip_while(|line| *line != r#"name = "wasm-bindgen""#).nth(1);
    let wasm_bindgen = tools::find("wasm-bindgen", version.and_then(|line| line.split('"').nth(1)))?;
    // The parts import the memory, table and stack pointer that the linker exported.
    let flags = ["--target=no-modules", "--keep-lld-exports", "--no-typescript", "--out-name=app", "--out-dir"];
    tools::run(Command::new(wasm_bindgen).args(flags).arg(folder).arg(main))?;
    let script = fs::read_to_string(folder.join(SCRIPT))?;
    let script = script.replace(&format!(r#"require("{LOADERS}")"#), "gameParts.loaders");
    let (wasm, script) = minify::together(&fs::read(folder.join(MAIN_MODULE))?, &script)?;
    fs::write(folder.join(MAIN_MODULE), wasm)?;
    Ok(script)
}

fn optimise(wasm_opt: &Path, module: &Path) -> Outcome<Vec<u8>> {
    let small = module.with_extension("small");
    tools::run(Command::new(wasm_opt).arg(module).args(WASM_OPT_FLAGS.split_whitespace()).arg("--output").arg(&small))?;
    Ok(fs::read(small)?)
}
