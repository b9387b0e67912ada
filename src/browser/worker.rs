//! The page's one way to its workers. Each runs one request at a time, and is replaced if it dies or hangs.
//!
//! Dropping a future cancels its request: one that waits never runs, and one that runs has its worker ended.

use std::cell::{Cell, RefCell};
use std::{collections::VecDeque, rc::Rc};

use futures_channel::oneshot;
use js_sys::{Array, Promise, Uint8Array};
use leptos::prelude::window;
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::JsFuture;
use web_sys::{File, MessageEvent};

use super::page;
use crate::episode::{Choices, MOST_FILE_BYTES_WITH_MEDIA, PDF_HEADER_BYTES, is_pdf};
use crate::worker::{Failure, FileRead, Handed, Packet, Read, Request, Sendable};

/// Time is counted in ticks of a timer and not by the clock, so that none passes while a tab or a device sleeps.
const TICK_MILLISECONDS: i32 = 5_000;
/// Two minutes, and half a minute more for each megabyte.
const LEAST_TICKS: u32 = 24;
const BYTES_PER_TICK: u32 = 1024 * 1024 / 6;
/// A browser ends a worker in the background, and doesn't say when it has.
const ENDING_MILLISECONDS: i32 = 50;

#[derive(Clone)]
pub struct Workers {
    general: Rc<Queue>,
    pdf: Rc<Queue>,
}

impl Workers {
    /// `folder` is the release's. No worker starts before it is needed.
    pub fn new(folder: &str) -> Self {
        let queue = |loader: &str, longest_reply| {
            Rc::new(Queue { script: [folder, loader].concat(), longest_reply, ..Queue::default() })
        };
        // Even a short PDF can take much memory.
        Self { general: queue("/worker-loader.js", 8_000_000), pdf: queue("/pdf-worker-loader.js", 0) }
    }

    pub async fn ask<R: Request>(&self, request: R) -> Result<R::Reply, Failure> {
        let message = Message::new(R::NAME, request.pack());
        Sendable::unpack(self.general.send(message, &|_| {}).await?).ok_or(Failure::Stopped)
    }

    /// `downloading` is told the percentage of the PDF worker that has come, if that has to be downloaded.
    pub async fn read(
        &self,
        file: &File,
        choices: Choices,
        beside: Handed,
        downloading: impl Fn(usize) + 'static,
    ) -> Result<FileRead, Failure> {
        self.read_file(file, Read { name: file.name(), choices, beside }, &downloading).await
    }

    async fn read_file(&self, file: &File, read: Read, downloading: &dyn Fn(usize)) -> Result<FileRead, Failure> {
        if file.size() > MOST_FILE_BYTES_WITH_MEDIA as f64 {
            return Err(Failure::TooLarge);
        }
        let body = Uint8Array::new(&JsFuture::from(file.array_buffer()).await.map_err(|_| Failure::Unreadable)?);
        let is_pdf = is_pdf(&body.slice(0, PDF_HEADER_BYTES as u32).to_vec());
        let message = Message { body, ..Message::new(Read::NAME, read.pack()) };
        let reply = if is_pdf { &self.pdf } else { &self.general }.send(message, downloading).await;
        reply.and_then(|reply| FileRead::unpack(reply).ok_or(Failure::Stopped)).map_err(|failure| match failure {
            Failure::NotStarted if is_pdf => Failure::PdfNotStarted,
            Failure::Stopped if is_pdf => Failure::PdfStopped,
            failure => failure,
        })
    }
}

/// A request's packet, moved out of the page's memory into buffers that can change hands without a copy.
struct Message {
    name: &'static str,
    json: Uint8Array,
    body: Uint8Array,
}

impl Message {
    fn new(name: &'static str, Packet { json, body }: Packet) -> Self {
        Self { name, json: json.as_bytes().into(), body: body.as_slice().into() }
    }
}

/// One worker, and the requests that wait for it.
#[derive(Default)]
struct Queue {
    script: String,
    /// WebAssembly never gives memory back, so after a longer reply than this the next request gets a new worker.
    longest_reply: u32,
    /// While a request runs, its future owns the worker.
    idle: Cell<Option<Worker>>,
    is_busy: Cell<bool>,
    waiting: RefCell<VecDeque<oneshot::Sender<Turn>>>,
}

impl Queue {
    async fn send(self: &Rc<Self>, message: Message, downloading: &dyn Fn(usize)) -> Result<Packet, Failure> {
        let _turn = self.turn().await.ok_or(Failure::Stopped)?;
        let worker = match self.idle.take() {
            Some(worker) => worker,
            None => Worker::start(&self.script, downloading).await.ok_or(Failure::NotStarted)?,
        };
        let reply = worker.exchange(message).await?;
        let is_awaited = self.waiting.borrow().iter().any(|request| !request.is_canceled());
        let length: u32 = reply.iter().map(Uint8Array::length).sum();
        if is_awaited || length <= self.longest_reply {
            self.idle.set(Some(worker));
        } else {
            // Its memory should be free before the page takes as much again for the reply.
            drop(worker);
            page::pause(ENDING_MILLISECONDS).await;
        }
        let [json, body] = reply.map(|buffer| buffer.to_vec());
        Ok(Packet { json: String::from_utf8(json).map_err(|_| Failure::Stopped)?, body })
    }

    async fn turn(self: &Rc<Self>) -> Option<Turn> {
        if !self.is_busy.replace(true) {
            return Some(Turn(self.clone()));
        }
        let (sender, receiver) = oneshot::channel();
        self.waiting.borrow_mut().push_back(sender);
        receiver.await.ok()
    }
}

/// The right to use a queue's worker. However its request ends, it passes to the next that still waits.
struct Turn(Rc<Queue>);

impl Drop for Turn {
    fn drop(&mut self) {
        let Self(queue) = self;
        queue.waiting.borrow_mut().retain(|request| !request.is_canceled());
        let next = queue.waiting.borrow_mut().pop_front();
        match next {
            Some(request) => drop(request.send(Self(queue.clone()))),
            None => queue.is_busy.set(false),
        }
    }
}

/// A worker that ends when it is dropped.
struct Worker(web_sys::Worker);

impl Worker {
    /// A worker announces itself with an empty list once its WebAssembly runs. Its loader may send numbers first.
    async fn start(script: &str, downloading: &dyn Fn(usize)) -> Option<Self> {
        let worker = Self(web_sys::Worker::new(script).ok()?);
        loop {
            let message = worker.next_message(LEAST_TICKS).await.ok()?;
            match message.as_f64() {
                Some(percentage) => downloading(percentage as usize),
                None => return message.is_array().then_some(worker),
            }
        }
    }

    async fn exchange(&self, Message { name, json, body }: Message) -> Result<[Uint8Array; 2], Failure> {
        let ticks = LEAST_TICKS + (json.length() + body.length()) / BYTES_PER_TICK;
        let (json, body) = (json.buffer(), body.buffer());
        let sent =
            self.0.post_message_with_transfer(&Array::of3(&name.into(), &json, &body), &Array::of2(&json, &body));
        sent.map_err(|_| Failure::Stopped)?;
        let buffers: Array = self.next_message(ticks).await?.dyn_into().map_err(|_| Failure::Stopped)?;
        Ok([0, 1].map(|position| Uint8Array::new(&buffers.get(position))))
    }

    async fn next_message(&self, ticks: u32) -> Result<JsValue, Failure> {
        let message = Promise::new(&mut |resolve, reject| {
            self.0.set_onmessage(Some(&resolve));
            self.0.set_onerror(Some(&reject));
        });
        for _ in 0..ticks {
            let first = JsFuture::from(Promise::race(&Array::of2(&message, &tick()))).await;
            let event = first.map_err(|_| Failure::Stopped)?;
            if !event.is_undefined() {
                return Ok(event.unchecked_into::<MessageEvent>().data());
            }
        }
        Err(Failure::Hung)
    }
}

impl Drop for Worker {
    fn drop(&mut self) {
        self.0.terminate();
    }
}

fn tick() -> Promise {
    Promise::new(&mut |resolve, _| {
        window().set_timeout_with_callback_and_timeout_and_arguments_0(&resolve, TICK_MILLISECONDS).ok();
    })
}
