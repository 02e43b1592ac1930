//! The questions about an edge and P, each with its hint and the mistakes that it recognises.

use super::landing::Landing;
use super::points::Points;
use super::question::{Exercise, Quantity};
use super::working;
use crate::figure::format_point;
use crate::geometry::{Case, Point, Segment, Vector};
use crate::text::format_short;

impl Points {
    /// Asks for a.
    pub fn ask_a(self) -> Exercise {
        let (a, v1, p) = (self.a(), format_point(self.v1), format_point(self.p));
        let hint = format!(
            "Tip minus tail: $P − v₁ = {p} − {v1}$. Subtract the first numbers, and then the second."
        );
        Exercise::new("$a =$", a, self.rows().a(), hint)
            .landing(Landing::ArrowFrom(self.v1), "your $a$")
            .usual_mistake(-a, "That is $v₁ − P$, which points the opposite way. Take the tip minus the tail: $P − v₁$.")
            .usual_mistake(self.p, "That is where $P$ is. $a$ is the way there from $v₁$, so subtract $v₁$.")
            .mistake(Vector::new(a.y, a.x), "The right numbers, in the wrong order. Across comes first, and then up.")
            .mistake(self.p - self.v2, "That is the arrow from $v₂$. $a$ starts at $v₁$.")
            .mistake(self.p + (self.v1 - Point::default()), "That is $P + v₁$. An arrow is a difference, so subtract.")
    }

    /// Asks for b.
    pub fn ask_b(self) -> Exercise {
        let (b, v1, v2) = (self.b(), format_point(self.v1), format_point(self.v2));
        let hint = format!("Tip minus tail: $v₂ − v₁ = {v2} − {v1}$.");
        Exercise::new("$b =$", b, self.rows().b(), hint)
            .landing(Landing::ArrowFrom(self.v1), "your $b$")
            .mistake(-b, "That is $v₁ − v₂$, which points the opposite way. Take the tip minus the tail: $v₂ − v₁$.")
            .mistake(self.v2, "That is where $v₂$ is. $b$ is the way there from $v₁$, so subtract $v₁$.")
            .mistake(Vector::new(b.x.abs(), b.y.abs()), "Steps to the left and steps down are negative.")
            .mistake(Vector::new(b.y, b.x), "The right numbers, in the wrong order. Across comes first, and then up.")
    }

    /// Asks for the length of b.
    pub fn ask_length(self) -> Exercise {
        let b = self.b();
        let hint =
            "Square each of the two numbers of $b$, add the squares, and take the square root.";
        Exercise::new("$‖b‖ =$", b.length(), self.rows().length(), hint)
            .landing(Landing::DistanceFrom(self.v1), "your $‖b‖$ reaches this far")
            .usual_mistake(b.dot(b), "That is the square of the length. Take its square root.")
            .usual_mistake(b.x.abs() + b.y.abs(), "That is the way round the corner, and the arrow cuts across. Square the two numbers before you add them.")
    }

    /// Asks for the unit vector along b, which must have a length.
    pub fn ask_unit(self) -> Exercise {
        let b = self.b();
        let hint =
            "Find the length $‖b‖$, and divide both numbers of $b$ by it. Fractions are fine.";
        Exercise::new("$b̂ =$", b * b.length().recip(), self.rows().unit(), hint)
            .landing(Landing::ArrowFrom(self.v1), "your $b̂$")
            .usual_mistake(b * b.dot(b).recip(), "You divided by the square of the length. Divide by $‖b‖$ itself.")
            .mistake(b, "That is $b$ itself. Divide both numbers by its length.")
            .mistake(Vector::new(b.x.signum(), b.y.signum()), "That arrow is longer than 1, and it points another way. Divide both numbers of $b$ by its length.")
    }

    /// Asks for a·b.
    pub fn ask_a_dot_b(self) -> Exercise {
        let (a, b) = (self.a(), self.b());
        let hint = "Multiply the first numbers of $a$ and $b$. Multiply their second numbers. Add the two results.";
        Exercise::new("$a·b =$", a.dot(b), self.rows().a_dot_b(), hint)
            .landing(Landing::Steps(self.v1, b * b.dot(b).recip()), "your $a·b$ puts $P$ square to here")
            .usual_mistake((self.p - Point::default()).dot(b), "You multiplied $P$ by $b$. Use $a$, which is measured from $v₁$.")
            .mistake(a.x * b.y + a.y * b.x, "You paired across with up. Multiply first by first, and second by second.")
            .mistake(a.x * a.y + b.x * b.y, "You multiplied within each vector. Multiply a number of $a$ by the matching number of $b$.")
            .mistake(a.x * b.x - a.y * b.y, "Look at the sign of the second product. The two products are added, each with its sign.")
            .mistake(a.x + a.y + b.x + b.y, "You added all four numbers. Multiply the matching ones first.")
    }

    /// Asks for b·b.
    pub fn ask_b_dot_b(self) -> Exercise {
        let b = self.b();
        let hint = "Multiply each number of $b$ by itself, and add.";
        Exercise::new("$b·b =$", b.dot(b), self.rows().b_dot_b(), hint)
            .landing(Landing::SquareFrom(self.v1), "your $b·b$ makes $b$ this long")
            .mistake(b.length(), "That is the length $‖b‖$. $b·b$ is its square, so take no root.")
            .mistake(
                b.x * b.x.abs() + b.y * b.y.abs(),
                "A negative number times itself is positive.",
            )
    }

    /// Asks how the angle between a and b compares with a right angle.
    pub fn ask_angle(self) -> Exercise {
        let right = match self.a().dot(self.b()) {
            0.0 => 1,
            0.0.. => 0,
            _ => 2,
        };
        let hint = "Go by the sign of $a·b$. It is positive below a right angle, 0 at one, and negative beyond.";
        Exercise::new("The angle $θ$ is", Quantity::Choice(right), working::angle(self), hint)
            .among(&["Under 90°", "90°", "Over 90°"])
    }

    /// Asks for the length of a's shadow along b, which must have a length.
    pub fn ask_shadow(self) -> Exercise {
        let projection = self.projection();
        let hint = "$a·b$ is the shadow times $‖b‖$, so divide it by $‖b‖$. A shadow behind $v₁$ is negative.";
        Exercise::new("shadow $=$", self.shadow_length(), working::shadow(self), hint)
            .landing(
                Landing::Steps(self.v1, self.b().unit().unwrap_or_default()),
                "the end of your shadow",
            )
            .mistake(
                projection.a_dot_b,
                "That is $a·b$, which is the shadow times $‖b‖$. Divide by $‖b‖$.",
            )
            .mistake(
                projection.t(),
                "You divided by the square of the length. Divide by $‖b‖$ only once.",
            )
    }

    /// Asks for t. The edge must have a length.
    pub fn ask_t(self) -> Exercise {
        let (projection, t) = (self.projection(), self.projection().t());
        let hint = "Divide $a·b$ by $b·b$. A fraction is fine.";
        Exercise::new("$t =$", t, working::t(self), hint)
            .landing(Landing::Steps(self.v1, self.b()), "your $t$")
            .usual_mistake(self.shadow_length(), "You divided by $‖b‖$, which gives the *length* of the shadow. $t$ is its *share* of the edge, so divide by $b·b$.")
            .mistake(projection.b_dot_b / projection.a_dot_b, "That is upside down. $a·b$ goes on top.")
            .mistake(t.clamp(0.0, 1.0), "That is where a clamp will put it. First give $t$ as the division leaves it.")
    }

    /// Asks for the closest point.
    pub fn ask_closest(self) -> Exercise {
        let projection = self.projection();
        let hint = match projection.case() {
            Case::Point => "The edge has no length, so it has only one point to choose from.",
            _ => {
                "If $t$ is below 0, take $v₁$. If it is above 1, take $v₂$. Otherwise multiply both numbers of $b$ by $t$, and add $v₁$."
            }
        };
        let question = Exercise::new("$C =$", projection.closest(), working::closest(self), hint)
            .landing(Landing::PlaceFrom(self.v1), "your $C$");
        let no_clamp = "That is on the edge's line, but off the end of the edge. $t$ is not between 0 and 1, so *clamp*: take the nearer end.";
        match projection.case() {
            Case::Point => question,
            Case::Start => question
                .usual_mistake(projection.foot, no_clamp)
                .mistake(self.v2, "That is the far end. A $t$ below 0 is behind $v₁$."),
            Case::End => question
                .usual_mistake(projection.foot, no_clamp)
                .mistake(self.v1, "That is the far end. A $t$ above 1 is past $v₂$."),
            Case::Interior => question
                .usual_mistake(
                    projection.vector,
                    "That is $t b$, the way from $v₁$ to $C$. Add $v₁$ to get the place.",
                )
                .mistake(
                    self.v1 + self.a() * projection.t(),
                    "You went along $a$. The edge runs along $b$.",
                ),
        }
    }

    /// Asks for d².
    pub fn ask_distance_squared(self) -> Exercise {
        let projection = self.projection();
        let d = self.p - projection.closest();
        let hint = "Subtract $C$ from $P$. Square the two numbers that you get, and add them.";
        let (to_foot, a) = (self.p - projection.foot, self.a());
        Exercise::new("$d² =$", d.dot(d), working::distance_squared(self), hint)
            .landing(Landing::SquareFrom(self.p), "your $d²$ reaches this far")
            .usual_mistake(
                d.length(),
                "That is $d$. Its square is all that is needed, so take no root.",
            )
            .mistake(
                to_foot.dot(to_foot),
                "That is to the edge's line, beyond its end. Measure to $C$.",
            )
            .mistake(a.dot(a), "That is to $v₁$. Measure to $C$.")
            .mistake(d.x.abs() + d.y.abs(), "Square the two numbers before you add them.")
    }

    /// Asks whether a click with this `radius` hits the edge.
    pub fn ask_reach(self, radius: f64) -> Exercise {
        let hint = format!(
            "Compare squares. The click hits if $d²$ is no more than $r² = {}$.",
            radius * radius
        );
        let right = Quantity::Choice(usize::from(!self.is_within(radius)));
        Exercise::new("The click", right, working::reach(self, radius), hint)
            .among(&["Hits", "Misses"])
    }

    /// Asks for the height of the edge's red point, after this `lead`. The edge must have one.
    pub fn ask_height(self, lead: String) -> Exercise {
        let crossing = self.crossing().expect("only an edge with a red point is asked about");
        let (Segment { v1, v2 }, m, x) = (self.edge().rightward(), crossing.gradient(), self.p.x);
        let hint = format!(
            "Start at the left end, ${}$. The gradient is $m = [{} / {}]$, and the red point is {} across from there.",
            format_point(v1),
            format_short(v2.y - v1.y),
            v2.x - v1.x,
            x - v1.x
        );
        Exercise::new(lead, crossing.y(), working::height(self), hint)
            .landing(Landing::HeightAt(self.p), "your red point")
            .mistake(
                m * (x - v1.x),
                "That is how far the edge climbs. Add the height that it starts from, $y₁$.",
            )
            .mistake(
                m * x + v1.y,
                "You used all of $P.x$. Count the steps across from the left end: $P.x − x₁$.",
            )
            .mistake(
                (x - v1.x) / m + v1.y,
                "The gradient is upside down. It is the change in $y$ over the change in $x$.",
            )
            .mistake(
                v1.y - m * (x - v1.x),
                "Look at the gradient's sign. It is negative if the edge falls to the right.",
            )
    }
}
