mod compat;
mod expressions;
mod hints;
mod lanes;
mod messages;
mod stray_gotos;
