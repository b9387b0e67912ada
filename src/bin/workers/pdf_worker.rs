//! The PDF worker's binary. It is built with the `pdf` feature, and only reads, so the writers stay out of it.

mod serve;

fn main() {
    serve::serve(trivia_challenge::worker::answer_read);
}
