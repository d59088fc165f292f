//! Answering by pointing, in a terminal or in a browser.

mod offer;
mod pointer;

use std::collections::HashMap;

pub use offer::Offer;
pub use pointer::{Pointed, Pointer};

use crate::page::Spot;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Target {
    Spot(Spot),
    /// A choice, a button or a line of a menu, counted from 0.
    Item(usize),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
#[serde(rename_all = "lowercase")]
#[cfg_attr(test, derive(ts_rs::TS))]
pub enum Light {
    /// It can be picked next.
    Offered,
    /// The move in focus would take it away.
    Going,
    Picked,
    Focus,
}

pub type Lights = HashMap<Target, Light>;
