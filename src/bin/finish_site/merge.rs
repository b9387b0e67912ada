//! Joins several of the modules that the splitter cuts into one. Each costs a browser a request and a compilation, and
//! most are tiny.
//!
//! They import only the one memory, table and stack pointer, and reach each other through that table. So joining them
//! is a matter of renumbering each one's own functions and types.

use std::{convert::Infallible, mem::discriminant};

use wasm_encoder::reencode::{Error, Reencode};
use wasm_encoder::{CodeSection, DataSection, ElementSection, FunctionSection, ImportSection, Module, TypeSection};
use wasmparser::{Import, Parser, Payload, TypeRef};

use super::Outcome;

/// How many of each the modules before this one have.
struct Offsets {
    functions: u32,
    types: u32,
}

impl Reencode for Offsets {
    type Error = Infallible;

    fn function_index(&mut self, index: u32) -> Result<u32, Error> {
        Ok(self.functions + index)
    }

    fn type_index(&mut self, index: u32) -> Result<u32, Error> {
        Ok(self.types + index)
    }
}

pub fn modules(all: &[Vec<u8>]) -> Outcome<Vec<u8>> {
    let (mut types, mut imports, mut functions) = (TypeSection::new(), ImportSection::new(), FunctionSection::new());
    let (mut elements, mut code, mut data) = (ElementSection::new(), CodeSection::new(), DataSection::new());
    let mut imported: Vec<Import> = Vec::new();
    for wasm in all {
        let mut own = Offsets { functions: functions.len(), types: types.len() };
        for payload in Parser::new(0).parse_all(wasm) {
            match payload? {
                Payload::ImportSection(section) => {
                    for import in section.into_imports() {
                        let import = import?;
                        let same_kind = imported.iter().find(|it| discriminant(&it.ty) == discriminant(&import.ty));
                        match same_kind {
                            Some(earlier) if *earlier == import => {}
                            None if !matches!(import.ty, TypeRef::Func(_)) => {
                                own.parse_import(&mut imports, import)?;
                                imported.push(import);
                            }
                            _ => return Err("A part has imports of its own, and can't be merged.".into()),
                        }
                    }
                }
                Payload::TypeSection(section) => own.parse_type_section(&mut types, section)?,
                Payload::FunctionSection(section) => own.parse_function_section(&mut functions, section)?,
                Payload::ElementSection(section) => own.parse_element_section(&mut elements, section)?,
                Payload::CodeSectionEntry(body) => own.parse_function_body(&mut code, body)?,
                Payload::DataSection(section) => own.parse_data_section(&mut data, section)?,
                Payload::GlobalSection(_) | Payload::StartSection { .. } => {
                    return Err("A part has state of its own, and can't be merged.".into());
                }
                _ => {}
            }
        }
    }
    let mut module = Module::new();
    module.section(&types).section(&imports).section(&functions).section(&elements).section(&code).section(&data);
    Ok(module.finish())
}
