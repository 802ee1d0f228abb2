//! The Flickr object. The real service needs a key, so it gives addresses that the host answers.

use std::time::Duration;

use syntax::message;

use super::{Context, object};
use crate::host::{Effect, PHOTO_ADDRESS};

const DIFFERENT_PICTURES: u32 = 1_000_000;
/// Enough for a game to fetch all of its pictures at once.
const PICTURES_WITHOUT_WAITING: u32 = 24;
/// Slide shows have no pause of their own, because the web service took about this long.
const FETCHING_TIME: Duration = Duration::from_secs(1);

fn photo(cx: &mut Context, tag: &str) -> String {
    cx.host_here().emit(Effect::Notice(&message!("notice-offline-flickr")));
    cx.world.photos_fetched = cx.world.photos_fetched.saturating_add(1);
    if cx.world.photos_fetched > PICTURES_WITHOUT_WAITING {
        cx.sleep(FETCHING_TIME);
    }
    let tag: String = tag.chars().filter(|letter| letter.is_alphanumeric()).collect();
    format!("{PHOTO_ADDRESS}{tag}/{}", cx.world.random.below(DIFFERENT_PICTURES))
}

/// Finds pictures. They come from a folder that your teacher chooses, or else they are painted for
/// you.
#[object]
impl Flickr {
    /// Gives the address of a surprise picture.
    ///
    /// ~~~smallbasic
    /// picture = Flickr.GetPictureOfMoment()
    /// GraphicsWindow.DrawResizedImage(picture, 0, 0, 400, 300)
    /// ~~~
    #[method(GetPictureOfMoment)]
    fn picture_of_moment(cx: &mut Context) -> String {
        photo(cx, "")
    }

    /// Gives the address of a surprise picture that goes with a word.
    ///
    /// ~~~smallbasic
    /// picture = Flickr.GetRandomPicture("mountains")
    /// GraphicsWindow.DrawResizedImage(picture, 0, 0, 400, 300)
    /// ~~~
    #[method(GetRandomPicture)]
    fn random_picture(
        cx: &mut Context,
        /// What the picture should be about.
        tag: String,
    ) -> String {
        photo(cx, &tag)
    }
}
