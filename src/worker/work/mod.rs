//! The worker's end: doing what each request asks. The page doesn't compile this.

mod editing;
mod reading;

use super::{CardsOf, Packet, Read, ReadEdited, Rehearse, Request, Sendable, ShowPreview, Squeeze, TextOf, Write};
use crate::episode::Written;
use crate::{formats::write, link};

pub trait Run: Request {
    fn run(self) -> Self::Reply;
}

/// The reply to the request of this name, unless it is garbled.
pub fn answer(name: &str, request: Packet) -> Option<Packet> {
    fn run<R: Run>(request: Packet) -> Option<Packet> {
        Some(R::unpack(request)?.run().pack())
    }
    match name {
        CardsOf::NAME => run::<CardsOf>(request),
        ReadEdited::NAME => run::<ReadEdited>(request),
        Rehearse::NAME => run::<Rehearse>(request),
        ShowPreview::NAME => run::<ShowPreview>(request),
        Squeeze::NAME => run::<Squeeze>(request),
        TextOf::NAME => run::<TextOf>(request),
        Write::NAME => run::<Write>(request),
        _ => answer_read(name, request),
    }
}

/// The same for a worker that only reads files, and so needs no writer.
pub fn answer_read(name: &str, Packet { json, body }: Packet) -> Option<Packet> {
    let read: Read = serde_json::from_str(&json).ok().filter(|_| name == Read::NAME)?;
    Some(read.run(body).pack())
}

impl Run for Write {
    fn run(self) -> Written {
        write::write(&self.episode, self.target)
    }
}

impl Run for Squeeze {
    fn run(self) -> Option<String> {
        link::squeeze(&self.json, self.version)
    }
}
