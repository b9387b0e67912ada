//! Completes the page that Trunk built: the release's catalogue, its script, and a content security policy.
//! Also makes of it the one-file game that players can download.

use base64::prelude::{BASE64_STANDARD, Engine};
use sha2::{Digest, Sha256};
use trivia_challenge::release::{self, Release, data_block};

use super::program::{MAIN_MODULE, Program, SCRIPT};
use super::{File, Outcome};

/// About 2 kB once gzipped.
const MOST_INLINED_BYTES: usize = 5_000;

pub fn complete(
    shell: &str,
    release: &Release,
    program: &Program,
    files: &[File],
    with_policy: bool,
) -> Outcome<String> {
    let script = format!(r#"<script defer src="{}/{SCRIPT}"></script>"#, release.folder);
    let catalogue = data_block(release::ELEMENT, &serde_json::to_string(release)?);
    let page = before_title(shell, &[catalogue, script].concat())?;
    // Ahead of the styles, so that the largest download starts with the page's first bytes.
    let preload = format!(r#"<link rel="preload" as="fetch" crossorigin href="{}/{MAIN_MODULE}">"#, release.folder);
    let page = before_title(&page, &[preload, list_of_parts(program)?].concat())?;
    let page = at_end(&page, &first_episodes(release, files))?;
    if !with_policy {
        return Ok(page);
    }
    with_meta_policy(&page, "default-src 'self'", "'self'")
}

/// For `public/parts.js`, which fetches all of a part's files at once.
fn list_of_parts(program: &Program) -> Outcome<String> {
    Ok(data_block("parts", &serde_json::to_string(&program.parts)?))
}

/// The first few short episodes weigh less than the round trip that a click on one would otherwise wait for.
/// They go at the page's very end, where nothing waits for them.
fn first_episodes(release: &Release, files: &[File]) -> String {
    let mut blocks = String::new();
    for path in release.episodes.iter().map(|bundled| release::episode_path(&bundled.id)) {
        let json = files.iter().find(|(own, _)| *own == path).map(|(_, json)| String::from_utf8_lossy(json));
        if let Some(json) = json.filter(|json| blocks.len() + json.len() <= MOST_INLINED_BYTES) {
            blocks += &data_block(&path, &json);
        }
    }
    blocks
}

/// The page with its script, WebAssembly and licence notices inside it. It may reach for nothing at all.
pub fn game_file(shell: &str, program: &Program, notices: &str) -> Outcome<String> {
    let mut parts = shell.split("<link");
    let start = parts.next().unwrap_or_default();
    let unlinked: String = [start].into_iter().chain(parts.filter_map(|part| Some(part.split_once('>')?.1))).collect();
    let inline = |(name, wasm): &File| {
        format!(r#"<script id="{name}" type="application/base64">{}</script>"#, BASE64_STANDARD.encode(wasm))
    };
    let modules = program.modules_for_playing().map(inline).collect();
    let tags = [modules, list_of_parts(program)?, data_block(release::EPISODE_ELEMENT, "")].concat();
    // The script needs `public/parts.js` to have run, as it has before the site's deferred one.
    let page = at_end(&before_title(&unlinked, &tags)?, &format!("<script>{}</script>", program.script))?;
    let page = at_end(&page, &format!(r#"<template id="licences">{}</template>"#, htmlize::escape_text(notices)))?;
    with_meta_policy(&page, "default-src 'none'", "")
}

pub fn at_end(page: &str, tags: &str) -> Outcome<String> {
    let (body, end) = page.rsplit_once("</body>").ok_or("index.html needs a </body>.")?;
    Ok(format!("{body}{tags}</body>{end}"))
}

pub fn before_title(page: &str, tags: &str) -> Outcome<String> {
    let (before, after) = page.split_once("<title>").ok_or("index.html needs a <title>.")?;
    Ok(format!("{before}{tags}<title>{after}"))
}

/// GitHub Pages sends no headers of ours, so the policy is a `meta` tag, ahead of all that it governs.
fn with_meta_policy(page: &str, default: &str, files_from: &str) -> Outcome<String> {
    let policy = format!(
        "{default}; script-src {files_from} 'wasm-unsafe-eval'{}; style-src {files_from}{}; img-src {files_from} data: blob:; media-src data: blob:; object-src 'none'; base-uri 'none'; form-action 'none'",
        hashes(page, "script"),
        hashes(page, "style"),
    );
    let (before, after) = page.split_once("<script").ok_or("index.html needs its start-up script.")?;
    Ok(format!(r#"{before}<meta http-equiv="Content-Security-Policy" content="{policy}"><script{after}"#))
}

/// The hash of each inline script or style. Data blocks don't run, and need none.
fn hashes(page: &str, tag: &str) -> String {
    let (opener, closer) = (format!("<{tag}"), format!("</{tag}>"));
    let blocks = page.split(&opener).skip(1).filter_map(|block| block.split_once(&closer)?.0.split_once('>'));
    blocks
        .filter(|(attributes, body)| !body.is_empty() && !attributes.contains("application/"))
        // A browser hashes what it parsed, in which every line ends in a line feed.
        .map(|(_, body)| format!(" 'sha256-{}'", BASE64_STANDARD.encode(Sha256::digest(body.replace("\r\n", "\n")))))
        .collect()
}
