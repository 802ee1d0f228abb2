mod compiler;
mod isolation;
mod traffic;
