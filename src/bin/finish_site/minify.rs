//! Minifies the main module and its script together, since they name each other's functions.

use wasm_encoder::{EntityType, ExportSection, ImportSection, Module, RawSection};
use wasmparser::{Parser, Payload};

use super::Outcome;

/// wasm-bindgen ends the name of each such import with a hash, which can't be compressed.
const HASHED: &str = "__wbg_";
/// Leptos links adapters for streams, for its server functions. Nothing calls them, but an export is always kept.
const UNUSED_EXPORTS: &str = "intounderlying";

/// Gives both.
pub fn together(wasm: &[u8], script: &str) -> Outcome<(Vec<u8>, String)> {
    let (mut module, mut script) = (Module::new(), script.to_owned());
    for payload in Parser::new(0).parse_all(wasm) {
        match payload? {
            Payload::ImportSection(imports) => {
                let mut section = ImportSection::new();
                for (number, import) in imports.into_imports().enumerate() {
                    let import = import?;
                    let name = if import.name.starts_with(HASHED) { format!("i{number}") } else { import.name.into() };
                    script = script.replace(&format!("{}:", import.name), &format!("{name}:"));
                    section.import(import.module, &name, EntityType::try_from(import.ty)?);
                }
                module.section(&section);
            }
            Payload::ExportSection(exports) => {
                let mut section = ExportSection::new();
                for export in exports {
                    let export = export?;
                    if !export.name.contains(UNUSED_EXPORTS) {
                        section.export(export.name, export.kind.into(), export.index);
                    }
                }
                module.section(&section);
            }
            other => {
                let Some((id, range)) = other.as_section() else { continue };
                let data = wasm.get(usize::try_from(range.start)?..usize::try_from(range.end)?);
                module.section(&RawSection { id, data: data.ok_or("The main module is cut short.")? });
            }
        }
    }
    Ok((module.finish(), javascript(&script)))
}

/// A script that the minifier doesn't understand still works as it is.
fn javascript(script: &str) -> String {
    let (session, mut small) = (minify_js::Session::new(), Vec::new());
    let result = minify_js::minify(&session, minify_js::TopLevelMode::Global, script.as_bytes(), &mut small);
    result.ok().and_then(|()| String::from_utf8(small).ok()).unwrap_or_else(|| script.into())
}
