//! What JavaScript sees of the player.

use wasm_bindgen::prelude::*;

use super::player::PageHost;
use crate::game::Solver;

#[wasm_bindgen]
extern "C" {
    /// The worker's script defines it.
    #[wasm_bindgen(js_name = reportWork)]
    fn report_work(done: usize, wanted: usize);
}

#[wasm_bindgen]
pub struct Tutor(PageHost);

#[wasm_bindgen]
impl Tutor {
    #[wasm_bindgen(constructor)]
    pub fn new(course: &str, seed: u64) -> Result<Self, String> {
        let course = serde_json::from_str(course).map_err(|error| error.to_string())?;
        Ok(Self(PageHost::new(course, Solver::reporting(report_work), seed)))
    }

    /// `now` is in milliseconds since 1970.
    pub fn serve(&mut self, request: &str, now: i64) -> String {
        self.0.serve(request, now)
    }
}
