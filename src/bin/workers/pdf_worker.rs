//! The PDF worker's binary. It is built with the `pdf` feature, and only reads, so the writers stay out of it.

mod serve;

use trivia_challenge::errand::{self, Errand, Reply};

fn main() {
    serve::serve(|errand, bytes| match errand {
        Errand::Read { name, choices } => errand::read(&name, bytes, &choices),
        _ => Reply::new(),
    });
}
