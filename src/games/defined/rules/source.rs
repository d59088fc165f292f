//! One of the texts that define a game, which can be blamed for a fault long after it was read.

use std::panic::RefUnwindSafe;
use std::sync::Arc;

use crate::game::PositionError;
use crate::lang::{Fault, Span};
use crate::yaml::{At, Notation, Placed};

#[derive(Clone)]
pub struct SourceText {
    pub text: String,
    /// Where some of its bytes stand in the lesson file.
    locate: Option<Arc<dyn Fn(Span) -> Span + Send + Sync + RefUnwindSafe>>,
}

impl SourceText {
    pub fn located(written: &At<Notation>) -> Self {
        let places = written.places().clone();
        let end = written.span.end;
        let locate = move |part| places.of(part).unwrap_or(end..end);
        Self { text: written.0.clone(), locate: Some(Arc::new(locate)) }
    }

    /// For a built-in game, whose file is not the one that a fault is shown in.
    pub fn unlocated(written: &At<Notation>) -> Self {
        Self { text: written.0.clone(), locate: None }
    }

    pub fn error(&self, cause: impl Into<String>, fix: impl Into<String>) -> PositionError {
        self.blame(Fault::new(&(0..self.text.len()), cause, fix))
    }

    pub fn blame(&self, fault: impl AsRef<Fault>) -> PositionError {
        let Fault { span, cause, fix } = fault.as_ref().clone();
        PositionError { cause, fix, origin: self.locate.as_ref().map(|locate| locate(span)) }
    }
}
