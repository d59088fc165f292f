pub mod theory; pub mod games; pub mod tutor; pub mod quiz;
