mod fast_path;
mod frames;
mod isolation;
mod traffic;
