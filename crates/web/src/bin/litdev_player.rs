//! The player with LitDev's objects, for the pages that use them.

#[path = "player/main.rs"]
#[expect(dead_code, reason = "this module's own start takes the place of the player's")]
mod player;

fn main() {
    litdev::install();
}
