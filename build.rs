//! Has the linker keep the page's relocations, from which the finishing step cuts its WebAssembly into parts.
//! The same flag in `RUSTFLAGS` would reach the workers too, and rebuild every dependency.

use std::env;

fn main() {
    println!("cargo::rerun-if-changed=build.rs");
    if env::var("CARGO_CFG_TARGET_ARCH").is_ok_and(|arch| arch == "wasm32") {
        println!("cargo::rustc-link-arg-bin=app=--emit-relocs");
    }
}
