use crate::testing::play;
use crate::testing::short::values;

#[test]
fn without_a_real_screen_its_size_is_fixed() {
    assert_eq!(values("", "Desktop.Width; Desktop.Height"), "1920|1080");
}

#[test]
fn a_wallpaper_is_only_handed_to_the_host_to_show() {
    let run = play("Desktop.SetWallPaper(Flickr.GetPictureOfMoment())", "expect ended");
    run.output();
    let graphics = &run.player.machine.world().graphics;
    assert!(graphics.requests.wallpaper.news(&mut 0).is_some());
    assert!(!graphics.is_visible());
}
