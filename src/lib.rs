pub mod games;
pub mod theory;
