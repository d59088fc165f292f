//! The JSON Schema of a lesson file.

use schemars::generate::SchemaSettings;
use schemars::{JsonSchema, Schema, SchemaGenerator};

use super::file::{ClaimFile, LessonFile, StepFile};
use crate::questions::{claim_keys, step_keys};
use crate::yaml::AnyKey;

/// Draft 7 is the one that editors support best.
pub fn schema() -> Schema {
    let mut generator = SchemaSettings::draft07().into_generator();
    add_keys::<StepFile>(step_keys(), &mut generator);
    add_keys::<ClaimFile>(claim_keys(), &mut generator);
    generator.into_root_schema_for::<LessonFile>()
}

fn add_keys<Record: JsonSchema>(keys: Vec<AnyKey>, generator: &mut SchemaGenerator) {
    generator.subschema_for::<Record>();
    for key in keys {
        let mut schema = (key.schema)(generator);
        schema.insert("description".to_owned(), key.about.into());
        let record = &mut generator.definitions_mut()[&*Record::schema_name()];
        record["properties"][key.name] = schema.into();
    }
}
