//! The step that finishes the site. Trunk runs it after each build, on any system.
//! It checks and converts `episodes/`, gathers the release's files in one folder, and completes the page.

mod episodes;
mod page;
mod words;

use std::{env, error::Error, fs, path::Path, path::PathBuf, process::ExitCode};

use sha2::{Digest, Sha256};
use trivia_challenge::release::{GAME_FILE, Release};

type Outcome<T> = Result<T, Box<dyn Error>>;
/// A path within the site, and what it holds.
type File = (String, Vec<u8>);

/// What Trunk makes of the page and the worker. The last is the worker's loader, which `public/worker-loader.js` provides.
const BUILT: [&str; 5] = ["app.js", "app_bg.wasm", "worker.js", "worker_bg.wasm", "worker-loader.js"];
/// The same of the PDF worker, which is downloaded only for a PDF.
const PDF_BUILT: [&str; 2] = ["pdf-worker.js", "pdf-worker_bg.wasm"];
const PDF_LOADER: &str = "pdf-worker-loader.js";
const AT_THE_TOP: [&str; 4] = ["manifest.webmanifest", "icon.svg", "icon-192.png", "icon-512.png"];

fn main() -> ExitCode {
    let result = finish();
    if let Err(error) = &result {
        eprintln!("{error}");
    }
    ExitCode::from(u8::from(result.is_err()))
}

fn finish() -> Outcome<()> {
    let folder_from =
        |name: &str| env::var_os(name).map(PathBuf::from).ok_or("Trunk runs this step: use `trunk build`.");
    let (source, site) = (folder_from("TRUNK_SOURCE_DIR")?, folder_from("TRUNK_STAGING_DIR")?);
    // While developing, a cache and a policy would only get in the way of Trunk's reloading.
    let is_release = env::var("TRUNK_PROFILE").is_ok_and(|profile| profile == "release");

    let (episodes, mut files) = episodes::convert(&source.join("episodes"))?;
    let shell = words::add_to(&fs::read_to_string(site.join("index.html"))?, &source)?;
    let game =
        page::game_file(&shell, &fs::read_to_string(site.join("app.js"))?, &fs::read(site.join("app_bg.wasm"))?)?;
    files.push((GAME_FILE.into(), game.into_bytes()));
    let pdf_bytes = fs::metadata(site.join("pdf-worker_bg.wasm"))?.len();
    let pdf_loader = fs::read_to_string(source.join("public").join(PDF_LOADER))?;
    for name in BUILT.into_iter().chain(PDF_BUILT) {
        files.push((name.into(), fs::read(site.join(name))?));
        fs::remove_file(site.join(name))?;
    }
    let mut hash = Sha256::new_with_prefix(&shell).chain_update(&pdf_loader);
    for (name, bytes) in &files {
        hash.update(name);
        hash.update(bytes);
    }
    for name in AT_THE_TOP {
        hash.update(fs::read(site.join(name))?);
    }
    let folder = hash.finalize().iter().take(6).map(|byte| format!("{byte:02x}")).collect();
    let release = Release { folder, works_offline: is_release, episodes };

    write(&site.join("index.html"), page::complete(&shell, &release, &files, is_release)?.as_bytes())?;
    let facts = serde_json::json!({ "release": release.folder, "bytes": pdf_bytes, "isKept": is_release });
    files.push((PDF_LOADER.into(), format!("const PDF_WORKER = {facts};\n{pdf_loader}").into_bytes()));
    let (mut cached, mut for_pdf) = (Vec::from(AT_THE_TOP.map(String::from)), Vec::new());
    for (name, bytes) in &files {
        let path = format!("{}/{name}", release.folder);
        write(&site.join(&path), bytes)?;
        if name.starts_with("pdf-worker") { for_pdf.push(path) } else { cached.push(path) }
    }
    let manifest = serde_json::json!({ "release": release.folder, "files": cached, "pdfFiles": for_pdf });
    let script = fs::read_to_string(source.join("public/service-worker.js"))?;
    write(&site.join("service-worker.js"), format!("const MANIFEST = {manifest};\n{script}").as_bytes())
}

fn write(path: &Path, bytes: &[u8]) -> Outcome<()> {
    path.parent().map(fs::create_dir_all).transpose()?;
    Ok(fs::write(path, bytes)?)
}
