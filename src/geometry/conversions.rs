//! Conversions between points or vectors, and other pairs of numbers.
//!
//! Only pairs of `f64` convert. With a second kind of tuple, the compiler could no longer infer the
//! types in `Point::from((x.into(), y.into()))`.

use super::{Point, Vector};

/// Converts both ways between `$ours` and `$theirs`, whose parts `$pair` names as `$x` and `$y`.
macro_rules! convert {
    ($ours:ty, $theirs:ty, |$x:ident, $y:ident| $($pair:tt)+) => {
        impl From<$theirs> for $ours {
            #[inline]
            fn from($($pair)+: $theirs) -> Self {
                Self::new($x, $y)
            }
        }

        impl From<$ours> for $theirs {
            #[inline]
            fn from(ours: $ours) -> Self {
                let ($x, $y) = (ours.x, ours.y);
                $($pair)+
            }
        }
    };
}

convert!(Point, (f64, f64), |x, y| (x, y));
convert!(Point, [f64; 2], |x, y| [x, y]);
convert!(Vector, (f64, f64), |x, y| (x, y));
convert!(Vector, [f64; 2], |x, y| [x, y]);
#[cfg(feature = "mint")]
convert!(Point, mint::Point2<f64>, |x, y| mint::Point2 { x, y });
#[cfg(feature = "mint")]
convert!(Vector, mint::Vector2<f64>, |x, y| mint::Vector2 { x, y });
