//! IndexedDB as a `Database`: one for each site, with one store of texts.

use std::cell::{Cell, OnceCell, RefCell};
use std::{pin::pin, rc::Rc};

use futures_util::future::{Either, select};
use idb::{DatabaseEvent, Factory, KeyRange, ObjectStore, ObjectStoreParams, Transaction, TransactionMode};
use wasm_bindgen::JsValue;

use super::{clock, page, parts::in_part};
use crate::saved::{Batch, Database, NotWritten, Pending, Unavailable};

const STORE: &str = "records";
/// Some versions of Safari never answer.
const PATIENCE_MILLISECONDS: i32 = 8_000;
const SILENCE_MILLISECONDS: u64 = 60_000;

impl From<idb::Error> for Unavailable {
    fn from(_: idb::Error) -> Self {
        Self
    }
}

impl From<idb::Error> for NotWritten {
    fn from(_: idb::Error) -> Self {
        Self::Failed
    }
}

/// One whose code is downloaded, and which is opened, when it is first needed.
pub struct OnDemand {
    name: String,
    loaded: OnceCell<Box<dyn Database>>,
}

in_part! { game, fn load(name: String) -> Box<dyn Database> {
    Box::new(IndexedDb::new(name))
} }

impl OnDemand {
    pub fn new(name: String) -> Self {
        Self { name, loaded: OnceCell::new() }
    }

    async fn database(&self) -> Option<&dyn Database> {
        if self.loaded.get().is_none() {
            self.loaded.set(load(self.name.clone()).await.ok()?).ok();
        }
        self.loaded.get().map(Box::as_ref)
    }
}

impl Database for OnDemand {
    fn get<'a>(&'a self, key: &'a str) -> Pending<'a, Result<Option<String>, Unavailable>> {
        Box::pin(async { self.database().await.ok_or(Unavailable)?.get(key).await })
    }

    fn list<'a>(&'a self, prefix: &'a str) -> Pending<'a, Result<Vec<String>, Unavailable>> {
        Box::pin(async { self.database().await.ok_or(Unavailable)?.list(prefix).await })
    }

    fn commit<'a>(&'a self, batch: &'a Batch) -> Pending<'a, Result<(), NotWritten>> {
        Box::pin(async { self.database().await.ok_or(NotWritten::Failed)?.commit(batch).await })
    }
}

struct IndexedDb {
    name: String,
    connection: RefCell<Option<Rc<idb::Database>>>,
    /// After it has failed to answer, it isn't waited for again until this time.
    silent_until: Cell<u64>,
}

impl IndexedDb {
    fn new(name: String) -> Self {
        Self { name, connection: RefCell::default(), silent_until: Cell::new(0) }
    }

    /// A browser may close a connection at any time, as when a phone sleeps. Then another is opened.
    async fn begin(&self, mode: TransactionMode) -> Result<(Transaction, ObjectStore), idb::Error> {
        let begin = |connection: &idb::Database| {
            let transaction = connection.transaction(&[STORE], mode)?;
            transaction.object_store(STORE).map(|store| (transaction, store))
        };
        if let Some(Ok(begun)) = self.connection.borrow().as_deref().map(begin) {
            return Ok(begun);
        }
        let connection = Rc::new(self.open().await?);
        self.connection.replace(Some(connection.clone()));
        begin(&connection)
    }

    async fn open(&self) -> Result<idb::Database, idb::Error> {
        if clock::now() < self.silent_until.get() {
            return Err(idb::Error::EventTargetNotFound);
        }
        let mut request = Factory::new()?.open(&self.name, Some(1))?;
        request.on_upgrade_needed(|event| {
            event.database().and_then(|database| database.create_object_store(STORE, ObjectStoreParams::new())).ok();
        });
        let mut opening = Box::pin(request.into_future());
        let opened = match select(&mut opening, pin!(page::pause(PATIENCE_MILLISECONDS))).await {
            Either::Left((opened, _)) => Some(opened),
            Either::Right(_) => None,
        };
        let Some(opened) = opened else {
            // Its callbacks have to outlive a late answer.
            std::mem::forget(opening);
            self.silent_until.set(clock::now() + SILENCE_MILLISECONDS);
            return Err(idb::Error::EventTargetNotFound);
        };
        let mut connection = opened?;
        // So that a later release in another tab can upgrade it, or a person delete it.
        connection.on_version_change(|event| drop(event.database().map(|database| database.close())));
        connection.forget_callbacks();
        Ok(connection)
    }
}

async fn text(store: &ObjectStore, key: &str) -> Result<Option<String>, idb::Error> {
    // What isn't text is still a record, if one that can't be read.
    Ok(store.get(JsValue::from(key))?.await?.map(|value| value.as_string().unwrap_or_default()))
}

impl Database for IndexedDb {
    fn get<'a>(&'a self, key: &'a str) -> Pending<'a, Result<Option<String>, Unavailable>> {
        Box::pin(async move { Ok(text(&self.begin(TransactionMode::ReadOnly).await?.1, key).await?) })
    }

    fn list<'a>(&'a self, prefix: &'a str) -> Pending<'a, Result<Vec<String>, Unavailable>> {
        Box::pin(async move {
            let (_, store) = self.begin(TransactionMode::ReadOnly).await?;
            let keys = KeyRange::bound(&prefix.into(), &[prefix, "\u{ffff}"].concat().into(), None, None)?;
            let values = store.get_all(Some(keys.into()), None)?.await?;
            Ok(values.iter().map(|value| value.as_string().unwrap_or_default()).collect())
        })
    }

    fn commit<'a>(&'a self, Batch { expected, writes }: &'a Batch) -> Pending<'a, Result<(), NotWritten>> {
        Box::pin(async move {
            let (transaction, store) = self.begin(TransactionMode::ReadWrite).await?;
            if let Some((key, expected)) = expected
                && text(&store, key).await? != *expected
            {
                return Err(NotWritten::Stale);
            }
            let queued = writes.iter().try_for_each(|(key, text)| match text {
                Some(text) => store.put(&text.into(), Some(&key.into())).map(drop),
                None => store.delete(JsValue::from(key)).map(drop),
            });
            if queued.is_err() {
                transaction.abort()?;
                return Err(NotWritten::Failed);
            }
            // After an error the browser sends more events, whose callbacks would have gone with the future.
            let unhook = web_sys::IdbTransaction::from(store.transaction());
            let outcome = transaction.await;
            unhook.set_onerror(None);
            unhook.set_onabort(None);
            outcome?.is_committed().then_some(()).ok_or(NotWritten::Failed)
        })
    }
}
