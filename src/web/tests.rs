use std::collections::BTreeMap;

use ts_rs::{Config, TS, TypeVisitor};

use super::Course;
use super::reply::Reply;
use super::request::Request;

const PROTOCOL: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/web/src/protocol.ts");
const HEADER: &str =
    "// Generated from src/web by `UPDATE_PROTOCOL=1 cargo test protocol`: do not edit.\n";

/// The TypeScript for some types and for all that they hold, by name.
#[derive(Default)]
struct Declarations(BTreeMap<String, String>);

impl TypeVisitor for Declarations {
    fn visit<T: TS + 'static + ?Sized>(&mut self) {
        let config = Config::new();
        let is_built_in = T::output_path().is_none();
        if is_built_in || self.0.contains_key(&T::ident(&config)) {
            return;
        }
        let text = format!("\n{}export {}\n", T::docs().unwrap_or_default(), T::decl(&config));
        self.0.insert(T::ident(&config), text.replace(" \n", "\n"));
        T::visit_dependencies(self);
    }
}

#[test]
fn the_pages_protocol_is_up_to_date() {
    let mut declarations = Declarations::default();
    declarations.visit::<Course>();
    declarations.visit::<Request>();
    declarations.visit::<Reply>();
    let fresh = HEADER.to_owned() + &String::from_iter(declarations.0.into_values());
    if std::env::var_os("UPDATE_PROTOCOL").is_some() {
        std::fs::write(PROTOCOL, &fresh).unwrap();
    }
    let stored = std::fs::read_to_string(PROTOCOL).unwrap();
    assert!(stored == fresh, "it is stale: run `UPDATE_PROTOCOL=1 cargo test protocol`");
}
