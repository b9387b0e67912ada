//! The worker's binary: every reader and writer but PDF's, off the page's thread and out of its first download.

mod serve;

fn main() {
    serve::serve(trivia_challenge::worker::answer);
}
