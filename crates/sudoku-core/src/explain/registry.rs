//! Every technique, by family. This is the one list to add to.
//!
//! A line has the description, the variant, the name, the title, the lowest rating in tenths, and
//! the call of the finder. The order of the lines decides nothing: a technique is on by default only
//! if [`Technique::DEFAULT`](super::Technique::DEFAULT) lists it.
//!
//! `with Other` says that one search serves both. Where such techniques follow each other in a
//! list they are one `group`, whose easiest step is taken. Otherwise `group` has only `technique`.

/// Hands the list to `$expand`: `technique.rs` makes the types of it, and `driver.rs` the calls.
macro_rules! registry {
    ($expand:ident) => { $expand! {
        |group, technique, at, sets, sink|

        /// A digit follows at once.
        Singles {
            /// The only blank cell of a house takes its missing digit.
            LastCell "last-cell" "Last cell" 10 => patterns::last_cell(sets, sink);
            /// A digit has one place left in a house: 1.2 in a box, 1.5 in a line.
            HiddenSingle "hidden-single" "Hidden single" 12 => patterns::hidden_single(sets, sink);
            /// A cell has one candidate left.
            NakedSingle "naked-single" "Naked single" 23 => patterns::naked_single(sets, sink);
            /// The pencil method's "yes or no": marks that stand in a peer are struck.
            StrikeOut "strike-out" "Strike out" 10 => Ok(());
        }

        /// A digit's places in one house decide something in another.
        Intersections {
            /// Pointing that leaves a hidden single, which is placed.
            DirectPointing "direct-pointing" "Direct pointing" 17
                => patterns::locked(technique, sets, sink);
            /// Claiming that leaves a hidden single, which is placed.
            DirectClaiming "direct-claiming" "Direct claiming" 19
                => patterns::locked(technique, sets, sink);
            /// A digit's places in a box all lie in one other house.
            Pointing "pointing" "Pointing" 26 => patterns::locked(technique, sets, sink);
            /// A digit's places in a line all lie in one other house.
            Claiming "claiming" "Claiming" 28 => patterns::locked(technique, sets, sink);
            /// In a variant, a cell sees all of a digit's places in a house, as by a knight's move.
            SeenPlaces "seen-places" "Seen places" 29
                => clues::find(clues::seen_places, technique, at, sink);
            /// In a jigsaw, the cells by which some lines differ from as many boxes hold the same
            /// digits.
            Leftovers "leftovers" "Law of leftovers" 33
                => clues::find(clues::leftovers, technique, at, sink);
        }

        /// Some cells of a house are bound to as many digits.
        Subsets {
            /// Two cells of a house have two candidates between them.
            NakedPair "naked-pair" "Naked pair" 30
                => patterns::naked_subset(technique, 2, sets, sink);
            /// Three cells of a house have three candidates between them.
            NakedTriple "naked-triple" "Naked triple" 36
                => patterns::naked_subset(technique, 3, sets, sink);
            /// Four cells of a house have four candidates between them.
            NakedQuad "naked-quad" "Naked quad" 50
                => patterns::naked_subset(technique, 4, sets, sink);
            /// A hidden pair that leaves a hidden single, which is placed.
            DirectHiddenPair "direct-hidden-pair" "Direct hidden pair" 20
                => patterns::hidden_subset(technique, 2, sets, sink);
            /// A hidden triple that leaves a hidden single, which is placed.
            DirectHiddenTriple "direct-hidden-triple" "Direct hidden triple" 25
                => patterns::hidden_subset(technique, 3, sets, sink);
            /// Two digits have two places between them in a house.
            HiddenPair "hidden-pair" "Hidden pair" 34
                => patterns::hidden_subset(technique, 2, sets, sink);
            /// Three digits have three places between them in a house.
            HiddenTriple "hidden-triple" "Hidden triple" 40
                => patterns::hidden_subset(technique, 3, sets, sink);
            /// Four digits have four places between them in a house.
            HiddenQuad "hidden-quad" "Hidden quad" 54
                => patterns::hidden_subset(technique, 4, sets, sink);
            /// A naked pair that removes candidates in two houses. Off by default.
            LockedPair "locked-pair" "Locked pair" 30
                => extra::locked_subsets(technique, 2, at, sink);
            /// A naked triple that removes candidates in two houses. Off by default.
            LockedTriple "locked-triple" "Locked triple" 36
                => extra::locked_subsets(technique, 3, at, sink);
        }

        /// A digit's places in some houses lie in as many others.
        Fish {
            /// A digit's places in two lines lie in two crossing lines.
            XWing "x-wing" "X-wing" 32 => patterns::fish(technique, 2, sets, sink);
            /// A digit's places in three lines lie in three crossing lines.
            Swordfish "swordfish" "Swordfish" 38 => patterns::fish(technique, 3, sets, sink);
            /// A digit's places in four lines lie in four crossing lines.
            Jellyfish "jellyfish" "Jellyfish" 52 => patterns::fish(technique, 4, sets, sink);
            /// An X-wing with spare places in one box. Off by default.
            FinnedXWing "finned-x-wing" "Finned X-wing" 34
                => extra::find(extra::fish, group, at, sink);
            /// A finned X-wing that lacks a corner. Off by default.
            SashimiXWing "sashimi-x-wing" "Sashimi X-wing" 35
                => extra::find(extra::fish, group, at, sink);
            /// A swordfish with spare places in one box. Off by default.
            FinnedSwordfish "finned-swordfish" "Finned swordfish" 40
                => extra::find(extra::fish, group, at, sink);
            /// A finned swordfish that would fall apart without its fin. Off by default.
            SashimiSwordfish "sashimi-swordfish" "Sashimi swordfish" 41
                => extra::find(extra::fish, group, at, sink);
            /// A jellyfish with spare places in one box. Off by default.
            FinnedJellyfish "finned-jellyfish" "Finned jellyfish" 54
                => extra::find(extra::fish, group, at, sink);
            /// A finned jellyfish that would fall apart without its fin. Off by default.
            SashimiJellyfish "sashimi-jellyfish" "Sashimi jellyfish" 55
                => extra::find(extra::fish, group, at, sink);
            /// Two finned fish on one base, whose covers differ in one house. Off by default.
            SiameseFish "siamese-fish" "Siamese fish" 40
                => extra::find(extra::siamese_fish, group, at, sink);
            /// An X-wing with a box in place of a line, and any fins. Off by default.
            FrankenXWing "franken-x-wing" "Franken X-wing" 50
                => extra::find(extra::fish, group, at, sink);
            /// A swordfish with boxes in place of lines, and any fins. Off by default.
            FrankenSwordfish "franken-swordfish" "Franken swordfish" 60
                => extra::find(extra::fish, group, at, sink);
            /// A jellyfish with boxes in place of lines, and any fins. Off by default.
            FrankenJellyfish "franken-jellyfish" "Franken jellyfish" 70
                => extra::find(extra::fish, group, at, sink);
            /// A fish of two houses that mixes rows with columns, and has any fins. Off by default.
            MutantXWing "mutant-x-wing" "Mutant X-wing" 52
                => extra::find(extra::fish, group, at, sink);
            /// A fish of three houses that mixes rows with columns, and has any fins. Off by default.
            MutantSwordfish "mutant-swordfish" "Mutant swordfish" 66
                => extra::find(extra::fish, group, at, sink);
            /// A fish of four houses that mixes rows with columns, and has any fins. Off by default.
            MutantJellyfish "mutant-jellyfish" "Mutant jellyfish" 74
                => extra::find(extra::fish, group, at, sink);
            /// A fish of five houses that mixes rows with columns, and has any fins. Off by default.
            MutantSquirmbag "mutant-squirmbag" "Mutant squirmbag" 78
                => extra::find(extra::fish, group, at, sink);
            /// A fish of six houses that mixes rows with columns, and has any fins. Off by default.
            MutantWhale "mutant-whale" "Mutant whale" 80
                => extra::find(extra::fish, group, at, sink);
            /// No way to set a digit in every house uses a place. For grids up to side 9. Off by
            /// default.
            Template "template" "Template" 80
                => extra::find(extra::templates, group, at, sink);
            /// Templates, less those that use a cell which another digit needs. For grids up to side 9.
            /// Off by default.
            PatternOverlay "pattern-overlay" "Pattern overlay" 90
                => extra::find(extra::pattern_overlay, group, at, sink);
        }

        /// A few strong links on one digit, end to end.
        StrongLinks {
            /// Two strong links on a digit, in parallel lines.
            Skyscraper "skyscraper" "Skyscraper" 40 => patterns::strong_links(group, 2, sets, sink);
            /// Two strong links on a digit, in a row and a column that meet in a box.
            TwoStringKite "two-string-kite" "Two-string kite" 41 with Skyscraper
                => patterns::strong_links(group, 2, sets, sink);
            /// Any other two strong links on a digit.
            TurbotFish "turbot-fish" "Turbot fish" 41 with Skyscraper
                => patterns::strong_links(group, 2, sets, sink);
            /// A strong link, and a box whose places for the digit lie in one row and one column.
            EmptyRectangle "empty-rectangle" "Empty rectangle" 43 with Skyscraper
                => patterns::strong_links(group, 2, sets, sink);
            /// Three strong links on a digit, end to end.
            ThreeStrongLinks "three-strong-links" "Three strong links" 54
                => patterns::strong_links(group, 3, sets, sink);
            /// Four strong links on a digit, end to end.
            FourStrongLinks "four-strong-links" "Four strong links" 58
                => patterns::strong_links(group, 4, sets, sink);
            /// Two kites that meet in the same cells of a box. Off by default.
            DualKite "dual-two-string-kite" "Dual two-string kite" 42
                => extra::duals(technique, at, sink);
            /// Two empty rectangles in the same box. Off by default.
            DualEmptyRectangle "dual-empty-rectangle" "Dual empty rectangle" 43
                => extra::duals(technique, at, sink);
        }

        /// A few cells, of which one must hold a digit.
        Wings {
            /// Three cells of two candidates each, of which either end must hold a digit.
            XyWing "xy-wing" "XY-wing" 42 => patterns::small_wing(technique, sets, sink);
            /// An XY-wing whose pivot has the third digit too.
            XyzWing "xyz-wing" "XYZ-wing" 44 => patterns::small_wing(technique, sets, sink);
            /// Two cells with the same two candidates, joined by a strong link. Off by default.
            WWing "w-wing" "W-wing" 44 => extra::find(extra::w_wing, group, at, sink);
            /// A wing of four cells and four digits.
            WxyzWing "wxyz-wing" "WXYZ-wing" 55 => patterns::large_wing(technique, 4, sets, sink);
            /// A wing of five cells and five digits.
            VwxyzWing "vwxyz-wing" "VWXYZ-wing" 62 => patterns::large_wing(technique, 5, sets, sink);
            /// A wing of six cells and six digits.
            UvwxyzWing "uvwxyz-wing" "UVWXYZ-wing" 66
                => patterns::large_wing(technique, 6, sets, sink);
            /// A wing of seven cells and seven digits.
            TuvwxyzWing "tuvwxyz-wing" "TUVWXYZ-wing" 75
                => patterns::large_wing(technique, 7, sets, sink);
        }

        /// What would give a second solution is false.
        Uniqueness {
            /// Four cells must not be left with two digits that could swap. Assumes one solution.
            UniqueRectangle "unique-rectangle" "Unique rectangle" 45
                => patterns::unique_loops(group, sets, sink);
            /// A unique rectangle of six or more cells. Assumes one solution.
            UniqueLoop "unique-loop" "Unique loop" 46 with UniqueRectangle
                => patterns::unique_loops(group, sets, sink);
            /// The grid must not be left with two candidates in every cell and two places for every digit.
            /// Assumes one solution.
            Bug "bug" "BUG" 56 => patterns::bug(at, sink);
            /// A unique rectangle of which a corner has lost one of the two digits. Assumes one
            /// solution. Off by default.
            IncompleteRectangle "incomplete-rectangle" "Incomplete rectangle" 46
                => extra::rectangles(technique, at, sink);
            /// A unique rectangle with two plain corners opposite, and an X-wing on one of its digits.
            /// Assumes one solution. Off by default.
            UniqueRectangle6 "unique-rectangle-6" "Unique rectangle type 6" 46
                => extra::rectangles(technique, at, sink);
            /// A unique rectangle in which two strong links meet opposite a plain corner. Assumes one
            /// solution. Off by default.
            HiddenRectangle "hidden-rectangle" "Hidden rectangle" 47
                => extra::rectangles(technique, at, sink);
            /// A unique rectangle of which the player has filled some corners. Assumes one solution.
            /// Off by default.
            AvoidableRectangle "avoidable-rectangle" "Avoidable rectangle" 47
                => extra::rectangles(technique, at, sink);
        }

        /// Strong links split candidates into two colours.
        Colouring {
            /// A digit's strong links split its places into two colours, one of them true. Off by default.
            SimpleColoring "simple-coloring" "Simple coloring" 45
                => extra::find(extra::simple_colouring, group, at, sink);
            /// Two clusters of colours on one digit see each other. Off by default.
            MultiColoring "multi-coloring" "Multi-coloring" 55
                => extra::find(extra::multi_colouring, group, at, sink);
            /// Two colours spread over all digits, through cells with two candidates. Off by default.
            Medusa "3d-medusa" "3D Medusa" 66
                => extra::find(extra::medusa, group, at, sink);
        }

        /// Cells with one digit to spare.
        AlmostLockedSets {
            /// No pair of digits for two cells that uses a candidate leaves their common peers a digit.
            AlignedPair "aligned-pair" "Aligned pair" 62 => patterns::aligned_pair(sets, sink);
            /// An aligned pair with three cells.
            AlignedTriple "aligned-triple" "Aligned triple" 75
                => patterns::aligned_triple(sets, sink);
            /// Two almost locked sets share a digit that only one can hold. Off by default.
            AlsXz "als-xz" "ALS-XZ" 68 => extra::find(extra::als_xz, group, at, sink);
            /// Cells in two crossing houses have as many digits as they are, and can use none twice.
            /// Off by default.
            SueDeCoq "sue-de-coq" "Sue de Coq" 60
                => extra::find(extra::sue_de_coq, group, at, sink);
            /// Three almost locked sets in a row, of which the outer two share a digit. Off by default.
            AlsXyWing "als-xy-wing" "ALS-XY-wing" 73
                => extra::find(extra::chains, group, at, sink);
            /// Four or more almost locked sets in a row. Off by default.
            AlsChain "als-chain" "ALS chain" 75
                => extra::find(extra::chains, group, at, sink);
            /// Each candidate of a cell locks an almost locked set, and all those share a digit. Off by
            /// default.
            DeathBlossom "death-blossom" "Death blossom" 76
                => extra::find(extra::death_blossom, group, at, sink);
        }

        /// What the clues of a variant allow.
        Clues {
            /// One clue forbids candidates, for a short reason: its combinations, its bounds, its
            /// polarity, or four fillings at most.
            RuleElimination "rule" "Rule" 24 => clues::find(clues::one_clue, technique, at, sink);
            /// One clue forbids candidates, by a list of up to a dozen fillings or combinations.
            ClueFillings "clue-fillings" "Fillings" 31
                => clues::find(clues::one_clue_listed, technique, at, sink);
            /// A clue must leave the cells round it a digit, and hold those that they cannot.
            ClueInHouse "clue-in-house" "Clue in its house" 35
                => clues::find(clues::clue_in_house, technique, at, sink);
            /// Two clues that meet, or a stretch of a line, have few fillings together.
            CluePair "clue-pair" "Clues that meet" 37
                => clues::find(clues::clue_pair, technique, at, sink);
            /// Houses less any clues that are sums leave a short sum: the rule of 45 over arrows
            /// and little killers too.
            HouseSum "house-sum" "Rule of 45" 39
                => clues::find(clues::house_sum, technique, at, sink);
            /// One clue forbids candidates, with more fillings than can be shown.
            ManyFillings "many-fillings" "Many fillings" 50
                => clues::find(clues::many_fillings, technique, at, sink);
            /// Several sums, added up, come close to the most or the least that their houses can make.
            AddedClues "added-clues" "Added clues" 60
                => clues::find(clues::added_clues, technique, at, sink);
            /// Clues that meet or share a house forbid candidates, with any number of fillings.
            JointFillings "joint-fillings" "Joint fillings" 78
                => clues::find(clues::joint_fillings, technique, at, sink);
            /// Houses less their killer cages leave one blank cell, whose digit follows: the rule of 45.
            InnieOutie "innie-outie" "Innie-outie" 25
                => clues::find(clues::innies::<1>, technique, at, sink);
            /// Houses less their killer cages leave two blank cells, with a known sum or difference.
            InnieOutiePair "innie-outie-pair" "Innie-outie pair" 30
                => clues::find(clues::innies::<2>, technique, at, sink);
            /// Houses less their killer cages leave three blank cells.
            InnieOutieTriple "innie-outie-triple" "Innie-outie triple" 36
                => clues::find(clues::innies::<3>, technique, at, sink);
            /// Houses less their killer cages leave four blank cells.
            InnieOutieQuad "innie-outie-quad" "Innie-outie quad" 50
                => clues::find(clues::innies::<4>, technique, at, sink);
        }

        /// Something is supposed, and what follows is traced.
        Chains {
            /// A loop of links that can be followed both ways.
            Cycle "cycle" "Cycle" 65 => chains::find(group, at, sink);
            /// A forcing chain on one digit.
            XChain "x-chain" "X-chain" 66 with Cycle => chains::find(group, at, sink);
            /// A forcing chain through cells and houses.
            ForcingChain "forcing-chain" "Forcing chain" 70 with Cycle
                => chains::find(group, at, sink);
            /// Placing a digit leaves it no place in some house.
            Nishio "nishio" "Nishio" 75 => chains::find(group, at, sink);
            /// Every candidate of a cell leads to the same result.
            CellChains "cell-chains" "Cell chains" 80 => chains::find(group, at, sink);
            /// Every place of a digit in a house leads to the same result.
            RegionChains "region-chains" "Region chains" 80 with CellChains
                => chains::find(group, at, sink);
            /// Chains whose links rest on what the chain has already struck.
            DynamicChain "dynamic-chain" "Dynamic chain" 85 => chains::find(group, at, sink);
            /// Dynamic chains that also use pointing, claiming, pairs and X-wings.
            DynamicChainPlus "dynamic-chain-plus" "Dynamic chain plus" 90
                => chains::find(group, at, sink);
            /// Dynamic chains that use other chains. Under rules that ask more than that digits differ,
            /// trials take their place.
            NestedChain "nested-chain" "Nested chain" 95 => chains::nested(at, sink);
            /// In a variant, a candidate breaks a clue or a house within three inferences.
            ShortSupposition "short-supposition" "Short supposition" 45
                => clues::find(clues::supposition, technique, at, sink);
            /// In a variant, a candidate breaks a clue or a house within twelve inferences.
            Supposition "supposition" "Supposition" 70
                => clues::find(clues::supposition, technique, at, sink);
            /// A supposition of any length, which may use joint fillings.
            LongSupposition "long-supposition" "Long supposition" 80
                => clues::find(clues::supposition, technique, at, sink);
            /// A candidate is tried, and leads to a contradiction. The last resort, and the pencil method's
            /// "or".
            Trial "trial" "Trial" 120 => trial::trials(at, sink);
            /// Four or more cells in a row with the same two candidates. Off by default.
            RemotePair "remote-pair" "Remote pair" 50
                => extra::find(extra::chains, group, at, sink);
            /// An X-chain that removes all that its two ends see. Off by default.
            FullXChain "full-x-chain" "Full X-chain" 65
                => extra::find(extra::chains, group, at, sink);
            /// A chain of cells with two candidates each, which has the same digit at both ends. Off by
            /// default.
            XyChain "xy-chain" "XY-chain" 66
                => extra::find(extra::chains, group, at, sink);
            /// An alternating inference chain that returns to its start. Off by default.
            NiceLoop "nice-loop" "Nice loop" 70
                => extra::find(extra::chains, group, at, sink);
            /// An alternating inference chain: strong links in cells and houses, joined by weak ones.
            /// Off by default.
            Aic "aic" "AIC" 70 with NiceLoop
                => extra::find(extra::chains, group, at, sink);
            /// A nice loop with a group of cells as a node. Off by default.
            GroupedNiceLoop "grouped-nice-loop" "Grouped nice loop" 72
                => extra::find(extra::chains, group, at, sink);
            /// An alternating inference chain with a group of cells as a node. Off by default.
            GroupedAic "grouped-aic" "Grouped AIC" 72 with GroupedNiceLoop
                => extra::find(extra::chains, group, at, sink);
            /// A nice loop through an almost locked set. Off by default.
            AlsNiceLoop "als-nice-loop" "Nice loop with ALS" 77
                => extra::find(extra::chains, group, at, sink);
            /// An alternating inference chain through an almost locked set. Off by default.
            AlsAic "als-aic" "AIC with ALS" 77 with AlsNiceLoop
                => extra::find(extra::chains, group, at, sink);
        }
    } };
}
pub(super) use registry;
