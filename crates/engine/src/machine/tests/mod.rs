mod compiler;
mod frames;
mod isolation;
mod traffic;
