pub mod theory; pub mod games; pub mod tutor; pub mod quiz; pub mod lesson; pub mod progress;
pub mod runner;
