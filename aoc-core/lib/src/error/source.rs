//! The inputs being solved right now, so that any slice of one can be traced back to its file.

use std::sync::{Arc, PoisonError, RwLock, Weak};

/// Global, not thread-local: a solver may parse on threads of its own.
static OPEN: RwLock<Vec<Weak<Source>>> = RwLock::new(Vec::new());

/// An input's text, and the name that errors call it by.
pub struct Source {
    pub name: String,
    pub text: String,
}

impl Source {
    /// Errors about slices of `text` name this file for as long as the result lives.
    pub fn open(name: &str, text: String) -> Arc<Self> {
        let name = name.to_owned();
        let source = Arc::new(Self { name, text });
        let mut open = OPEN.write().unwrap_or_else(PoisonError::into_inner);
        open.retain(|earlier| earlier.strong_count() > 0);
        open.push(Arc::downgrade(&source));
        source
    }

    /// The open input that `piece` is a slice of, and where in it the slice starts.
    pub fn holding(piece: &str) -> Option<(Arc<Self>, usize)> {
        let open = OPEN.read().unwrap_or_else(PoisonError::into_inner);
        open.iter().filter_map(Weak::upgrade).find_map(|source| {
            let start = piece.as_ptr().addr().checked_sub(source.text.as_ptr().addr())?;
            (start + piece.len() <= source.text.len()).then_some((source, start))
        })
    }
}
