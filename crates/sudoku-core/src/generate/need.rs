//! What the rules must be like if a technique is ever to be the easiest step.

use alloc::{format, string::String, vec::Vec};
use core::fmt;

use crate::Technique;
use crate::explain::Family;

/// Something without which no puzzle needs a technique. It prints as the reason.
#[derive(Clone, Copy)]
pub(super) enum Need {
    PencilMethod,
    Cages,
    /// A rule that asks more than that digits differ.
    Clues,
    /// Clues that are sums.
    Sums,
    /// Any rule beyond rows, columns and boxes.
    Rules,
    Jigsaw,
    /// No rule but houses.
    OnlyHouses,
    /// Boxes, or some other rule.
    Boxes,
    /// Boxes with an edge of four or more, or some other shape or rule.
    WideBoxes,
    /// At least this side. A subset may also lie in a smaller group that some rule makes.
    Side(usize),
    /// To be tried before this technique, which has a step wherever it has one.
    Before(Technique),
}

impl Need {
    pub(super) fn of(technique: Technique) -> Option<Self> {
        use Technique::*;
        Some(match technique {
            StrikeOut => Self::PencilMethod,
            InnieOutie | InnieOutiePair | InnieOutieTriple | InnieOutieQuad => Self::Cages,
            HouseSum | AddedClues => Self::Sums,
            SeenPlaces | ShortSupposition | Supposition | LongSupposition => Self::Rules,
            Leftovers => Self::Jigsaw,
            // The third box of the band points at the same single, if it is not a hidden one already.
            DirectClaiming => Self::WideBoxes,
            // The other blanks of a house are a subset too, and the other lines of a fish a fish.
            XWing => Self::Side(4),
            HiddenPair => Self::Side(5),
            NakedTriple | Swordfish => Self::Side(6),
            HiddenTriple => Self::Side(7),
            NakedQuad | Jellyfish => Self::Side(8),
            HiddenQuad => Self::Side(9),
            LockedPair => Self::Before(NakedPair),
            LockedTriple => Self::Before(NakedTriple),
            DualKite => Self::Before(TwoStringKite),
            DualEmptyRectangle => Self::Before(EmptyRectangle),
            NiceLoop | Aic => Self::Before(ForcingChain),
            _ => match technique.family() {
                Family::Clues => Self::Clues,
                Family::Uniqueness => Self::OnlyHouses,
                Family::Intersections => Self::Boxes,
                _ => return None,
            },
        })
    }
}

impl fmt::Display for Need {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::PencilMethod => "only the pencil method uses it",
            Self::Cages => "it takes killer cages",
            Self::Clues => "it takes clues, such as cages or thermometers",
            Self::Sums => "it takes clues that are sums, such as cages or arrows",
            Self::Rules => "it takes clues, or a rule such as anti-knight",
            Self::Jigsaw => "it takes jigsaw regions",
            Self::OnlyHouses => "it holds only where every rule is a house",
            Self::Boxes => "it takes boxes",
            Self::WideBoxes => {
                "it takes a jigsaw or boxes wider than 3, or else a single or direct pointing comes first"
            }
            Self::Before(other) => {
                return write!(f, "{other} is tried first and covers it, so ask for that");
            }
            Self::Side(side) => {
                return write!(f, "below side {side}, a smaller pattern does the same first");
            }
        })
    }
}

/// The end of the sentence that refuses a technique.
pub(super) fn reason(technique: Technique) -> String {
    Need::of(technique).map_or_else(Default::default, |need| format!(": {need}"))
}

/// The techniques as [`Explainer::with`](crate::Explainer::with) orders them, and the place of this one.
pub(super) fn ladder_with(technique: Technique) -> (Vec<Technique>, usize) {
    let mut ladder = Technique::DEFAULT.to_vec();
    let place = ladder
        .iter()
        .position(|&other| other == technique)
        .unwrap_or_else(|| {
            let place = ladder
                .iter()
                .take_while(|other| other.rating() <= technique.rating())
                .count();
            ladder.insert(place, technique);
            place
        });
    (ladder, place)
}
