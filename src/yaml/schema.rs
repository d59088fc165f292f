//! How the values of keys stand in a JSON Schema.

use std::borrow::Cow;

use schemars::{JsonSchema, Schema, SchemaGenerator, json_schema};

use super::reader::{At, Keyword, List, ListOrLists, Notation, Pairs, Prose, Replies};
use crate::text::Keywords;

macro_rules! inline_schema {
    ([$($generics:tt)*] $type:ty, |$generator:pat_param| $schema:expr) => {
        impl<$($generics)*> JsonSchema for $type {
            fn inline_schema() -> bool {
                true
            }

            fn schema_name() -> Cow<'static, str> {
                std::any::type_name::<Self>().into()
            }

            fn json_schema($generator: &mut SchemaGenerator) -> Schema {
                $schema
            }
        }
    };
}

inline_schema!([] Prose, |_| json_schema!({"type": ["string", "number", "boolean"]}));
inline_schema!([] Notation, |_| json_schema!({"type": ["string", "number"]}));
inline_schema!([T: JsonSchema] At<T>, |generator| generator.subschema_for::<T>());
inline_schema!([T: Keywords] Keyword<T>, |_| json_schema!({"enum": T::keywords()}));
inline_schema!([T: JsonSchema] List<T>, |generator| {
    let item = generator.subschema_for::<T>();
    json_schema!({"anyOf": [{"type": "array", "items": item}, item]})
});
inline_schema!([T: JsonSchema] ListOrLists<T>, |generator| {
    let one = generator.subschema_for::<List<T>>();
    json_schema!({"anyOf": [one, generator.subschema_for::<Pairs<List<T>>>()]})
});
inline_schema!([] Replies, |generator| {
    json_schema!({"type": "object", "additionalProperties": generator.subschema_for::<Prose>()})
});
inline_schema!([T: JsonSchema, Name] Pairs<T, Name>, |generator| {
    json_schema!({"type": "object", "additionalProperties": generator.subschema_for::<T>()})
});
