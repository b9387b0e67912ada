//! Finds and runs the tools that Trunk has just used for the workers: those on `PATH`, or those that it downloaded.

use std::process::{Command, Stdio};
use std::{fs, path::Path, path::PathBuf};

use directories::ProjectDirs;

use super::Outcome;

/// `version` is what the tool has to report, if that matters.
pub fn find(name: &str, version: Option<&str>) -> Outcome<PathBuf> {
    let fits = |tool: &PathBuf| {
        let reported = run(Command::new(tool).arg("--version"));
        reported.is_ok_and(|text| version.is_none_or(|version| text.split_whitespace().any(|word| word == version)))
    };
    let found = [PathBuf::from(name)].into_iter().chain(downloaded_by_trunk(name)).find(fits);
    let wanted = [name, version.unwrap_or_default()].join(" ");
    Ok(found.ok_or(format!("{} is neither on PATH nor in Trunk's cache.", wanted.trim_end()))?)
}

/// Where each version in Trunk's cache may have its program, the newest first.
fn downloaded_by_trunk(name: &str) -> Vec<PathBuf> {
    let entries = ProjectDirs::from("dev", "trunkrs", "trunk").and_then(|trunk| fs::read_dir(trunk.cache_dir()).ok());
    let versions = entries.into_iter().flatten().flatten();
    let versions = versions.filter(|entry| entry.file_name().to_string_lossy().starts_with(name));
    let mut tools: Vec<_> =
        versions.flat_map(|entry| [entry.path().join(name), entry.path().join("bin").join(name)]).collect();
    tools.sort_by(|one, other| other.cmp(one));
    tools
}

/// Runs Cargo on the project, and gives what it printed.
pub fn cargo(source: &Path, arguments: &[&str]) -> Outcome<String> {
    run(Command::new(env!("CARGO")).args(arguments).current_dir(source).stderr(Stdio::inherit()))
}

/// Gives what the command printed.
pub fn run(command: &mut Command) -> Outcome<String> {
    let output = command.output()?;
    if !output.status.success() {
        let program = command.get_program().display();
        return Err(format!("{program} failed: {}", String::from_utf8_lossy(&output.stderr)).into());
    }
    Ok(String::from_utf8(output.stdout)?)
}
