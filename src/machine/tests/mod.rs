mod lanes;
mod messages;
mod quick;
