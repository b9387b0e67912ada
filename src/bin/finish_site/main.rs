//! The step that finishes the site. Trunk runs it after each build, on any system.
//! It checks and converts `episodes/`, cuts the program into parts, gathers the release's files in one folder, and
//! completes the page and the service worker.

mod episodes;
mod home;
mod later;
mod merge;
mod minify;
mod notices;
mod offline;
mod page;
mod program;
mod tools;
mod words;

use std::{env, error::Error, fs, path::Path, path::PathBuf, process::ExitCode};

use sha2::{Digest, Sha256};
use trivia_challenge::release::{GAME_FILE, Release};

use program::Program;

type Outcome<T> = Result<T, Box<dyn Error>>;
/// A path within the site, and what it holds.
type File = (String, Vec<u8>);

/// What Trunk makes of the workers, and the loader that `public/worker-loader.js` provides.
const WORKERS: [&str; 5] = ["worker.js", "worker_bg.wasm", "worker-loader.js", offline::PDF_GLUE, offline::PDF_WASM];
const AT_THE_TOP: [&str; 5] = ["manifest.webmanifest", "icon.svg", "icon-192.png", "icon-512.png", notices::FILE];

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

    let (episodes, mut files) = episodes::convert(&source)?;
    let words::Languages { english: mut catalogue, others, list } = words::read(&source)?;
    let mut shell = page::before_title(&fs::read_to_string(site.join("index.html"))?, &list)?;
    files.extend(others);
    let mut program = if is_release { Program::in_parts(&source)? } else { Program::whole(&site)? };
    fs::remove_file(site.join(program::SCRIPT))?;
    fs::remove_file(site.join(program::MAIN_MODULE))?;
    let game = page::game_file(&words::add_to(&shell, &catalogue)?, &program, &notices::gather(&source, "page")?)?;
    files.push((GAME_FILE.into(), game.into_bytes()));
    // The mark tells a browser its encoding, which a static server may not.
    fs::write(site.join(notices::FILE), ["\u{feff}", &notices::gather(&source, "page,workers,pdf")?].concat())?;
    shell = home::add_to(&shell, &fs::read_to_string(source.join("public/home.html"))?, &catalogue, &episodes)?;
    if is_release {
        files.extend(later::split_off(&mut shell, &mut catalogue, &mut program)?);
    }
    let shell = words::add_to(&shell, &catalogue)?;
    files.push((program::SCRIPT.into(), program.script.clone().into_bytes()));
    files.extend(program.modules.iter().cloned());
    for name in WORKERS {
        files.push((name.into(), take_worker_file(name, &site, &folder_from("TRUNK_DIST_DIR")?)?));
    }
    let pdf_loader = fs::read_to_string(source.join("public").join(offline::PDF_LOADER))?;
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

    let page = page::complete(&shell, &release, &program, &files, is_release)?;
    write(&site.join("index.html"), page.as_bytes())?;
    files.push((offline::PDF_LOADER.into(), offline::pdf_loader(&pdf_loader, &release, &files)?.into_bytes()));
    let mut published = vec![("./".to_string(), page.into_bytes())];
    for name in AT_THE_TOP {
        published.push((name.into(), fs::read(site.join(name))?));
    }
    for (name, bytes) in files {
        let path = format!("{}/{name}", release.folder);
        write(&site.join(&path), &bytes)?;
        published.push((path, bytes));
    }
    let script = fs::read_to_string(source.join("public/service-worker.js"))?;
    write(&site.join("service-worker.js"), offline::service_worker(&script, &release, &published).as_bytes())
}

/// Takes a file out of what Trunk has built. `scripts/build --page-only` builds no workers, so the last build's serve.
fn take_worker_file(name: &str, site: &Path, last_build: &Path) -> Outcome<Vec<u8>> {
    if let Ok(bytes) = fs::read(site.join(name)) {
        fs::remove_file(site.join(name))?;
        return Ok(bytes);
    }
    let earlier = fs::read_dir(last_build)?.flatten().find_map(|folder| fs::read(folder.path().join(name)).ok());
    Ok(earlier.ok_or(format!("There is no {name}. Build the whole site first."))?)
}

fn write(path: &Path, bytes: &[u8]) -> Outcome<()> {
    path.parent().map(fs::create_dir_all).transpose()?;
    Ok(fs::write(path, bytes)?)
}
