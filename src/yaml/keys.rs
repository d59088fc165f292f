//! Keys that a record takes beside its own, and that some other module defines.

use std::any::Any;
use std::marker::PhantomData;

use schemars::{JsonSchema, Schema, SchemaGenerator};

use super::{At, Node, Read, Reader, Span};

/// A key whose value is a `T`.
pub struct Key<T> {
    /// The key without its type, for a list of keys.
    pub any: AnyKey,
    value: PhantomData<T>,
}

#[derive(Clone, Copy)]
pub struct AnyKey {
    pub name: &'static str,
    /// Its description in the schema.
    pub about: &'static str,
    pub schema: fn(&mut SchemaGenerator) -> Schema,
    is_prose: bool,
    read: fn(&Node, &str, &mut Reader) -> Option<Box<dyn Any>>,
}

/// Those of such keys that one record has, with their places and values.
#[derive(Default)]
pub struct Given(Vec<(&'static str, Span, Box<dyn Any>)>);

impl<T: Read + JsonSchema + 'static> Key<T> {
    pub const fn new(name: &'static str, about: &'static str) -> Self {
        let any = AnyKey {
            name,
            about,
            schema: |generator| generator.subschema_for::<Option<T>>(),
            is_prose: T::IS_PROSE,
            read: |node, name, reader| Some(Box::new(At::<T>::read(node, name, reader)?)),
        };
        Self { any, value: PhantomData }
    }
}

impl Given {
    pub fn get<T: 'static>(&self, key: &Key<T>) -> Option<&At<T>> {
        let (.., value) = self.0.iter().find(|(name, ..)| *name == key.any.name)?;
        value.downcast_ref()
    }

    pub fn has(&self, key: &AnyKey) -> bool {
        self.places().any(|(name, _)| name == key.name)
    }

    /// Each key's name, and where its value stands.
    pub fn places(&self) -> impl Iterator<Item = (&'static str, &Span)> {
        self.0.iter().map(|(name, span, _)| (*name, span))
    }

    /// Reads those of a map's `entries` that are among the `keys`, and returns the damaged ones.
    pub fn read(
        &mut self,
        keys: &[AnyKey],
        entries: &[(&str, &Node)],
        reader: &mut Reader,
    ) -> Vec<&'static str> {
        let mut damaged = Vec::new();
        for &(name, node) in entries {
            let Some(key) = keys.iter().find(|key| key.name == name) else { continue };
            if reader.is_left_out(name, node, key.is_prose, entries.len() == 1) {
                continue;
            }
            match (key.read)(node, name, reader) {
                Some(value) => self.0.push((key.name, node.span.clone(), value)),
                None => damaged.push(key.name),
            }
        }
        damaged
    }
}
