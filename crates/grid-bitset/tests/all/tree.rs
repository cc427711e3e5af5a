//! Pictures of trees, against a recursive reference and at great depth.

use crate::{seeded, svg_attributes, svg_texts};
use grid_bitset::player::Moment;
use grid_bitset::{NodeMark, Tree};
use proptest::{collection::vec, prelude::*, sample::Index};

#[test]
fn every_picture_says_that_it_was_cut() {
    for cap in 0..4 {
        let mut tree = Tree::new(cap);
        let root = tree.add_root("a");
        let child = tree.add_child(root, "b");
        let leaf = tree.add_child(child, "c");
        tree.set_label(leaf, "late");
        tree.mark(leaf, NodeMark::Solution);
        assert_eq!((tree.len(), tree.omitted()), (cap, 3 - cap as u64));
        assert_eq!(tree.label(leaf), (cap == 3).then_some("late"));
        for picture in [tree.to_string(), tree.to_dot(), tree.to_svg()] {
            assert_eq!(picture.contains(&format!("cut: showing {cap} of")), cap < 3);
            assert_eq!(picture.contains("solution"), cap == 3);
        }
    }
}

#[test]
fn labels_stay_text() {
    let text = r#"<"&\"#;
    let mut tree = Tree::new(2);
    let root = tree.add_root(text);
    let child = tree.add_child(root, text);
    tree.set_edge_label(child, text);
    assert_eq!(svg_texts(&tree.to_svg()), [text; 3]);
    assert_eq!(tree.to_dot().matches(r#"[label="<\"&amp;\\"];"#).count(), 3);
}

#[test]
fn a_depth_of_a_million_is_drawn_and_dropped() {
    let mut tree = Tree::new(usize::MAX);
    let root = tree.add_root("");
    let leaf = (0..1_000_000).fold(root, |parent, _| tree.add_child(parent, ""));
    tree.set_label(leaf, "leaf");
    assert!(tree.to_string().ends_with("(depth 1000000) leaf"));
    assert!(tree.to_dot().ends_with("n999999 -> n1000000;\n}\n"));
    assert!(tree.to_svg().ends_with(">leaf</text>\n</svg>\n"));
}

fn outline(parents: &[usize], node: usize, indent: &str) -> String {
    let children: Vec<_> = (1..=parents.len())
        .filter(|&child| parents[child - 1] == node)
        .collect();
    let mut text = node.to_string();
    for child in &children {
        let (branch, rail) = if Some(child) == children.last() {
            ("└── ", "    ")
        } else {
            ("├── ", "│   ")
        };
        text += &format!(
            "\n{indent}{branch}{}",
            outline(parents, *child, &format!("{indent}{rail}"))
        );
    }
    text
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn outlines_match_recursion_and_boxes_never_overlap(choices in vec(any::<Index>(), 0..30)) {
        let parents: Vec<_> = choices.iter().enumerate().map(|(i, choice)| choice.index(i + 1)).collect();
        let mut tree = Tree::new(99);
        let mut nodes = vec![tree.add_root(0)];
        for &parent in &parents {
            nodes.push(tree.add_child(nodes[parent], nodes.len()));
        }
        tree.add_root("second root");
        assert_eq!(tree.to_string(), outline(&parents, 0, "") + "\nsecond root");

        assert_boxes_are_apart(&tree);
    }

    #[test]
    fn boxes_never_overlap_in_a_wide_tree(choices in vec((any::<Index>(), 0..25_usize), 20..80)) {
        let mut tree = Tree::new(99);
        let mut nodes = vec![tree.add_root("first"), tree.add_root("second")];
        for (choice, length) in choices {
            let node = tree.add_child(*choice.get(&nodes), "x".repeat(length));
            tree.set_edge_label(node, "e".repeat(length % 3));
            nodes.push(node);
        }
        assert_boxes_are_apart(&tree);
    }

    #[test]
    fn a_page_holds_every_picture_whole(pictures in vec(vec(0..6_u8, 1..9), 1..12)) {
        let text = |lines: &Vec<u8>| lines.iter().map(|line| format!("{line}\n")).collect::<String>();
        let mut tree = Tree::new(1);
        let root = tree.add_root("");
        for lines in &pictures {
            tree.show(root, Moment::During, || text(lines) + "end");
        }
        let html = tree.to_html("");
        let lines: Vec<_> = member(&html, "lines").split(',').map(|line| line.trim_matches('"')).collect();
        let (mut before, stored) = (Vec::new(), lists(&html, "pictures"));
        assert_eq!(stored.len(), pictures.len());
        for (edits, picture) in stored.iter().zip(&pictures) {
            let (mut edits, mut now) = (edits.iter(), Vec::new());
            while let Some(&edit) = edits.next() {
                match usize::try_from(edit) {
                    Ok(start) => now.extend(&before[start..][..*edits.next().unwrap() as usize]),
                    Err(_) => now.push(lines[(-1 - edit) as usize]),
                }
            }
            assert_eq!(now.join("\n"), format!("\\u003cpre>\n{}end\\u003c/pre>", text(picture)));
            before = now;
        }
    }
}

fn assert_boxes_are_apart(tree: &Tree) {
    let svg = tree.to_svg();
    let [x, y, width, height] = ["x", "y", "width", "height"].map(|name| {
        let values = svg_attributes(&svg, "rect", name);
        Vec::from_iter(values.iter().map(|n| n.parse::<i64>().unwrap()))
    });
    // The first rectangle is the background, and the low ones lie under the labels of edges.
    let boxes = Vec::from_iter((1..x.len()).filter(|&i| height[i] == 26));
    assert_eq!(boxes.len(), tree.len());
    for (&a, &b) in boxes.iter().flat_map(|a| boxes.iter().map(move |b| (a, b))) {
        let is_beside = x[a] + width[a] < x[b] || x[b] + width[b] < x[a];
        assert!(a == b || is_beside || (y[a] - y[b]).abs() > 26);
    }
}

/// A tree whose nodes on each level have this many children.
fn regular(mut tree: Tree, branching: &[usize], label: &str) -> Tree {
    let mut pending = vec![(None, 0)];
    while let Some((parent, level)) = pending.pop() {
        let node = match parent {
            Some(parent) => tree.add_child(parent, label),
            None => tree.add_root(label),
        };
        let children = branching.get(level).copied().unwrap_or(0);
        pending.extend(vec![(Some(node), level + 1); children]);
    }
    tree
}

#[test]
fn a_wide_tree_fits_a_slide() {
    for branching in [&[4, 3, 2][..], &[100], &[2, 2, 2, 2, 2], &[3, 25], &[20, 2]] {
        let svg = regular(Tree::new(999), branching, "permute(LANG, 0)").to_svg();
        let size = ["width", "height"].map(|name| svg_attributes(&svg, "svg", name));
        let [width, height] = size.map(|values| values[0].parse::<u32>().unwrap());
        assert!(
            width <= 1400 && height <= 800,
            "{branching:?}: {width} by {height}"
        );
    }
}

#[test]
fn the_levels_below_take_none_of_the_cap() {
    let tree = regular(Tree::new(3).levels(2), &[2, 9, 9], "n");
    assert_eq!(tree.to_string(), "n\n├── n …\n└── n …");
    assert_eq!(tree.omitted(), 0);
}

#[test]
fn a_result_replaces_the_one_before() {
    let mut tree = Tree::new(1);
    let root = tree.add_root("a = b");
    for (result, label) in [
        ("é = 1", "a = b = é = 1"),
        ("2", "a = b = 2"),
        ("", "a = b"),
    ] {
        tree.set_result(root, result);
        assert_eq!(tree.label(root), Some(label));
    }
}

/// What is between the brackets of a list in a page's data.
fn member<'a>(html: &'a str, name: &str) -> &'a str {
    let rest = html.split_once(&format!("\"{name}\":[")).unwrap().1;
    let ends = ["],\"", "]}"].map(|end| rest.find(end).unwrap_or(usize::MAX));
    &rest[..ends[0].min(ends[1])]
}

fn lists(html: &str, name: &str) -> Vec<Vec<i64>> {
    let list = |list: &str| list.split(',').map(|n| n.parse().unwrap()).collect();
    let lists = member(html, name).trim_matches(['[', ']']);
    lists.split("],[").map(list).collect()
}

#[test]
fn a_page_walks_depth_first_and_ends_where_the_tree_was_cut() {
    let mut tree = Tree::new(3);
    let root = tree.add_root("a");
    tree.add_child(root, "b");
    tree.show(root, Moment::During, || "between");
    let last = tree.add_child(root, "c");
    tree.show(last, Moment::Leave, || "after");
    let mut steps = vec![vec![0, 0], vec![1, 0], vec![1, 2], vec![0, 1, 0]];
    steps.extend([vec![2, 0], vec![2, 2, 1], vec![0, 2]]);
    assert_eq!(lists(&tree.to_html(""), "steps"), steps);
    assert!(!tree.to_html("").contains("Cut: "));
    tree.add_child(root, "d");
    assert_eq!(lists(&tree.to_html(""), "steps"), steps[..6]);
    assert!(tree.to_html("").contains("Cut: showing the first 3 nodes"));
}

#[test]
fn a_page_keeps_text_as_text() {
    let text = "</script><b>@SCRIPT@ @DATA@";
    let mut tree = Tree::new(2);
    let root = tree.add_root(text);
    let child = tree.add_child(root, text);
    tree.set_edge_label(child, text);
    tree.set_result(child, text);
    tree.show(child, Moment::Enter, || text);
    let html = tree.to_html(text);
    assert_eq!(html.matches("</script>").count(), 2);
    assert_eq!(
        html.matches(r"\u003c/script>\u003cb>@SCRIPT@ @DATA@")
            .count(),
        5
    );
    assert!(html.contains("&lt;/script&gt;&lt;b&gt;"));
}

#[test]
fn a_page_is_under_5_mb_and_says_what_it_leaves_out() {
    let page = |children, label: &str| regular(Tree::new(99_999), &[children], label).to_html("");
    let whole = page(9_999, &"x".repeat(125));
    assert!(whole.len() < 5_000_000 && !whole.contains("Cut: "));
    assert!(page(10_000, "x").contains("Cut: showing the first 10000 nodes"));
    let wordy = page(999, &"x".repeat(5_000));
    assert!(wordy.len() < 5_000_000 && wordy.contains("Cut: showing the first 875 nodes"));

    let mut tree = Tree::new(1);
    let root = tree.add_root("");
    for number in 0..9 {
        tree.show(root, Moment::During, || {
            number.to_string().repeat(1_000_000)
        });
    }
    let html = tree.to_html("");
    assert!(html.len() < 5_000_000 && html.contains("The pictures end at step 4,"));
}
