//! The real binary, run as people and scripts run it.

mod class;
mod commands;
mod credit;
mod editions;
mod editor;
mod exports;
mod feedback;
mod files;
mod first_course;
mod formats;
mod gradebook;
mod home;
mod homework;
mod journal;
mod limits;
mod manual;
mod marking;
mod marks;
#[cfg(unix)]
mod picture;
mod pictures;
#[cfg(unix)]
mod pointing;
mod publish;
mod quiz;
#[cfg(unix)]
mod review;
#[cfg(unix)]
mod terminal;
mod vary;
#[cfg(unix)]
mod window;
