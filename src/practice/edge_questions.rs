//! The questions about an edge and P, each with its hint and the mistakes that it recognises.

use std::cmp::Ordering;

use super::landing::Landing;
use super::points::Points;
use super::question::{Exercise, Quantity};
use super::working;
use crate::figure::{Annotation, Ink, Marking, format_point};
use crate::geometry::{Case, Point, Segment, Vector};
use crate::phrases::phrase;
use crate::text::format_short;

const SWAPPED: &str = "mistake.swapped";

/// What `v` becomes if it loses one minus sign, or both.
fn without_signs(v: Vector) -> [Vector; 3] {
    [Vector { x: v.x.abs(), ..v }, Vector { y: v.y.abs(), ..v }, Vector::new(v.x.abs(), v.y.abs())]
}

impl Points {
    /// Asks for a.
    pub fn ask_a(self) -> Exercise {
        let (a, v1, p) = (self.a(), format_point(self.v1), format_point(self.p));
        let hint = phrase!("hint.a", p, v1);
        Exercise::new("$a =$", a, self.rows().a(), hint)
            .landing(Landing::ArrowFrom(self.v1), "yours.a")
            .usual_mistake(-a, "mistake.a-reversed")
            .usual_mistake(self.p, "mistake.p-for-a")
            .mistake(Vector::new(a.y, a.x), SWAPPED)
            .mistake(self.p - self.v2, "mistake.a-from-v2")
            .mistake(self.p + (self.v1 - Point::default()), "mistake.a-added")
            .lost_signs(without_signs(a))
    }

    /// Asks for b.
    pub fn ask_b(self) -> Exercise {
        let (b, v1, v2) = (self.b(), format_point(self.v1), format_point(self.v2));
        let hint = phrase!("hint.b", v2, v1);
        Exercise::new("$b =$", b, self.rows().b(), hint)
            .landing(Landing::ArrowFrom(self.v1), "yours.b")
            .mistake(-b, "mistake.b-reversed")
            .mistake(self.v2, "mistake.v2-for-b")
            .mistake(Vector::new(b.y, b.x), SWAPPED)
            .lost_signs(without_signs(b))
    }

    /// Asks for the length of b.
    pub fn ask_length(self) -> Exercise {
        let b = self.b();
        let hint = phrase!("hint.length");
        Exercise::new("$‖b‖ =$", b.length(), self.rows().length(), hint)
            .landing(Landing::DistanceFrom(self.v1), "yours.length")
            .usual_mistake(b.dot(b), "mistake.no-root")
            .usual_mistake(b.x.abs() + b.y.abs(), "mistake.round-the-corner")
    }

    /// Asks for the unit vector along b, which must have a length.
    pub fn ask_unit(self) -> Exercise {
        let (b, length) = (self.b(), self.b().length());
        let hint = phrase!("hint.unit");
        Exercise::new("$b̂ =$", b * length.recip(), self.rows().unit(), hint)
            .carrying(length, length.recip())
            .landing(Landing::ArrowFrom(self.v1), "yours.unit")
            .usual_mistake(b * b.dot(b).recip(), "mistake.unit-by-square")
            .mistake(b, "mistake.b-for-unit")
            .mistake(Vector::new(b.x.signum(), b.y.signum()), "mistake.ones-for-unit")
            .lost_signs(without_signs(b * length.recip()))
    }

    /// Asks for a·b.
    pub fn ask_a_dot_b(self) -> Exercise {
        let (a, b) = (self.a(), self.b());
        let hint = phrase!("hint.a-dot-b");
        // Turn the sign of each product that has a negative factor, as losing that factor's sign would.
        let slipped = |u: f64, v: f64| if u < 0.0 || v < 0.0 { -u * v } else { u * v };
        let [x, y, slipped_x, slipped_y] =
            [a.x * b.x, a.y * b.y, slipped(a.x, b.x), slipped(a.y, b.y)];
        let mut question =
            Exercise::new("$a·b =$", self.projection().a_dot_b, self.rows().a_dot_b(), hint)
                .landing(Landing::Steps(self.v1, b * b.dot(b).recip()), "yours.a-dot-b")
                .usual_mistake((self.p - Point::default()).dot(b), "mistake.p-dot-b")
                .lost_signs([slipped_x + y, x + slipped_y, slipped_x + slipped_y]);
        if let Some(angle) = a.angle_to(b) {
            question = question.mistake(angle.abs().to_degrees(), "mistake.angle-for-dot");
        }
        question
            .mistake(a.x * b.y + a.y * b.x, "mistake.crossed-components")
            .mistake(a.x * a.y + b.x * b.y, "mistake.within-each")
            .mistake(x - y, "mistake.products-subtracted")
            .mistake(a.x + a.y + b.x + b.y, "mistake.all-added")
            .mistake(self.shadow_length(), "mistake.shadow-for-dot")
    }

    /// Asks for b·b.
    pub fn ask_b_dot_b(self) -> Exercise {
        let b = self.b();
        let hint = phrase!("hint.b-dot-b");
        Exercise::new("$b·b =$", b.dot(b), self.rows().b_dot_b(), hint)
            .landing(Landing::SquareFrom(self.v1), "yours.b-dot-b")
            .mistake(b.length(), "mistake.length-for-square")
            .mistake(b.x * b.x.abs() + b.y * b.y.abs(), "mistake.negative-square")
    }

    /// Asks how the angle between a and b compares with a right angle.
    pub fn ask_angle(self) -> Exercise {
        let right = match self.sign_of_a_dot_b() {
            Ordering::Greater => 0,
            Ordering::Equal => 1,
            Ordering::Less => 2,
        };
        let hint = phrase!("hint.angle");
        let lead = phrase!("ask.angle");
        Exercise::new(lead, Quantity::Choice(right), working::angle(self), hint).among(&[
            "option.acute",
            "option.right-angle",
            "option.obtuse",
        ])
    }

    /// Asks for the signed length of a's shadow along b, which must have a length.
    pub fn ask_shadow(self) -> Exercise {
        let (a, projection, shadow) = (self.a(), self.projection(), self.shadow_length());
        let (along, length) = (self.b().unit().unwrap_or_default(), self.b().length());
        let hint = phrase!("hint.shadow");
        Exercise::new(phrase!("ask.shadow"), shadow, working::shadow(self), hint)
            .carrying(length, shadow / length)
            .landing(Landing::Steps(self.v1, along), "yours.shadow")
            .mistake(projection.a_dot_b, "mistake.dot-for-shadow")
            .mistake(projection.t(), "mistake.shadow-by-square")
            .mistake(a.x + a.y, "mistake.legs-for-shadow")
            .mistake(a.dot(self.b()) * length, "mistake.shadow-multiplied")
            .mistake(a.x * along.y + a.y * along.x, "mistake.crossed-components")
            .lost_signs([shadow.abs()])
    }

    /// Asks for cos θ. Both a and b must have a length.
    pub fn ask_cosine(self) -> Exercise {
        let (shadow, length) = (self.shadow_length(), self.a().length());
        let hint = phrase!("hint.cosine");
        Exercise::new("$cos θ =$", shadow / length, working::cosine(self), hint)
            .carrying(shadow, length.recip())
            .carrying(length, length.recip())
            .mistake(length / shadow, "mistake.cosine-upside-down")
            .mistake(self.projection().t(), "mistake.cosine-of-b")
    }

    /// Asks for t. The edge must have a length.
    pub fn ask_t(self) -> Exercise {
        let (projection, t) = (self.projection(), self.projection().t());
        let hint = phrase!("hint.t");
        Exercise::new("$t =$", t, working::t(self), hint)
            .landing(Landing::Steps(self.v1, self.b()), "yours.t")
            .usual_mistake(self.shadow_length(), "mistake.t-by-length")
            .mistake(projection.b_dot_b / projection.a_dot_b, "mistake.t-upside-down")
            .mistake(t.clamp(0.0, 1.0), "mistake.t-clamped-early")
            .lost_signs([t.abs()])
    }

    /// Asks for the closest point.
    pub fn ask_closest(self) -> Exercise {
        const NO_CLAMP: &str = "mistake.no-clamp";
        let (projection, b) = (self.projection(), self.b());
        let hint = phrase!(match projection.case() {
            Case::Point => "hint.closest-of-point",
            _ => "hint.closest",
        });
        let question = Exercise::new("$C =$", projection.closest(), working::closest(self), hint)
            .landing(Landing::PlaceFrom(self.v1), "yours.closest");
        match projection.case() {
            Case::Point => question,
            Case::Start => question
                .usual_mistake(projection.foot, NO_CLAMP)
                .mistake(self.v2, "mistake.end-for-start"),
            Case::End => question
                .usual_mistake(projection.foot, NO_CLAMP)
                .mistake(self.v1, "mistake.start-for-end"),
            Case::Interior => question
                .carrying(projection.t(), b.x.abs().max(b.y.abs()))
                .usual_mistake(projection.vector, "mistake.v1-not-added")
                .mistake(self.v1 + self.a() * projection.t(), "mistake.along-a")
                .lost_signs(without_signs(projection.vector).map(|step| self.v1 + step)),
        }
    }

    /// Asks for d².
    pub fn ask_distance_squared(self) -> Exercise {
        let (projection, closest) = (self.projection(), self.projection().closest());
        let (d, to_foot, a) = (self.p - closest, self.p - projection.foot, self.a());
        let hint = phrase!("hint.distance");
        Exercise::new("$d² =$", d.dot(d), working::distance_squared(self), hint)
            .carrying(closest.x, 2.0 * d.x)
            .carrying(closest.y, 2.0 * d.y)
            .landing(Landing::SquareFrom(self.p), "yours.distance")
            .usual_mistake(d.length(), "mistake.d-for-square")
            .mistake(to_foot.dot(to_foot), "mistake.to-the-line")
            .mistake(a.dot(a), "mistake.to-v1")
            .mistake(d.x.abs() + d.y.abs(), "mistake.not-squared")
            .mistake(d.x * d.x.abs() + d.y * d.y.abs(), "mistake.negative-square")
    }

    /// Asks for the height of the edge's red point, after this `lead`. The edge must have one.
    pub fn ask_height(self, lead: String) -> Exercise {
        let (crossing, y) = self
            .crossing()
            .zip(self.height())
            .expect("only an edge with a red point is asked about");
        let (Segment { v1, v2 }, m, x) = (self.edge().rightward(), crossing.gradient(), self.p.x);
        let [rise, run, across] = [v2.y - v1.y, v2.x - v1.x, x - v1.x].map(format_short);
        let hint = phrase!("hint.height", start = format_point(v1), rise, run, across);
        let mut question = Exercise::new(lead, y, working::height(self), hint)
            .carrying(m, x - v1.x)
            .landing(Landing::HeightAt(self.p), "yours.red-point")
            .mistake(m * (x - v1.x), "mistake.y1-not-added")
            .mistake(m * x + v1.y, "mistake.x1-not-taken")
            .mistake((x - v1.x) / m + v1.y, "mistake.gradient-upside-down")
            .mistake(v1.y - m * (x - v1.x), "mistake.gradient-sign");
        question.finding = Some(Annotation::new(Marking::RedPoint(Point::new(x, y)), Ink::Red));
        question
    }
}
