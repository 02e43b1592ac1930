//! What follows the `#` of a link to the page: a whole scene, a page of a course, or a live figure.

use std::io::{Read, Write};
use std::num::NonZero;
use std::sync::Arc;

use base64::Engine as _;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use flate2::Compression;
use flate2::read::ZlibDecoder;
use flate2::write::ZlibEncoder;
use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, percent_decode_str, utf8_percent_encode};

use super::{from_ron, to_ron};
use crate::scene::Scene;

/// The longest packed scene. Browsers refuse an address that is much longer.
const MAX_PACKED_CHARS: usize = 1_000_000;
/// The most that a link may unpack to. A short one could otherwise fill the memory.
const MAX_UNPACKED_BYTES: u64 = 16 << 20;

/// The characters of a page's id that are written with a per cent sign.
const ESCAPED_IN_ID: &AsciiSet = &NON_ALPHANUMERIC.remove(b'-').remove(b'_');

/// Where a link leads. Links that have been handed out rely on these forms.
#[derive(Debug, PartialEq, Eq)]
pub(crate) enum Link {
    /// `scene=`, and the scene's RON, compressed with zlib and written in URL-safe base64.
    Scene(Arc<str>),
    /// `lesson=`, and the page's id.
    Lesson(String),
    /// `class=`, and the number of a scene of the page's class, from 1.
    ClassScene(NonZero<usize>),
    /// `figure=` or `figure-with-working=`, and a scene that is packed as for [`Self::Scene`].
    Figure { packed: Arc<str>, shows_working: bool },
    /// Nothing at all, which is the address of the sandbox.
    Sandbox,
}

impl Link {
    /// A link to `scene`, unless that is too large for one.
    pub fn to_scene(scene: &Scene) -> Option<Self> {
        let text = to_ron(scene);
        let mut encoder = ZlibEncoder::new(Vec::new(), Compression::default());
        encoder.write_all(text.as_bytes()).ok()?;
        let packed = URL_SAFE_NO_PAD.encode(encoder.finish().ok()?);
        (packed.len() <= MAX_PACKED_CHARS && text.len() as u64 <= MAX_UNPACKED_BYTES)
            .then_some(Self::Scene(packed.into()))
    }

    /// The link that `fragment` is, if it is one of hitlab's.
    pub fn parse(fragment: &str) -> Option<Self> {
        if fragment.is_empty() {
            return Some(Self::Sandbox);
        }
        // Trim trailing punctuation, which a link at the end of a sentence often takes with it.
        match fragment.trim_end_matches(['.', ',', ')', '>']).split_once('=')? {
            ("scene", packed) => Some(Self::Scene(packed.into())),
            ("figure", packed) => {
                Some(Self::Figure { packed: packed.into(), shows_working: false })
            }
            ("figure-with-working", packed) => {
                Some(Self::Figure { packed: packed.into(), shows_working: true })
            }
            ("lesson", id) => {
                Some(Self::Lesson(percent_decode_str(id).decode_utf8_lossy().into_owned()))
            }
            ("class", number) => number.parse().ok().map(Self::ClassScene),
            _ => None,
        }
    }

    /// The text that follows the `#`.
    pub fn to_fragment(&self) -> String {
        match self {
            Self::Scene(packed) => format!("scene={packed}"),
            Self::Lesson(id) => format!("lesson={}", utf8_percent_encode(id, ESCAPED_IN_ID)),
            Self::ClassScene(number) => format!("class={number}"),
            Self::Figure { packed, shows_working: false } => format!("figure={packed}"),
            Self::Figure { packed, shows_working: true } => format!("figure-with-working={packed}"),
            Self::Sandbox => String::new(),
        }
    }

    /// The scene that is `packed` in a link, or why it cannot be read.
    pub fn unpack_scene(packed: &str) -> Result<Scene, String> {
        const DAMAGED: &str = "The link is damaged, or has been cut short. Ask for it again.";
        let compressed = URL_SAFE_NO_PAD.decode(packed).map_err(|_| DAMAGED)?;
        let mut bytes = Vec::new();
        ZlibDecoder::new(&compressed[..])
            .take(MAX_UNPACKED_BYTES + 1)
            .read_to_end(&mut bytes)
            .map_err(|_| DAMAGED)?;
        if bytes.len() as u64 > MAX_UNPACKED_BYTES {
            return Err(format!("The link unpacks to more than {} MiB.", MAX_UNPACKED_BYTES >> 20));
        }
        from_ron(str::from_utf8(&bytes).map_err(|_| DAMAGED)?).map_err(|error| error.to_string())
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::format::EXAMPLES;

    /// The scene that `fragment` leads to.
    fn follow(fragment: &str) -> Result<Scene, String> {
        let Some(Link::Scene(packed)) = Link::parse(fragment) else { panic!("{fragment}") };
        Link::unpack_scene(&packed)
    }

    #[test]
    fn a_link_brings_back_its_scene_whole_and_one_cut_short_is_refused() {
        for scene in EXAMPLES.iter().map(|example| example.scene()) {
            let fragment = Link::to_scene(&scene).unwrap().to_fragment();
            assert_eq!(follow(&format!("{fragment}.")), Ok(scene));
            for lost in [1, 2, 4, 8, 100] {
                assert!(
                    follow(&fragment[..fragment.len() - lost]).unwrap_err().contains("cut short"),
                    "{lost}"
                );
            }
        }
    }

    #[test]
    fn the_links_of_each_release_still_lead_where_they_did() {
        let [scene, lesson] =
            include_str!("../../tests/files/links-1.txt").lines().collect::<Vec<_>>()[..]
        else {
            panic!()
        };
        assert_eq!(
            follow(scene),
            Ok(from_ron(include_str!("../../tests/files/version-1.ron")).unwrap())
        );
        assert_eq!(Link::parse(lesson), Some(Link::Lesson("clamps".to_owned())));
        let own = Link::Lesson("Nähe (2).".to_owned());
        assert_eq!(Link::parse(&own.to_fragment()), Some(own));
    }

    #[test]
    fn a_short_link_cannot_unpack_to_fill_the_memory() {
        let mut encoder = ZlibEncoder::new(Vec::new(), Compression::fast());
        encoder.write_all(&vec![b' '; MAX_UNPACKED_BYTES as usize + 9]).unwrap();
        let packed = URL_SAFE_NO_PAD.encode(encoder.finish().unwrap());
        assert_eq!(
            Link::unpack_scene(&packed).unwrap_err(),
            "The link unpacks to more than 16 MiB."
        );
    }
}
