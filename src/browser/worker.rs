//! The page's one way to a worker. Errands run one at a time; if the worker dies, the next one starts another.

use std::cell::RefCell;

use js_sys::{Array, Object, Promise, Uint8Array};
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::{JsFuture, future_to_promise};
use web_sys::{MessageEvent, Worker};

use crate::errand::{Errand, Reply};

#[derive(Clone, Copy, PartialEq)]
pub enum Failure {
    /// Most likely it couldn't be downloaded.
    NotStarted,
    /// Before it answered.
    Stopped,
}

pub struct Runner {
    script: String,
    /// WebAssembly never gives memory back, so after a longer reply than this the next errand gets a new worker.
    longest_reply: usize,
    /// Is told the percentage of a worker that has been downloaded.
    progress: fn(usize),
    worker: RefCell<Option<Worker>>,
    /// Settles when the latest errand has.
    queue: RefCell<Promise>,
}

impl Runner {
    pub fn new(folder: &str) -> Self {
        let (script, queue) = (format!("{folder}/worker-loader.js"), Promise::resolve(&JsValue::NULL).into());
        Self { script, longest_reply: 8_000_000, progress: |_| {}, worker: None.into(), queue }
    }

    /// Even a short PDF can take much memory.
    pub fn for_pdf(folder: &str, progress: fn(usize)) -> Self {
        Self { script: format!("{folder}/pdf-worker-loader.js"), longest_reply: 0, progress, ..Self::new(folder) }
    }

    pub async fn run(&'static self, errand: &Errand, bytes: &Uint8Array) -> Result<Reply, Failure> {
        let message = Array::of2(&serde_json::to_string(errand).map_err(|_| Failure::Stopped)?.into(), bytes);
        let turn = self.enqueue(message);
        let failure = |started: JsValue| if started.is_truthy() { Failure::Stopped } else { Failure::NotStarted };
        let buffers: Array = JsFuture::from(turn.clone()).await.and_then(JsCast::dyn_into).map_err(failure)?;
        let text = |buffer: JsValue| String::from_utf8(Uint8Array::new(&buffer).to_vec()).unwrap_or_default();
        let reply: Reply = buffers.iter().map(text).collect();
        let is_large = reply.iter().map(String::len).sum::<usize>() > self.longest_reply;
        if is_large && Object::is(&self.queue.borrow(), &turn) {
            self.worker.take().inspect(Worker::terminate);
        }
        Ok(reply)
    }

    /// The promise gives the reply, or else whether the worker had started.
    fn enqueue(&'static self, message: Array) -> Promise {
        let earlier = self.queue.borrow().clone();
        let turn = future_to_promise(async move {
            JsFuture::from(earlier).await?;
            Ok(self.exchange(message).await.unwrap_or_else(|failure| {
                self.worker.take().inspect(Worker::terminate);
                (failure == Failure::Stopped).into()
            }))
        });
        *self.queue.borrow_mut() = turn.clone();
        turn
    }

    async fn exchange(&self, message: Array) -> Result<JsValue, Failure> {
        let running = self.worker.borrow().clone();
        let worker = match running {
            Some(worker) => worker,
            None => self.start().await.ok_or(Failure::NotStarted)?,
        };
        worker.post_message(&message).map_err(|_| Failure::Stopped)?;
        next_message(&worker).await.map_err(|_| Failure::Stopped)
    }

    /// A worker announces itself with an empty reply once its WebAssembly runs. Its loader may send numbers first.
    async fn start(&self) -> Option<Worker> {
        let worker = Worker::new(&self.script).ok()?;
        self.worker.replace(Some(worker.clone()));
        loop {
            let message = next_message(&worker).await.ok()?;
            match message.as_f64() {
                Some(percentage) => (self.progress)(percentage as usize),
                None => return message.is_array().then_some(worker),
            }
        }
    }
}

async fn next_message(worker: &Worker) -> Result<JsValue, JsValue> {
    let message = Promise::new(&mut |resolve, reject| {
        worker.set_onmessage(Some(&resolve));
        worker.set_onerror(Some(&reject));
    });
    Ok(JsFuture::from(message).await?.unchecked_into::<MessageEvent>().data())
}
