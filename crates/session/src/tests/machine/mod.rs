mod expressions;
mod lanes;
mod messages;
