//! What several kinds of question share.

pub mod classes;
pub mod comparisons;
pub mod condition_form;
pub mod diagnosis;
pub mod evidence;
pub mod first_outcomes;
pub mod form;
pub mod forms;
pub mod heaps;
pub mod letters;
pub mod lists;
pub mod move_reading;
pub mod moves;
pub mod periods;
pub mod solver_words;
pub mod survey;
pub mod winning;
